import { afterAll, beforeEach, expect, test } from '@jest/globals';
import { Config, defaultPolicy, openLedger } from '@tribunal/core';
import { freeze, Snapshots } from '@tribunal/targets';
import { startModels } from '../../../test/support/models.ts';
import { specOf } from '../../../test/support/spec.ts';
import { StepContext } from './step-context.ts';
import { StepRunner } from './step-runner.ts';

const models = await startModels();
beforeEach(() => models.reset());
afterAll(() => models.stop());

let projects = 0;

/** A one-file review whose objects and replies are kept in memory. `faults` says what is to go wrong next. */
async function review() {
  const faults = { read: false, redact: false };
  const objects = new Map();
  const storeOf = () => ({
    project: `project-${++projects}`,
    put: async (added) => void added.map((object) => objects.set(object.id, object)),
    async get(ids) {
      if (faults.read) throw new Error('The store is away.');
      return ids.flatMap((id) => objects.get(id) ?? []);
    },
  });
  const files = [{ path: 'app.js', content: `run(${projects}); // BUG one\n` }];
  const { limits, models: configured } = Config.parse({ models: models.config() });
  const { target, change } = await freeze(new Snapshots(storeOf()), { type: 'files', files }, defaultPolicy, limits);
  const seats = [{ id: 'A', role: 'reviewer', model: { ...configured.local, name: 'local' } }];
  async function redact(value) {
    if (faults.redact) throw new TypeError('A bug.');
    return value;
  }
  // Under another project's name, so that nothing is served from the cache that freezing has filled.
  const snapshots = new Snapshots(storeOf());
  const context = new StepContext(
    'rv-1',
    specOf({ target, seats }),
    openLedger(target.head, change),
    snapshots,
    redact,
  );

  const saved = new Map();
  const replies = {
    find: async (_seat, part) => saved.get(part),
    async save(_seat, part, reply, replaced) {
      saved.delete(replaced);
      return saved.set(part, reply).get(part);
    },
    discard: async (_seat, part) => void saved.delete(part),
    all: async () => [...saved].map(([part, body]) => ({ seat: 'A', part, body })),
  };
  return { context, faults, replies, saved };
}

test.each([
  ['change', []],
  ['source', ['app.js']],
])('a read of the %s that fails is made again', async (what, args) => {
  const { context, faults } = await review();
  faults.read = true;
  await expect(context[what](...args)).rejects.toThrow('The store is away.');
  faults.read = false;
  expect(JSON.stringify(await context[what](...args))).toContain('BUG one');
});

test('a reply is saved before anything is made of it, so a fault there does not buy it again', async () => {
  const { context, faults, replies, saved } = await review();
  const plan = await StepRunner.plan(context, 'review');
  const runner = new StepRunner(context, plan, replies);
  const meter = { admit: async () => {}, pay: async () => {} };
  const answer = () =>
    runner.answer(context.spec.seats[0], plan.parts[0].id, {
      meter,
      explorer: {},
      signal: new AbortController().signal,
    });

  faults.redact = true;
  await expect(answer()).rejects.toThrow('A bug.');
  faults.redact = false;
  const unmasked = new Map(saved);
  await answer();
  // A second worker saves its own copy, and dies.
  for (const [part, reply] of unmasked) saved.set(part, reply);
  await answer();
  expect([models.calls.length, [...saved.keys()]]).toEqual([1, [plan.parts[0].id]]);
  expect((await runner.close([], '')).observations).toMatchObject([{ id: 'A-001', anchored: true }]);
});
