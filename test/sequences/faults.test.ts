import { expect, jest, test } from '@jest/globals';
import { loadEngine } from './load.ts';

const { freezeTarget, planStep, recordStep, Seats, StepRunner, startEngine } = await loadEngine();

test("a fault of Tribunal's own after a reply ends the review at once, is named, and a retry pays nothing", async () => {
  const seats = new Seats();
  const engine = await startEngine((...call) => seats.converse(...call));
  const { redact } = engine.service;
  engine.service.log.error = () => {};
  let isBroken = true;
  engine.service.redact = async (value) => {
    if (isBroken && seats.bought.length > 0 && Array.isArray(value)) throw new TypeError('x is not a function');
    return redact(value);
  };

  const failed = await engine.submit('shop', { base: {}, head: { 'app.js': ['fine();'] } });
  expect([failed.gate, seats.bought.length]).toEqual(['incomplete', 2]);
  expect(failed.reason).toMatch(/a fault in Tribunal, not in the model: [^.]*x is not a function/);

  isBroken = false;
  expect([(await engine.decide(failed.id, 'retry')).gate, seats.bought.length]).toEqual(['pass', 2]);
  await engine.stop();
});

test('a step that is run again returns what is stored, and does not do its work a second time', async () => {
  const seats = new Seats();
  const engine = await startEngine((...call) => seats.converse(...call));
  const { id } = await engine.submit('shop', { base: {}, head: { 'app.js': ['fine();'] } });
  const { service } = engine;
  const { store } = service;
  await store.reviews.update(await store.reviews.get(id), { status: 'running' });
  const work = [
    jest.spyOn(store.ledgers, 'add'),
    jest.spyOn(StepRunner, 'plan'),
    jest.spyOn(StepRunner.prototype, 'close'),
  ];

  expect(await freezeTarget(service, id, null)).toMatchObject({ version: 0, due: ['review'] });
  expect(await planStep(service, { id, version: 0 }, 'review')).toMatchObject({ parts: [expect.any(String)] });
  expect(await recordStep(service, { id, version: 0 }, [])).toMatchObject({ version: 1, due: [] });
  expect(work.map(({ mock }) => mock.calls.length)).toEqual([0, 0, 0]);
  jest.restoreAllMocks();
  await engine.stop();
});
