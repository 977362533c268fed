// `npm run faults`. FAULT_REVIEWS sets the size, and FAULT_OUTAGE_SECONDS how long one provider is down.
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { newDatabase } from '../support/database.ts';
import { act, startModels } from '../support/models.ts';
import { eventually, filesTarget, installation, serve } from '../support/service.ts';

const size = Number(process.env.FAULT_REVIEWS ?? 200);
const seconds = Number(process.env.FAULT_OUTAGE_SECONDS ?? 120);
const limitMs = 12 * 60_000 + seconds * 3_000;
const report = (line) => process.stderr.write(`${line}\n`);

// The default attempts bridge a minute. A shorter outage gets settings to scale, so that it outlasts them too.
const isShort = seconds < 120;
const patience = isShort ? { attempts: 2, cooldown: `${seconds / 8}s` } : { attempts: 8 };

let models;
let api;
let workers;

beforeAll(async () => {
  models = await startModels();
  const { claude, gpt, local } = models.config(patience);
  const config = {
    models: { claude, gpt, local, backed: { ...gpt, fallback: ['spare'] }, spare: { ...local, model: 'spare' } },
    seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    policy: isShort ? { autoRetry: `${Math.max(seconds * 20, 120)}s` } : {},
    projects: { with: { seats: { reviewers: ['claude', 'backed'] } } },
    limits: { requestsPerMinute: 1_000_000 },
    shutdownGrace: '1s',
  };
  const env = { DATABASE_URL: await newDatabase() };
  [api, ...workers] = await Promise.all(
    ['api', 'worker', 'worker'].map((role) => serve(installation(config, { env }), { role })),
  );
});

afterAll(async () => {
  await Promise.all([api, ...workers].map((service) => service.stop()));
  await models.stop();
  const logs = [api, ...workers].flatMap(({ output }) => output.stderr.split('\n'));
  for (const line of logs.filter((line) => /"level":(50|"error")/.test(line)).slice(0, 5)) report(line.slice(0, 600));
});

const kinds = [
  { code: 'fine();', outcome: 'APPROVED pass' },
  { code: 'run(); // BUG fixable', fix: true, outcome: 'APPROVED fix-ready' },
  { code: 'run(); // BUG lone HIGH only-A', outcome: 'ESCALATED waiting' },
  { code: 'run(); // BUG open', outcome: 'ESCALATED waiting' },
];

/** As CI would: the same request again, until the service answers it. */
const insistently = (...request) =>
  eventually(async () => {
    const { status, body } = await api.request(...request).catch(() => ({ status: 503 }));
    if (status >= 500) return sleep(1_000);
    if (status >= 300) throw new Error(`${request[1]} gave ${status}: ${body.detail}`);
    return body;
  }, limitMs);

function push(project, number) {
  const { code, fix } = kinds[number % kinds.length];
  const target = filesTarget({ [`case${number}.js`]: `${code}\n` });
  const request = { target, title: `case${number}`, subject: `pull/${number}`, project, fix };
  return insistently('POST', '/v1/reviews', request, { 'idempotency-key': `case${number}` });
}

/** One at a time, so that a busy machine falls behind and does not pile them up. */
async function pushEvenly(project, overMs) {
  const began = Date.now();
  for (let number = 0; number < size; number++) {
    await sleep(Math.max(0, began + (number / size) * overMs - Date.now()));
    await push(project, number);
  }
}

/** For each push, all its attempts in their order, once nothing runs or waits for a retry. It only reads. */
async function attemptsIn(project) {
  const listed = [];
  for (let cursor = ''; cursor !== null; ) {
    const { items, next } = await insistently(
      'GET',
      `/v1/reviews?project=${project}&limit=200${cursor && `&cursor=${cursor}`}`,
    );
    listed.push(...items);
    cursor = next;
  }
  if (listed.some(({ gate, autoRetry }) => gate === null || autoRetry)) return sleep(2_000);
  const all = Array.from({ length: size }, () => []);
  for (const { id, subject } of listed)
    all[subject.split('/')[1]].unshift(await insistently('GET', `/v1/reviews/${id}`));
  // A retry may have begun between two pages.
  return all.every((attempts) => !attempts.at(-1).retriedAs) && all;
}

