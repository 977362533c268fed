import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as tick } from 'node:timers/promises';
import { afterAll, describe, expect, test } from '@jest/globals';
import { scratchFolder, writeFiles } from '../../../test/support/files.ts';
import { isAlive } from '../../../test/support/processes.ts';
import { eventually } from '../../../test/support/service.ts';
import { chargeFor, expectBytes, FairSlots, ProcessPool, unmetered, withinAllowance } from './index.ts';

describe('the allowance', () => {
  const fits = async (work) => (await withinAllowance(async () => work())) !== null;

  test('counts lines and values as well as bytes, and the same object once', async () => {
    const text = { body: 'x'.repeat(300_000) };
    expect(await fits(() => [chargeFor(text), chargeFor(text)])).toBe(true);
    expect(await fits(() => [chargeFor(text), chargeFor({ ...text })])).toBe(false);
    expect(await fits(() => [chargeFor(text), expectBytes(300_000)])).toBe(false);
    for (const many of ['\n'.repeat(20_000), Buffer.alloc(20_000, '\n'), Array(20_000).fill(0)])
      expect(await fits(() => chargeFor(many))).toBe(false);
    expect(await fits(() => unmetered(() => expectBytes(1e9)))).toBe(true);
  });

  test('takes no result from work that swallowed its error', async () => {
    expect(await fits(() => (async () => expectBytes(1e9))().catch(() => 'wrong'))).toBe(false);
  });
});

test('no owner holds more than half of the slots, and those that wait take turns', async () => {
  const slots = new FairSlots(4);
  const [begun, ends] = [[], {}];
  const leaving = new AbortController();
  const hold = (name, signal) =>
    slots.use(name[0], signal, () => new Promise((end) => Object.assign(ends, { [name]: end }) && begun.push(name)));
  for (const name of ['a1', 'a2', 'a3', 'a4', 'b1', 'b2', 'b3']) void hold(name);
  const left = hold('d1', leaving.signal).catch((reason) => reason);
  void hold('c1');
  leaving.abort('gone');
  await tick();
  expect([begun.splice(0), await left]).toEqual([['a1', 'a2', 'b1', 'b2'], 'gone']);
  for (const name of ['a1', 'b1', 'b2', 'c1']) {
    ends[name]();
    await tick();
  }
  expect(begun).toEqual(['c1', 'a3', 'b3']);
});

describe('a task in a process', () => {
  const folder = scratchFolder();
  writeFiles(folder, {
    'tasks.mjs': `import { writeFileSync } from 'node:fs';
      export default ({ spin, die }) => {
        if (die) process.kill(process.pid, 'SIGKILL');
        if (spin) for (writeFileSync(spin, String(process.pid)); ; );
        return 'done';
      };`,
  });
  const pool = new ProcessPool(join(folder, 'tasks.mjs'), 2);
  afterAll(() => pool.close());

  test('holds up no other owner, and ends with its signal', async () => {
    const [spin, cancelling] = [join(folder, 'pid'), new AbortController()];
    const spinning = pool.run('a', { spin }, cancelling.signal).catch((reason) => reason);
    const pid = await eventually(() => existsSync(spin) && readFileSync(spin, 'utf8'));
    expect(await pool.run('b', {})).toBe('done');
    cancelling.abort('cancelled');
    expect(await spinning).toBe('cancelled');
    await eventually(() => !isAlive(pid));
  });

  test('that keeps ending its process is refused, and the next is done', async () => {
    await expect(pool.run('a', { die: true })).rejects.toMatchObject({ kind: 'too-large' });
    expect(await pool.run('a', {})).toBe('done');
  });
});
