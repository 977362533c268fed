// `npm run faults`. FAULT_REVIEWS sets the size; it ends by itself, and talks only to servers that it starts on loopback.
import { exec } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { newDatabase } from '../support/database.ts';
import { act, startModels } from '../support/models.ts';
import { reservedPort } from '../support/ports.ts';
import { eventually, filesTarget, installation, serve } from '../support/service.ts';

const size = Number(process.env.FAULT_REVIEWS ?? 200);
const limitMs = 12 * 60_000;
const report = (line) => process.stderr.write(`${line}\n`);

let models;
let database;
let host;
let api;
let workers;
let start;
const temporal = installation({}, { ownTemporal: true });

beforeAll(async () => {
  models = await startModels();
  // An idle service hosts Temporal, and starts it again when it is killed.
  host = await serve(temporal);
  const env = { TEMPORAL_ADDRESS: `127.0.0.1:${temporal.temporal().port}`, DATABASE_URL: await newDatabase() };
  const config = {
    // With one call in five failing, twenty attempts make a lost seat as good as impossible.
    models: {
      ...models.config({ attempts: 20 }),
      narrow: { ...models.config().claude, model: 'narrow', concurrency: 1 },
    },
    seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    projects: Object.fromEntries(['crowd', 'few'].map((name) => [name, { seats: { reviewers: ['narrow', 'gpt'] } }])),
    limits: { requestsPerMinute: 1_000_000 },
    shutdownGrace: '1s',
  };
  const port = await reservedPort();
  // Each process has a data folder of its own, so that they share only Temporal and PostgreSQL.
  start = (role) => serve(installation(config, { env }), { role, port: role === 'api' ? port : 0 });
  [api, ...workers] = await Promise.all([start('api'), start('worker'), start('worker')]);
  database = new pg.Pool({ connectionString: env.DATABASE_URL, max: 1 }).on('error', () => {});
});

afterAll(async () => {
  await Promise.all([api, ...workers].map((service) => service.stop()));
  await Promise.all([host.stop(), models.stop(), database.end()]);
});

const kinds = [
  { code: 'fine();', verdict: 'APPROVED', gate: 'pass' },
  { code: 'run(); // BUG fixable', fix: true, verdict: 'APPROVED', gate: 'fix-ready' },
  { code: 'run(); // BUG lone HIGH only-A', verdict: 'ESCALATED', gate: 'waiting' },
  { code: 'run(); // BUG approved', decision: 'approve', verdict: 'ESCALATED', gate: 'pass' },
];

/** As CI would: the same request again, until the service answers it. */
const insistently = (...request) =>
  eventually(async () => {
    const response = await api.request(...request).catch(() => undefined);
    return response?.status < 500 ? response : sleep(250);
  }, limitMs);

const settled = (id) =>
  eventually(async () => {
    const { body } = await insistently('GET', `/v1/reviews/${id}?wait=20`);
    return !['queued', 'running'].includes(body.status) && body;
  }, limitMs);

async function seeThrough(number) {
  const { code, fix, decision } = kinds[number % kinds.length];
  const request = {
    target: filesTarget({ [`case${number}.js`]: `${code}\n` }),
    title: `case${number}`,
    project: `team${number % 3}`,
    fix,
  };
  const { status, body } = await insistently('POST', '/v1/reviews', request, { 'idempotency-key': `case${number}` });
  expect(status).toBe(202);
  if (decision) {
    await settled(body.id);
    await insistently('POST', `/v1/reviews/${body.id}/decisions`, { action: decision, reason: 'Accepted.', wait: 1 });
  }
  return settled(body.id);
}

/** Notes when each reply was first seen in the store, until the signal fires. */
async function watchReplies(signal) {
  const savedAt = new Map();
  const query = `select reviews.heading::json ->> 'title' as title, step, seat from replies join reviews on reviews.id = review_id`;
  for (; !signal.aborted; await sleep(500)) {
    const { rows } = await database.query(query).catch(() => ({ rows: [] }));
    for (const key of rows.map(({ title, step, seat }) => `${title} ${step} ${seat}`))
      if (!savedAt.has(key)) savedAt.set(key, Date.now());
  }
  return savedAt;
}

const questionOf = ({ prompt, step, seat }) =>
  `${/case\d+/.exec(prompt)[0]} ${step} ${seat ?? { match: 'matcher', verify: 'verifier', fix: 'fixer' }[step]}`;

