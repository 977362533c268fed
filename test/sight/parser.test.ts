// Whatever happens to the parser, context is only the poorer for it.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, jest, test } from '@jest/globals';
import { emptyTree } from '../../packages/targets/src/git/objects.ts';
import { Explorer, packRevision } from '../../packages/targets/src/index.ts';
import { Parser } from '../../packages/targets/src/parsing/parser.ts';
import { filler, parserProgram } from '../support/code.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { snapshotsInMemory } from '../support/snapshots.ts';

const snapshots = snapshotsInMemory();

afterEach(() => void jest.restoreAllMocks());

/** A deadline that no busy machine reaches. */
const patient = { deadlineMs: 600_000, warn() {} };

/** The real parser, but for the files that say "trouble". */
const troubled = (trouble) =>
  join(
    writeFiles(scratchFolder(), {
      'parser.mjs': `import ${JSON.stringify(parserProgram)};
        process.prependListener('message', ({ body }) => { if (Buffer.from(body).includes('trouble')) { ${trouble} } });`,
    }),
    'parser.mjs',
  );

async function spansOf(explorer, name, signal = new AbortController().signal) {
  const body = Buffer.from(`function ${name}() {\n${filler('a', 98)}}\n`);
  const revision = await snapshots.write(emptyTree().id, [{ path: 'a.js', mode: '100644', body }]);
  const focuses = [{ path: 'a.js', lines: [50], removals: [], isNew: false }];
  const plan = { base: null, focuses, withheld: [], hidden: [], ignore: [], bytes: 9_000 };
  const { passages } = await explorer.context({ snapshots, revision }, plan, signal);
  return passages.map(({ startLine, endLine }) => ({ startLine, endLine }));
}
const [window, whole] = [[{ startLine: 35, endLine: 65 }], [{ startLine: 1, endLine: 100 }]];

test.each([
  ['is missing', { ...patient, program: '/nowhere/parser.js' }, 'the parser ended'],
  ['hangs', { program: troubled('for (;;);'), deadlineMs: 100 }, 'it took more than 100 ms'],
])('when the parser %s, a file gets a window of lines', async (_, settings, why) => {
  const warnings = [];
  const explorer = new Explorer({ write: packRevision, ...settings, warn: (message) => warnings.push(message) });
  expect(await spansOf(explorer, 'trouble')).toEqual(window);
  expect(warnings).toEqual([expect.stringContaining(why)]);
  await explorer.close();
});

test('after a crash, the next file gets a new parser', async () => {
  const explorer = new Explorer({
    write: packRevision,
    program: troubled('process.kill(process.pid, 9);'),
    ...patient,
  });
  expect([await spansOf(explorer, 'trouble'), await spansOf(explorer, 'fine')]).toEqual([window, whole]);
  await explorer.close();
});

test('cancelling a question ends its parse, and holds up no other', async () => {
  const explorer = new Explorer({ write: packRevision, program: troubled('for (;;);'), ...patient });
  await expect(spansOf(explorer, 'trouble', AbortSignal.timeout(200))).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(await spansOf(explorer, 'fine')).toEqual(whole);
  await explorer.close();
});

const never = new AbortController().signal;
const fileOf = (name, lines = 1) => ({
  path: `${name}.js`,
  id: name,
  body: Buffer.from(`function ${name}() {\n${filler('a', lines)}}\n`),
});

test('each file of a large change gets its own outline, also after a crash', async () => {
  const parser = new Parser({ program: troubled('process.kill(process.pid, 9);'), ...patient });
  const names = ['one', 'two', 'three', 'trouble', 'five', 'six', 'seven'];
  // Each of these is a turn of its own, but for the one that crashes, which has another behind it.
  const files = names.map((name) => fileOf(name, name === 'trouble' ? 1 : 2_500));
  const outlines = await parser.outlines(files, never).finally(() => parser.close());
  expect(outlines.map((outline) => outline?.scopes.find(({ name }) => name)?.name)).toEqual(names.with(3, undefined));
});

const leapingClock = 'let now = 0; performance.now = () => (now += 3_600_000);';
const leapingProcessor = 'let user = 0; process.cpuUsage = () => ({ user: (user += 3_600_000_000), system: 0 });';

test.each([
  ['time in which the parser did not run is not held against a file', leapingClock, []],
  ['processor time is', leapingClock + leapingProcessor, [expect.stringContaining('it took more than 600000 ms')]],
])('%s', async (_, trouble, expected) => {
  const warnings = [];
  const parser = new Parser({ ...patient, program: troubled(trouble), warn: (why) => warnings.push(why) });
  const [outline] = await parser.outlines([fileOf('trouble', 500)], never).finally(() => parser.close());
  expect([warnings, outline === null]).toEqual([expected, expected.length > 0]);
});

test('nor is a stall of the process that waits for the parser', async () => {
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (now += 3_600_000));
  const program = troubled('Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 250);');
  const parser = new Parser({ program, ...patient });
  const [outline] = await parser.outlines([fileOf('trouble')], never).finally(() => parser.close());
  expect(outline?.scopes).toContainEqual(expect.objectContaining({ name: 'trouble' }));
});

test('questions that wait for the parser do not try the same file again', async () => {
  const warnings = [];
  const parser = new Parser({ program: troubled('for (;;);'), deadlineMs: 100, warn: (why) => warnings.push(why) });
  await Promise.all([1, 2, 3].map(() => parser.outlines([fileOf('trouble')], never)));
  parser.close();
  expect(warnings).toHaveLength(1);
});

test('when too many files hold the names, timing does not choose among them, and no definition is guessed', async () => {
  const numbers = [1, 2, 3, 4, 5, 6];
  const texts = { 'main.js': numbers.map((n) => `function changedOne${n}() { calledOne${n}(); }\n`).join('') };
  for (const n of numbers) {
    for (const file of ['a', 'b']) texts[`user${n}${file}.js`] = `// changedOne${n}\n`;
    texts[`user${n}c.js`] = `changedOne${n}();\n`;
    texts[`definer${n}a.js`] = `const text = 'function calledOne${n}() {}';\n`;
    for (const file of ['b', 'c', 'd']) texts[`definer${n}${file}.js`] = `function calledOne${n}() {}\n`;
  }
  const files = Object.entries(texts).map(([path, text]) => ({ path, mode: '100644', body: Buffer.from(text) }));
  const revision = await snapshots.write(emptyTree().id, files);
  const focuses = [{ path: 'main.js', lines: numbers, removals: [], isNew: false }];
  const explorer = new Explorer({ write: packRevision, program: parserProgram, ...patient });
  async function contextIfSlow(prefix, bytes) {
    const entry = async (at, path) => {
      if (path.startsWith(prefix)) await sleep(15);
      return snapshots.entry(at, path);
    };
    const slow = new Proxy(snapshots, {
      get: (own, key) => (key === 'entry' ? entry : (own[key].bind?.(own) ?? own[key])),
    });
    const plan = { base: null, focuses, withheld: [], hidden: [], ignore: [], bytes };
    return (await explorer.context({ snapshots: slow, revision }, plan, never)).text;
  }
  const [first, second] = [await contextIfSlow('user', 9_000), await contextIfSlow('definer', 9_001)];
  await explorer.close();
  expect(first).toBe(second);
  expect(first).toContain('calls changedOne');
  expect(first).not.toContain('defines');
});
