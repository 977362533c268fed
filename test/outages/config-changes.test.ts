// What an operator does about an outage loses no review, and a timer that is lost or forged changes nothing.
// A timer here fires only when a test says so.
import { afterAll, afterEach, expect, test } from '@jest/globals';
import { loadEngine } from '../sequences/load.ts';

const { Config, ledgersOf, ModelQuestion, retryIfDue, retryOutage, retryOverdue, Seats, startEngine } =
  await loadEngine();

let seats;
const engine = await startEngine((...call) => seats.converse(...call));
const { service } = engine;
afterEach(engine.clear);
afterAll(engine.stop);

const model = (name, more) => ({ provider: 'openai', model: name, attempts: 1, ...more });
const before = { first: model('first'), second: model('second') };
const withSpare = { ...before, second: model('second', { fallback: ['spare'] }), spare: model('spare') };
const content = { base: {}, head: { 'app.js': ['fine();'] } };
const configure = (config) => Object.assign(service, { config: Config.parse(config) });
const boughtFrom = () => seats.bought.map(({ model }) => model);
const dueAgo = async ({ id }, ms) => {
  const review = await service.store.reviews.get(id);
  const at = new Date(Date.now() - ms).toISOString();
  await service.store.reviews.update(review, { autoRetry: { ...review.autoRetry, at } });
};

function start(trouble, config = { models: before }) {
  seats = new Seats();
  seats.trouble = trouble && { step: 'review', models: ['second'], why: trouble };
  configure(config);
}

test('a new fallback, which would be dealt the open seats, and a new autoRetry find the stored review', async () => {
  start();
  const { id } = await engine.submit('stored', content);
  configure({ models: withSpare, policy: { autoRetry: '1h' } });
  expect([(await engine.submit('stored', content)).id, seats.bought.length]).toEqual([id, 2]);

  // To name it for a seat is to change the seats.
  configure({ models: withSpare, seats: { verifier: 'spare' } });
  expect((await engine.submit('stored', content)).id).not.toBe(id);
});

test('a fallback that is added during an outage answers in the next retry, which buys nothing else', async () => {
  start('down');
  const { id } = await engine.submit('added', content, { subject: 'pull/1' });
  configure({ models: withSpare });
  expect(await engine.waitOut(id)).toMatchObject({ gate: 'pass', retryOf: id });
  expect(boughtFrom()).toEqual(['first', 'spare']);
});

test("a fallback's saved reply is still shown as its own once it has left the config", async () => {
  start('down', { models: withSpare, seats: { matcher: 'first', verifier: 'first', fixer: 'first' } });
  seats.trouble.models.push('first');
  const { id } = await engine.submit('removed', content);
  seats.trouble = null;
  configure({ models: before });
  expect((await engine.decide(id, 'retry')).answers).toMatchObject([
    { name: 'first' },
    { name: 'spare', inPlaceOf: { why: 'down' } },
  ]);
});

test('a retry that fails waits in its turn, and the first attempt leads to the last', async () => {
  start('down');
  const first = await engine.submit('twice', content, { subject: 'pull/1' });
  const second = await engine.waitOut(first.id);
  seats.trouble = null;
  const last = await engine.waitOut(second.id);
  expect([await engine.show(first.id), await engine.show(second.id), last]).toMatchObject([
    { gate: 'incomplete', autoRetry: null, retriedAs: last.id },
    { gate: 'incomplete', autoRetry: null, retryOf: first.id },
    { gate: 'pass', retryOf: second.id },
  ]);
  expect(boughtFrom()).toEqual(['first', 'second']);
  await expect(engine.cancel(first.id)).rejects.toThrow(`retried as ${last.id}`);
});

test('an outage after a decision gets the whole time, although an earlier one was waited out', async () => {
  start('down');
  seats.head = { 'app.js': ['risk(d1, v0); // careful'] };
  const first = await engine.submit('decided', { base: {}, head: seats.head }, { subject: 'pull/1' });
  seats.trouble = { step: 'fix', models: ['first', 'second'], why: 'down' };
  const { id, retryOf } = await engine.waitOut(first.id);
  const { autoRetry, decisions } = await engine.decide(id, 'fix');
  expect(retryOf).toBe(first.id);
  expect(Date.parse(autoRetry.since)).toBeGreaterThanOrEqual(Date.parse(decisions.at(-1).at));
});

test('turning autoRetry off ends a wait', async () => {
  start('down');
  const { id } = await engine.submit('off', content, { subject: 'pull/1' });
  configure({ models: before, policy: { autoRetry: false } });
  expect(await engine.waitOut(id)).toMatchObject({ id, autoRetry: null, reason: expect.stringContaining('is off') });
});

test('a timer cannot be hurried, and one that is lost is made up for', async () => {
  start('down');
  const review = await engine.submit('lost', content, { subject: 'pull/1' });
  await engine.clear();
  seats.trouble = null;
  expect(await retryIfDue(service, review.id)).toBeGreaterThan(0);
  await dueAgo(review, 3_600_000);
  await retryOverdue(service, new AbortController().signal);
  expect((await engine.show(review.id)).retriedAs).not.toBeNull();
});

test('no attempt is made while the model is passed over, until the operator says that it is back', async () => {
  start('down', { models: { ...before, second: model('second', { cooldown: '1h' }) } });
  const since = new Date().toISOString();
  const reviews = [];
  for (let n = 0; n < 52; n++)
    reviews.push(
      await engine.submit('many', { base: {}, head: { 'app.js': [`fine(${n});`] } }, { subject: `pull/${n}` }),
    );
  await dueAgo(reviews[0], 1);
  expect(await retryIfDue(service, reviews[0].id)).toBeGreaterThan(3_000_000);

  // These retries fail in their turn, and are not retried again.
  const page = (cursor) =>
    retryOutage(service, { since, reason: 'Back.', cursor }, { name: 'lead', role: 'admin', projects: ['many'] });
  const first = await page();
  const second = await page(first.next);
  expect([...first.items, ...second.items].map(({ id, retry }) => retry && id)).toEqual(reviews.map(({ id }) => id));
  expect(second.next).toBeNull();
});

test("a workflow cannot choose a fallback while the store shows no outage of the seat's own model", async () => {
  start('unusable', { models: withSpare });
  const { id } = await engine.submit('forged', content);
  const { current, plan } = await ledgersOf(service).openStep({ id, version: 0 });
  for (const part of [plan.parts[0].id, 'another']) {
    const question = new ModelQuestion(service, current, { id, version: 0, seat: 'B', part, model: 'spare' });
    await expect(question.buy(async () => ({ next: [] }))).rejects.toThrow('only when the models before it cannot');
  }
});

test('a service that lives for one command promises no retry', async () => {
  start('down');
  service.embedded = true;
  const review = await engine.submit('once', content, { subject: 'pull/1' }).finally(() => delete service.embedded);
  expect(review).toMatchObject({ gate: 'incomplete', autoRetry: null });
});
