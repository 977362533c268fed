import { randomUUID } from 'node:crypto';

/** Code of 50 bytes a line, different for each name. With `bugEvery`, so many lines hold one finding. */
export const source = (name, lines = 35, bugEvery = 0) =>
  Array.from({ length: lines }, (_, line) => {
    const code = `export const value${line} = compute(${line}, '${name}');`.padEnd(49);
    return line % bugEvery === 0 ? `${code} // BUG ${name}-${line}\n` : `${code}\n`;
  }).join('');

export const sources = (count, lines?, bugEvery?) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, n) => [
      `src/area${n % 20}/module${n}.js`,
      source(randomUUID().slice(0, 8), lines, bugEvery),
    ]),
  );
