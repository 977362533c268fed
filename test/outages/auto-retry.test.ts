// A review that an outage left incomplete is taken up again, by its timer or by the operator.
import { describe, expect, test } from '@jest/globals';
import { turns, useForges } from '../support/forge-stage.ts';
import { act } from '../support/models.ts';
import { eventually, filesTarget } from '../support/service.ts';

const waiting = (autoRetry, more) => ({ policy: { autoRetry, ...more } });
const { models, service, hook, opened } = useForges((stand) => ({
  models: stand.config({ attempts: 1, cooldown: '0s' }),
  projects: {
    // The pauses are a tenth of these. Only the first retry is sure to be made, however slow the machine.
    quick: waiting('8s'),
    brief: waiting('500ms'),
    'hub/quick': waiting('8s'),
    slow: waiting('24h'),
    'hub/slow': waiting('24h'),
    daily: waiting('25h', { budget: { day: { tokens: 1 } } }),
    capped: waiting('24h', { budget: { review: { tokens: 1 } } }),
  },
}));

let subjects = 0;
const pushed = (project, code = 'fine();') => ({
  project,
  subject: `pull/${++subjects}`,
  target: filesTarget({ 'app.js': `${code}\n` }),
});
const failing = (answer = () => act.status(503)) =>
  models.on('review', ({ seat }) => (seat === 'B' ? answer() : undefined));
/** It asks for an hour's pause, which no test outlasts. */
const longOutage = () => failing(() => act.status(503, undefined, { 'retry-after': '3600' }));
const read = ({ id }) => service.get(`/v1/reviews/${id}`);
const attemptsOf = async ({ project, subject }) =>
  (await service.get(`/v1/reviews?project=${project}&subject=${subject}`)).items;

test('an outage is waited out, and only the missing reply is bought', async () => {
  const request = pushed('quick');
  let failures = 1;
  failing(() => (failures-- > 0 ? act.status(503) : undefined));
  const first = await service.review(request);
  const [last, ...earlier] = await eventually(async () => {
    const attempts = await attemptsOf(request);
    return attempts[0].gate === 'pass' && attempts;
  });
  expect(earlier).toMatchObject([{ id: first.id, gate: 'incomplete', autoRetry: null }]);
  expect(models.calls.flatMap(({ seat, answered }) => (answered ? seat : []))).toEqual(['A', 'B']);
  expect(await read(first)).toMatchObject({ retriedAs: last.id, decisions: [{ action: 'retry', by: 'autoRetry' }] });
  expect((await service.request('POST', `/v1/reviews/${first.id}/cancel`)).body.review).toContain(last.id);
});

test("it gives up when the policy's time is over, and says so", async () => {
  const request = pushed('brief');
  failing();
  await service.submit(request);
  const last = await eventually(async () =>
    (await attemptsOf(request)).find(({ reason }) => reason?.includes('outlasts')),
  );
  expect(last).toMatchObject({
    gate: 'incomplete',
    autoRetry: null,
    reason: expect.stringContaining('policy.autoRetry (500ms)'),
  });
});

test('a job that waits exits 3, and is told what happens next', async () => {
  longOutage();
  const { code, stdout } = await service.cli(['review', '--text', 'Fine.', '--project', 'slow', '--subject', 'main']);
  expect([code, stdout]).toEqual([3, expect.stringContaining('Next: Waiting, because gpt is down. It is retried')]);
  expect(await service.get('/metrics')).toContain('tribunal_awaiting_retry{project="slow"} 1');
});

describe('the wait ends with', () => {
  test.each([
    ['a newer push', (_id, request) => service.review({ ...request, target: pushed().target }), 'incomplete'],
    ['a rerun', (_id, request) => service.review(request), 'incomplete'],
    ['a cancellation', (id) => service.request('POST', `/v1/reviews/${id}/cancel`), 'incomplete'],
    ['a retry', async (id) => service.settled((await service.decide(id, 'retry')).body.id), 'incomplete'],
    ['an override', (id) => service.decide(id, 'override'), 'pass'],
  ])('%s', async (_, end, gate) => {
    const request = pushed('slow');
    longOutage();
    const review = await service.review(request);
    expect(review).toMatchObject({ status: 'done', gate: 'incomplete', autoRetry: { cause: 'gpt is down' } });
    expect(Date.parse(review.autoRetry.at) - Date.parse(review.endedAt)).toBeGreaterThan(3_500_000);
    models.reset();
    await end(review.id, request);
    expect(await read(review)).toMatchObject({ gate, autoRetry: null });
  });
});

