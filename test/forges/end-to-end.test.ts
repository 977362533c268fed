import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { bothForges, onForge } from '../support/either-forge.ts';
import { scratchFolder } from '../support/files.ts';
import { Answer, nextId } from '../support/forge.ts';
import { latch, soon, useForges } from '../support/forge-stage.ts';
import { listen } from '../support/git-server.ts';
import { callCommand } from '../support/in-process/command.ts';
import { act } from '../support/models.ts';
import { installation, serve, tribunal } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { withTemporal } from '../support/temporal.ts';

const { models, service, installed, forges, hook, job, quiet, reviewsOf, write } = useForges(() => ({}), useService);

describe.each(bothForges)('%s', (_, owner) => {
  const { forge, opened, turns, writes, jobVariables } = onForge(forges, owner);

  test('open, review, push a fix, rerun, escalate, approve: one summary, no duplicate, the right status on each commit', async () => {
    const { repo, head: first, pull } = opened({ 'app.js': 'start();\nrun(); // BUG overflow\n' });
    const reading = latch();
    models.on('review', () => reading.opened);
    await hook('open', pull);
    await turns(repo, first, 'pending');
    reading.open();
    await turns(repo, first, 'failure');
    await soon(() =>
      expect(pull.inline).toMatchObject([{ place: 'app.js:2', body: expect.stringContaining('defect overflow') }]),
    );

    // The fix brings a defect that only one reviewer sees, and that the verifier cannot settle.
    models.on('verify', ({ entries }) => ({
      results: entries.map(({ id }) => ({ id, result: 'UNVERIFIABLE', evidence: [] })),
    }));
    const second = repo.commit({ 'app.js': 'start();\nrun();\n', 'b.js': 'b(); // BUG doubt HIGH only-A\n' });
    await hook('push', pull);
    await soon(() => expect(pull.inline.map(({ place }) => place)).toEqual(['app.js:2', 'b.js:1']));
    await quiet();
    expect(pull.inline[0].body).toContain('**Resolved.**');
    const [review] = await reviewsOf(pull);
    expect(review).toMatchObject({ verdict: 'ESCALATED', waitingOn: 'approver' });

    const before = { asked: models.calls.length, written: writes().length };
    const rerun = await service.cli(['review', '--format', 'json'], { cwd: repo.folder, env: jobVariables(pull) });
    await hook('push', pull);
    await quiet();
    expect([rerun.code, rerun.json.id]).toEqual([4, review.id]);
    expect({ asked: models.calls.length, written: writes().length }).toEqual(before);

    await service.decide(review.id, 'approve');
    await turns(repo, second, 'success');
    await soon(() => expect(pull.inline.map(({ resolved }) => resolved)).toEqual([true, true]));
    await quiet();
    expect(repo.states(first)).toEqual(['pending', forge().words.failure]);
    expect([...new Set(repo.states(second))]).toEqual(['pending', 'success']);
    expect(repo.status(second)).toMatchObject({
      name: 'tribunal',
      description: 'Approved by admin: For the test.',
      target_url: `https://tribunal.example/#/reviews/${review.id}`,
    });
    expect(pull.summaries).toHaveLength(1);
    expect(pull.summaries[0].body).toContain('gate: pass');
    expect(pull.summaries[0].body).toContain(second);
    expect(pull.inline.map(({ body }) => body.split('\n')[2])).toEqual([
      '**Resolved.**',
      '**Accepted** by an approver.',
    ]);
  });

  test('a rate limit is waited out, a lost answer doubles nothing, and neither touches the verdict', async () => {
    const { repo, head, pull } = opened({ 'app.js': 'run(); // BUG overflow\n' });
    const lose = new Set(['summary', 'inline']);
    let limited;
    forge().intercept = (call) => {
      if (!call.name.startsWith('POST') || call.name.includes('/statuses/')) return;
      if (!limited) {
        limited = call;
        throw new Answer(owner === 'hub' ? 403 : 429, 'Secondary rate limit', { 'retry-after': '2' });
      }
      if (lose.delete(/reviews|discussions/.test(call.name) ? 'inline' : 'summary'))
        call.afterwards = () => Promise.reject(new Answer(502, 'Bad Gateway'));
    };
    const review = await service.settled((await job(pull)).id);
    await soon(() => expect(pull.inline).toHaveLength(1));
    await quiet();

    expect(forge().calls[forge().calls.indexOf(limited) + 1].at - limited.at).toBeGreaterThanOrEqual(2_000);
    expect([lose.size, pull.summaries.length, pull.inline.length]).toEqual([0, 1, 1]);
    expect(repo.status(head).state).toBe(forge().words.failure);
    expect(await service.settled(review.id)).toMatchObject({ verdict: review.verdict, gate: 'waiting' });
    const { items } = await service.get(`/v1/reviews/${review.id}/events`);
    expect(items.map(({ message }) => message).join()).toContain('Could not tell the forge');
  });
});