/** The most of some times that fall within one second. */
const busiestSecond = (times) =>
  Math.max(0, ...times.map((from) => times.filter((at) => at >= from && at < from + 1_000).length));

function hasStruck() {
  const asked = models.calls.filter(({ model }) => model === 'gpt-stand-in').map(({ prompt }) => prompt);
  const isSpent = (prompt) => asked.filter((other) => other === prompt).length >= patience.attempts;
  return models.calls.some(({ model }) => model === 'spare') || asked.some(isSpent);
}

/** Pushes come evenly, from before the outage until after it. */
async function outageAmidReviews(project) {
  models.reset();
  let isDown = false;
  for (const step of ['review', 'rejudge'])
    models.on(step, ({ model }) => (isDown && model === 'gpt-stand-in' ? act.status(503) : sleep(300)));
  const pushes = pushEvenly(project, seconds * 1_250);
  await eventually(() => models.calls.length > 0, limitMs);
  await sleep(seconds * 125);
  isDown = true;
  await sleep(seconds * 1_000);
  // On a busy machine, a short outage could otherwise be over before any question has given up on the model.
  await eventually(hasStruck, limitMs);
  isDown = false;
  const backAt = Date.now();
  await pushes;
  const all = await eventually(() => attemptsIn(project), limitMs);

  const outcomes = all.map((attempts) => `${attempts.at(-1).verdict} ${attempts.at(-1).gate}`);
  expect(outcomes).toEqual(all.map((_, number) => kinds[number % kinds.length].outcome));
  expect(all.flat().flatMap(({ decisions }) => decisions.filter(({ by }) => by !== 'autoRetry'))).toEqual([]);
  const bought = models.calls.flatMap(({ answered, prompt, step, seat }) =>
    answered ? `${/case\d+/.exec(prompt)[0]} ${step} ${seat}` : [],
  );
  expect(bought.filter((question, at) => bought.indexOf(question) < at)).toEqual([]);

  const failed = models.calls.length - bought.length;
  report(`${size} reviews ${project} a fallback, ${seconds} s down: ${bought.length} replies, ${failed} failed calls`);
  return { all, backAt, failed };
}

test(
  `${size} reviews with a fallback go on through an outage of ${seconds} s`,
  async () => {
    const { all, failed } = await outageAmidReviews('with');
    const helped = all.filter(([{ answers }]) => answers.some(({ inPlaceOf }) => inPlaceOf));
    report(`The fallback answered in ${helped.length} reviews`);
    expect(all.filter((attempts) => attempts.length > 1)).toEqual([]);
    expect(helped.length).toBeGreaterThan(0);
    // Both workers pass the model over, so that it is not tried to the last for each question.
    expect(failed).toBeLessThan(Math.max(helped.length, size / 4) * patience.attempts);
  },
  limitMs,
);

test(
  `${size} reviews without one are retried by themselves, and not all at once`,
  async () => {
    const { all, backAt } = await outageAmidReviews('without');
    const retried = all.filter((attempts) => attempts.length > 1);
    const started = retried.map((attempts) => Date.parse(attempts.at(-1).createdAt));
    const lastSeconds = Math.round((Math.max(...started) - backAt) / 1_000);
    report(
      `${retried.length} were retried, in ${all.flat().length - size} attempts. The last began ${lastSeconds} s after the ` +
        `outage, and at most ${busiestSecond(started)} in one second`,
    );
    expect(retried.length).toBeGreaterThan(0);
    expect(busiestSecond(started)).toBeLessThanOrEqual(Math.max(8, retried.length / 2));
  },
  limitMs,
);