test(
  `${size} reviews end as they would have, through crashes of every part and failing models`,
  async () => {
    const failures = [() => act.status(500), () => act.status(429), act.cutOff, act.errorInStream];
    for (const step of ['review', 'match', 'verify', 'fix', 'rejudge']) {
      models.on(step, async (_call, usual) => {
        const number = models.calls.length;
        await sleep(300);
        return number % 5 === 0 ? failures[(number / 5) % failures.length](usual) : usual;
      });
    }
    const faults = {
      'kill -9 of a worker': async () => {
        await workers[0].kill();
        workers[0] = await start('worker');
      },
      'kill -9 of the API': async () => {
        await api.kill();
        api = await start('api');
      },
      'kill -9 of Temporal': () => process.kill(temporal.temporal().pid, 'SIGKILL'),
      'a crash of PostgreSQL': () => promisify(exec)(process.env.TEST_DATABASE_RESTART),
    };
    const finished = new AbortController();
    const watching = watchReplies(finished.signal);
    const began = Date.now();
    const pending = [];
    // Each fault strikes a wave of reviews, some of them in the middle of their calls and some just being submitted.
    for (const [name, strike] of Object.entries(faults)) {
      const submit = (count) =>
        pending.push(...Array.from({ length: count }, (_, index) => seeThrough(pending.length + index)));
      const wave = size / 4;
      const callsBefore = models.calls.length;
      submit(Math.ceil(wave * 0.8));
      await eventually(() => models.calls.length >= callsBefore + wave * 2, limitMs);
      submit(Math.floor(wave * 0.2));
      await sleep(20);
      report(
        `${name}, with ${models.calls.filter(({ answered, aborted, at }) => !answered && !aborted && at > Date.now() - 300).length} calls in flight`,
      );
      await strike();
    }
    const reviews = await Promise.all(pending).finally(() => finished.abort());
    const savedAt = await watching;

    const outcome = ({ verdict, gate }) => `${verdict} ${gate}`;
    expect(reviews.map(outcome)).toEqual(reviews.map((_, number) => outcome(kinds[number % kinds.length])));
    const { rows } = await database.query(
      'select (select count(*) from reviews) as reviews, (select count(*) from decisions) as decisions',
    );
    expect(rows).toEqual([{ reviews: String(size), decisions: String(size / 4) }]);
    // A call that was on its way while another attempt's reply was saved is no repeat. Temporal's reruns come later than that.
    expect(models.calls.filter((call) => call.at > savedAt.get(questionOf(call)) + 5_000).map(questionOf)).toEqual([]);
    expect(savedAt.size).toBeGreaterThan(size * 2);
    for (const { output } of workers) expect(output.stderr).toContain('"stage":"review"');
    const seconds = Math.round((Date.now() - began) / 1_000);
    report(
      `${size} reviews in ${seconds} s: ${models.calls.length} model calls, ${new Set(models.calls.map(questionOf)).size} distinct questions`,
    );
  },
  limitMs,
);

test(
  `five reviews behind another project's ${size} start within ten slots`,
  async () => {
    models.reset();
    // With one worker there is one slot, so the order of the calls is the order of the queue.
    await workers.pop().stop();
    let release;
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    models.on('review', ({ model }) => (model === 'narrow' ? gate : undefined));
    const ids = [];
    for (const project of [...Array(size).fill('crowd'), ...Array(5).fill('few')]) {
      ids.push((await api.submit({ project, target: filesTarget({ [`${project}.js`]: 'fine();\n' }) })).id);
    }
    // The other reviewer is asked in the same step, so its call shows that a review's work is in the queue.
    await eventually(() => models.calls.filter(({ seat }) => seat === 'B').length === ids.length);
    await sleep(2_000);
    const served = () => models.calls.filter(({ model }) => model === 'narrow').map(({ files }) => files[0].path);
    const before = served().length;
    release();
    for (const id of ids) await settled(id);

    const slots = served()
      .slice(before)
      .flatMap((path, index) => (path === 'few.js' ? index + 1 : []));
    report(`The five were served in slots ${slots.join(', ')}`);
    expect(slots).toHaveLength(5);
    expect(slots.at(-1)).toBeLessThanOrEqual(10);
  },
  limitMs,
);
