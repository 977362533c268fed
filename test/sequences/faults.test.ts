import { expect, test } from '@jest/globals';
import { startEngine } from './engine.ts';
import { Seats } from './seats.ts';

test("a fault of Tribunal's own after a reply ends the review at once, is named, and a retry pays nothing", async () => {
  const seats = new Seats();
  const engine = await startEngine((...call) => seats.converse(...call));
  const { redact } = engine.service;
  engine.service.log.error = () => {};
  let isBroken = true;
  engine.service.redact = async (value) => {
    if (isBroken && Array.isArray(value)) throw new TypeError('x is not a function');
    return redact(value);
  };

  const failed = await engine.submit('shop', { base: {}, head: { 'app.js': ['fine();'] } });
  expect([failed.gate, seats.bought.length]).toEqual(['incomplete', 2]);
  expect(failed.reason).toContain('a fault in Tribunal, not in the model: x is not a function');

  isBroken = false;
  expect([(await engine.decide(failed.id, 'retry')).gate, seats.bought.length]).toEqual(['pass', 2]);
  await engine.stop();
});