describe('nothing waits', () => {
  test.each([
    ['without a subject', { project: 'slow', subject: undefined }, () => act.status(503), 'gpt'],
    ['where it is off', { project: 'default' }, () => act.status(503), 'gpt'],
    ['for a key', {}, () => act.status(401), 'Give gpt a valid key'],
    ['for a quota', {}, () => act.status(402), 'Raise the quota of gpt'],
    ['for a refusal', {}, () => act.refuse(), 'Set models.gpt.fallback'],
  ])('%s', async (_, more, answer, said) => {
    failing(answer);
    const review = await service.review({ ...pushed('slow'), ...more });
    expect(review).toMatchObject({ gate: 'incomplete', autoRetry: null, reason: expect.stringContaining(said) });
  });

  test('for one seat that is down while the other has a bad key', async () => {
    models.on('review', ({ seat }) => act.status(seat === 'A' ? 401 : 503));
    expect(await service.review(pushed('slow'))).toMatchObject({ gate: 'incomplete', autoRetry: null });
  });
});

test("a daily budget is waited for, and a review's own is not", async () => {
  const daily = await service.review(pushed('daily', 'a(); // BUG one'));
  expect(daily.autoRetry.cause).toBe('a budget is spent');
  expect(daily.autoRetry.at.slice(0, 10) > daily.createdAt.slice(0, 10)).toBe(true);
  expect(await service.review(pushed('capped', 'a(); // BUG one'))).toMatchObject({
    autoRetry: null,
    reason: expect.stringContaining('Raise that budget, and retry.'),
  });
});

describe("a forge's status", () => {
  const fine = { 'app.js': 'fine();\n' };

  test('is pending with the cause, and red once somebody cancels', async () => {
    const { repo, head, pull } = opened('hub', fine, {}, 'hub/slow');
    longOutage();
    await hook('open', pull);
    await eventually(() => repo.status(head)?.description.startsWith('Waiting, because gpt is down.'));
    expect(repo.status(head).state).toBe('pending');
    await service.request('POST', `/v1/reviews/${repo.status(head).target_url.split('/').at(-1)}/cancel`);
    await turns(repo, head, 'error');
  });

  test('turns green by itself', async () => {
    const { repo, head, pull } = opened('hub', fine, {}, 'hub/quick');
    let failures = 1;
    failing(() => (failures-- > 0 ? act.status(503) : undefined));
    await hook('open', pull);
    await turns(repo, head, 'success');
  });
});

describe('tribunal retry', () => {
  test('retries what the outage struck and nothing has replaced, once', async () => {
    const project = 'struck';
    failing();
    const [named, replaced] = [pushed(project), pushed(project)];
    const struck = [await service.review(named), await service.review({ ...pushed(project), subject: undefined })];
    await service.review(replaced);
    failing(() => act.refuse());
    await service.review(pushed(project));
    models.reset();
    await service.review({ ...replaced, target: pushed().target });

    models.reset();
    const run = async (...flags) => {
      const args = ['retry', '--since', '1h', '--reason', 'It is back.', '--project', project, '--format', 'json'];
      return (await service.cli([...args, ...flags])).json.items;
    };
    expect(await run('--model', 'claude')).toEqual([]);
    expect(await run('--dry-run')).toMatchObject(struck.map(({ id }) => ({ id, retry: null })));
    const retried = await run('--model', 'gpt');
    const gates = await Promise.all(retried.map(async ({ retry }) => (await service.settled(retry)).gate));
    expect([gates, models.calls.map(({ seat }) => seat), await run()]).toEqual([['pass', 'pass'], ['B', 'B'], []]);
  });

  test('needs an admin of the project, and a time', async () => {
    const body = { since: new Date(0).toISOString(), reason: 'It is back.' };
    const [approver, elsewhere] = [await service.as('ana', 'approve'), await service.as('ben', 'admin', ['other'])];
    expect((await approver.request('POST', '/v1/retries', body)).status).toBe(403);
    expect((await elsewhere.request('POST', '/v1/retries', body)).body).toEqual({ items: [], next: null });
    expect(await service.cli(['retry', '--since', '2', '--reason', 'x'])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('such as 2h'),
    });
  });
});
