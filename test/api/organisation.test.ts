import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { repository } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { act } from '../support/models.ts';
import { clientOf, eventually, filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { withTemporal } from '../support/temporal.ts';

const received = [];
let failuresLeft = 0;
const receiver = createServer(async (request, response) => {
  received.push({ path: request.url, headers: request.headers, body: await text(request), failed: failuresLeft > 0 });
  response.writeHead(failuresLeft-- > 0 ? 500 : 204).end();
});
await once(receiver.listen(0, '127.0.0.1'), 'listening');
const host = `127.0.0.1:${receiver.address().port}`;
afterAll(() => receiver.close());

const callbackSecret = `whsec_${btoa('a secret for the tests')}`;
const { models, service, installed } = useService(
  (stand) => ({
    models: {
      ...stand.config(),
      narrow: { ...stand.config().claude, model: 'narrow', concurrency: 1 },
      paced: { ...stand.config().claude, model: 'paced', requestsPerMinute: 60 },
      priced: { ...stand.config().claude, model: 'priced', price: { input: 10_000, output: 0 } },
      listed: { ...stand.config().claude, model: 'claude-opus-4-8' },
    },
    seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    allowedHosts: [host],
    publicUrl: 'https://tribunal.example/sub/',
    projects: {
      ...Object.fromEntries(
        ['crowd', 'few', 'urgent'].map((name) => [name, { seats: { reviewers: ['narrow', 'gpt'] } }]),
      ),
      paced: { seats: { reviewers: ['paced', 'gpt'] } },
      listed: { seats: { reviewers: ['listed', 'listed'] } },
      thrifty: { policy: { budget: { review: { tokens: 200 } } } },
      daily: { seats: { reviewers: ['priced', 'gpt'] }, policy: { budget: { day: { usd: 1.5, tokens: 1e9 } } } },
      chatty: { slackUrlEnv: 'SLACK_URL' },
    },
  }),
  { env: { TRIBUNAL_CALLBACK_SECRET: callbackSecret, SLACK_URL: `http://${host}/slack` } },
);

const clean = (name = 'fine') => filesTarget({ 'app.js': `${name}();\n` });
const buggy = () => filesTarget({ 'app.js': 'run(); // BUG one\n' });

describe('fairness', () => {
  /** Holds the narrow model's one slot while `submit` fills its queue, and returns who was then served, in order. */
  async function servedAfter(submit) {
    let release;
    const gate = new Promise((resolve) => {
      release = resolve;
    });
    models.on('review', ({ model }) => (model === 'narrow' ? gate : undefined));
    const reviews = await submit();
    // The other reviewer is asked in the same step, so its call shows that a review's work is in the queue.
    await eventually(() => models.calls.filter(({ seat }) => seat === 'B').length === reviews.length);
    expect(models.calls.filter(({ model }) => model === 'narrow')).toHaveLength(1);
    // A model with no free slot holds up no other.
    expect((await service.review({ target: clean() })).gate).toBe('pass');
    release();
    for (const { id } of reviews) await service.settled(id);
    return models.calls.filter(({ model }) => model === 'narrow').map(({ files }) => files[0].rows[0].code);
  }
  async function submitMany(count, project, more = {}) {
    const reviews = [];
    for (let n = 0; n < count; n++)
      reviews.push(await service.submit({ project, target: clean(more.priority ?? project), ...more }));
    return reviews;
  }

  test("five reviews behind another project's backlog take turns with it", async () => {
    const served = await servedAfter(async () => [...(await submitMany(24, 'crowd')), ...(await submitMany(5, 'few'))]);
    expect(served.lastIndexOf('few();')).toBeLessThan(20);
  });

  test('a request with high priority goes first', async () => {
    const served = await servedAfter(async () => [
      ...(await submitMany(8, 'urgent')),
      ...(await submitMany(1, 'urgent', { priority: 'high' })),
    ]);
    expect(served.indexOf('high();')).toBeLessThan(4);
  });

  test("a model's rate limit spreads its calls", async () => {
    // Not from the first call, which a busy machine can hold up until the last is due.
    const began = Date.now();
    await Promise.all(Array.from({ length: 5 }, () => service.review({ project: 'paced', target: clean() })));
    const times = models.calls.filter(({ model }) => model === 'paced').map(({ at }) => at);
    expect(times.at(-1) - began).toBeGreaterThan(3_000);
  });
});

describe('budgets', () => {
  test('a review that runs out is INCOMPLETE, never thinner', async () => {
    const review = await service.review({ project: 'thrifty', target: buggy() });
    expect(review).toMatchObject({ verdict: 'INCOMPLETE', reason: expect.stringContaining('policy.budget.review') });
    expect(models.callsTo('match')).toEqual([]);
  });

  test("a project that has spent its day's budget gets 429 for new work, and still gets its answers", async () => {
    const first = { project: 'daily', target: clean() };
    expect((await service.review(first)).usage).toMatchObject({ pricedUsd: 1, costUsd: null });
    await service.review({ project: 'daily', target: clean() });
    const refused = await service.request('POST', '/v1/reviews', { project: 'daily', target: clean() });
    expect(refused.body).toMatchObject({ status: 429, detail: expect.stringContaining('$2.00 of $1.50') });
    expect((await service.review(first)).gate).toBe('pass');
    expect((await service.get('/v1/overview?project=daily')).total.usage).toMatchObject({
      pricedUsd: 2,
      costUsd: null,
    });
  });

  test("a vendor's list price is used where it is known, and an unknown one is shown as unknown", async () => {
    expect((await service.review({ project: 'listed', target: clean() })).usage.costUsd).toBeGreaterThan(0);
    expect(await service.get(`/v1/reviews/${(await service.review({ target: clean() })).id}/report`)).toContain(
      'cost unknown',
    );
  });
});

describe('tokens', () => {
  const admin = () => clientOf(service.url, service.token, callCommand);

  test('are stored hashed, are named in the audit trail, and stop working when revoked', async () => {
    const secret = (await admin().cli(['token', 'create', 'shop-ci', '--project', 'shop'])).stdout.trim();
    const asCi = (args) => admin().cli(args, { env: { TRIBUNAL_TOKEN: secret } });
    const { json: review } = await asCi(['review', '--text', 'run(); // BUG audited', '--format', 'json']);
    expect(review).toMatchObject({ project: 'shop', submissions: [{ by: 'shop-ci' }] });
    expect((await asCi(['decide', review.id, 'approve', '--reason', 'Mine.'])).stderr).toContain(
      'needs the approve role',
    );
    expect((await asCi(['token', 'create', 'more', '--role', 'admin'])).code).toBe(2);
    await service.decide(review.id, 'reject');

    const { id } = (await service.get('/v1/tokens')).items.find(({ name }) => name === 'shop-ci');
    await admin().cli(['token', 'revoke', id]);
    expect((await asCi(['list'])).stderr).toContain('revoked');
    const trail = (await admin().cli(['audit', '--format', 'json'])).json.items.slice(0, 4).reverse();
    expect(trail.map(({ by, action, about }) => [by, action, about])).toEqual([
      ['admin', 'issue-token', id],
      ['shop-ci', 'submit', review.id],
      ['admin', 'reject', review.id],
      ['admin', 'revoke-token', id],
    ]);
    const stored = ['tribunal.db', 'tribunal.db-wal']
      .map((name) => readFileSync(join(installed.data, name), 'latin1'))
      .join('');
    expect([stored.includes(id), stored.includes(secret)]).toEqual([true, false]);
  });

  test("no project reads, reuses or links another's reviews or blobs", async () => {
    const [north, south] = [
      await admin().as('north', 'admin', ['north']),
      await admin().as('south', 'admin', ['south']),
    ];
    const repo = repository();
    const head = repo.commit({ 'app.js': 'run(); // BUG private\n' });
    const { id } = await north.reviewBranch(repo, '--fix');

    for (const path of ['', '/events', '/patch', '/report'])
      expect((await south.request('GET', `/v1/reviews/${id}${path}`)).status).toBe(404);
    expect([
      (await south.decide(id, 'approve')).status,
      (await south.request('POST', `/v1/reviews/${id}/cancel`)).status,
    ]).toEqual([404, 404]);
    for (const path of ['/v1/reviews', '/v1/reviews?project=north', '/v1/audit', '/v1/learnings'])
      expect((await south.get(path)).items).toEqual([]);
    expect((await south.request('GET', '/v1/learnings?project=north')).status).toBe(403);
    const start = (body) => south.request('POST', '/v1/reviews', body).then(({ status }) => status);
    expect(await start({ target: clean(), project: 'north' })).toBe(403);
    expect(await start({ target: clean(), since: id })).toBe(422);
    expect(await start({ target: { type: 'snapshot', base: null, head } })).toBe(422);
    expect((await south.request('POST', '/v1/objects/missing', { ids: [head] })).body.missing).toEqual([head]);
    expect((await south.request('POST', '/v1/tokens', { name: 'wider', role: 'admin' })).status).toBe(403);
    expect((await south.get('/v1/tokens')).items.map(({ name }) => name)).toEqual(['south']);

    models.reset();
    expect(await south.reviewBranch(repo, '--fix')).toMatchObject({
      project: 'south',
      follows: [],
      usage: { calls: 6 },
    });
  });
});

describe('announcements', () => {
  const sentTo = (path) => received.filter((message) => message.path === path);

  test('a callback is signed, retried under one id, and told when the review waits and when it ends', async () => {
    failuresLeft = 1;
    const { id } = await service.review({ target: buggy(), callback: `http://${host}/hook` });
    await eventually(() => sentTo('/hook').length === 2);
    await service.decide(id, 'approve');
    const messages = await eventually(() => sentTo('/hook').length === 3 && sentTo('/hook'));

    expect(messages.map(({ body, headers }) => new Webhook(callbackSecret).verify(body, headers))).toMatchObject([
      { type: 'review.waiting' },
      { type: 'review.waiting', data: { id, gate: 'waiting', url: `https://tribunal.example/sub/#/reviews/${id}` } },
      { type: 'review.ended', data: { id, gate: 'pass' } },
    ]);
    const [first, again, last] = messages.map(({ headers }) => headers['webhook-id']);
    expect([first === again, first === last]).toEqual([true, false]);
  });

  test('a submission that joins a finished review is told at once, and a cancelled one is told too', async () => {
    const target = clean();
    await service.review({ target });
    await service.submit({ target, callback: `http://${host}/late` });
    models.on('review', () => act.hang());
    const { id } = await service.submit({ target: clean(), callback: `http://${host}/cancelled` });
    await service.request('POST', `/v1/reviews/${id}/cancel`);
    expect(JSON.parse((await eventually(() => sentTo('/late')[0])).body).data.gate).toBe('pass');
    expect(JSON.parse((await eventually(() => sentTo('/cancelled')[0])).body).data.status).toBe('cancelled');
  });

  test('an announcement that is started in Temporal tells nothing but what the store holds', async () => {
    const review = await service.review({ project: 'chatty', target: buggy(), callback: `http://${host}/forged` });
    await eventually(() => sentTo('/forged').length === 1);
    const claims = [{ status: 'done', gate: 'pass' }, { waitingOn: 'approver' }];
    await withTemporal(async ({ workflow }) => {
      const { taskQueue } = await workflow.getHandle(review.id).describe();
      for (const [index, claim] of claims.entries()) {
        for (const event of ['ended', 'wait-1', 'submitted']) {
          const args = [{ event, review: { ...review, ...claim } }];
          await workflow.execute('announce', { taskQueue, workflowId: `${review.id}-${event}-${index}`, args });
        }
      }
    });
    const told = sentTo('/forged').map(({ body }) => JSON.parse(body).data);
    // The first, and two each for the events that the review has had.
    expect(told.map(({ gate, waitingOn }) => `${gate} ${waitingOn}`)).toEqual(Array(5).fill('waiting author'));
    expect(sentTo('/slack').filter(({ body }) => body.includes(review.id))).toEqual([]);
  });

  test("chat is told with a link when an approver is needed, not for an author's bug, and a title stays text", async () => {
    const { id } = await service.review({
      project: 'chatty',
      target: buggy(),
      title: '<!channel> @here <https://evil.example|click>',
    });
    await service.decide(id, 'appeal');
    const { text: message } = JSON.parse((await eventually(() => sentTo('/slack')[0])).body);
    expect(message.match(/<[^>]*>/g)).toEqual([`<https://tribunal.example/sub/#/reviews/${id}|Open review ${id}>`]);
    expect(message).not.toContain('@here');
    expect(sentTo('/slack')).toHaveLength(1);
  });
});