// How a process ends is the same for every forge. commands.test.ts loses an answer on each.
test('a service that is killed between a decision and its answer decides once, and answers once', async () => {
  const { forge, opened, turns } = onForge(forges, 'hub');
  const { repo, head, pull } = opened({ 'app.js': 'run(); // BUG overflow\n' });
  await hook('open', pull);
  await turns(repo, head, 'failure');
  const comment = write(pull, 'maintainer', '/tribunal fix');
  const answering = latch();
  forge().intercept = ({ body }) => {
    if (!body?.body?.startsWith('<!-- tribunal:answer')) return;
    answering.open();
    return act.hang();
  };
  await comment.deliver();
  await answering.opened;
  await service.kill();
  forge().intercept = undefined;
  Object.assign(service, await serve(installed));
  await comment.deliver();
  expect(await comment.answer()).toContain('fix-ready');
  await quiet();
  const { decisions } = await service.get(`/v1/reviews/${(await reviewsOf(pull))[0].id}`);
  expect([pull.answersTo(comment).length, decisions.length]).toEqual([1, 1]);
});

test('a command that runs Tribunal embedded publishes before it exits', async () => {
  const { forge, opened, jobVariables } = onForge(forges, 'lab');
  const { repo, head, pull } = opened({ 'app.js': 'run(); // BUG overflow\n' });
  const env = { ...installed.env, TRIBUNAL_DATA: scratchFolder(), DATABASE_URL: undefined, ...jobVariables(pull) };
  const run = (...args) => tribunal([...args, '--format', 'json'], { cwd: repo.folder, env });
  // A forge that is slower than the review.
  forge().intercept = ({ name }) => name.startsWith('POST') && sleep(500);

  const { code, json } = await run('review');
  expect([code, repo.status(head).state, pull.inline.length]).toEqual([4, forge().words.failure, 1]);
  await run('decide', json.id, 'approve', '--reason', 'Fine.');
  expect(repo.status(head).state).toBe('success');
});

test('a merge queue entry that no webhook told of cannot have the last commit pass for the whole change', async () => {
  const repo = forges.hub.host(`hub/shop-${nextId()}`, { 'base.js': 'base();\n' });
  const [base, head] = [repo.commit({ 'app.js': 'run(); // BUG overflow\n' }), repo.commit({ 'more.js': 'fine();\n' })];
  const { number } = repo.open();
  const target = { server: forges.hub.url, repository: repo.path, number, queued: { branch: 'work', base, head } };
  const { id } = await service.review({ target: { type: 'text', text: `For the name of the queue ${head}.` } });
  const outcome = await withTemporal(async ({ workflow }) => {
    const { taskQueue } = await workflow.getHandle(id).describe();
    const args = [target, [{ follow: true }]];
    return workflow.execute('attend', { taskQueue, workflowId: `made-up-${head}`, args }).catch((error) => error);
  });
  expect([await reviewsOf({ repo }), repo.status(head)]).toEqual([[], undefined]);
  expect(outcome.cause.cause.message).toBe('No webhook told of this merge queue entry.');
});

test('a webhook that is accepted while Temporal is unreachable, by an API that then dies, is still acted on', async () => {
  const { opened, turns } = onForge(forges, 'hub');
  const { repo, head, pull } = opened({ 'app.js': 'fine();\n' });
  const notTemporal = await listen((_request, response) => response.destroy());
  const env = { ...installed.env, TEMPORAL_ADDRESS: new URL(notTemporal.origin).host };
  const cutOff = await serve({ env }, { role: 'api', ready: false });
  const { headers, body } = forges.hub.delivery('open', pull);
  const answer = await cutOff.request('POST', '/webhooks/hub', body, headers).finally(cutOff.kill);
  await notTemporal.stop();
  expect(answer.status).toBe(202);
  await turns(repo, head, 'success');
});

test("the service does not start without a forge's secrets", async () => {
  const { env } = installation({ forges: { hub: { kind: 'github', tokenEnv: 'UNSET_ACCESS' } } });
  const { code, stderr } = await callCommand(['serve', '--port', '0'], { env });
  expect([code, stderr]).toEqual([2, expect.stringContaining('Forge "hub" needs UNSET_ACCESS')]);
});
