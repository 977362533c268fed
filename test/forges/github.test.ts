import { describe, expect, test } from '@jest/globals';
import { connect } from '../../packages/forges/src/index.ts';
import { Answer, nextId } from '../support/forge.ts';
import { soon, turns, useForges } from '../support/forge-stage.ts';
import { appId, gitHubEnv } from '../support/github.ts';

const { models, service, forges, hook, job, opened, post, quiet, reviewsOf } = useForges(() => ({
  limits: { changedFiles: 2, snapshotBytes: 500_000 },
}));

const buggy = { 'app.js': 'run(); // BUG overflow\n' };
const fine = { 'app.js': 'fine();\n' };

test('comments that come too quickly are not taken for misplaced ones, and are posted later', async () => {
  const { pull } = opened('hub', { ...buggy, 'b.js': 'b(); // BUG two\n' });
  const posts = () => forges.hub.calls.filter(({ name }) => /^POST .*\/reviews$/.test(name));
  forges.hub.intercept = (call) => {
    if (call === posts()[0]) throw new Answer(422, 'Validation Failed: was submitted too quickly');
  };
  await job(pull);
  await soon(() => expect(pull.inline).toHaveLength(2));
  expect(posts().map(({ body }) => body.comments.length)).toEqual([2, 2]);
});

describe('a merge queue', () => {
  /** Does what the queue does: moves main on, and merges the pull request onto it on a branch of its own. */
  async function enqueue({ repo, number }, changes = {}) {
    repo.git('switch', '--quiet', 'main');
    const base = repo.commit({ 'base.js': `base(${nextId()});\n` });
    const branch = `gh-readonly-queue/main/pr-${number}-${base}`;
    repo.git('switch', '--quiet', '--create', branch);
    repo.git('merge', '--quiet', '--squash', 'work');
    const head = repo.commit(changes);
    repo.git('switch', '--quiet', 'work');
    const group = { base_sha: base, head_sha: head, head_ref: `refs/heads/${branch}` };
    const send = (action) => post('hub', forges.hub.queueDelivery(action, repo, group));
    expect((await send('checks_requested')).status).toBe(202);
    return { head, branch, send };
  }

  test('an unchanged patch keeps its gate and its approval, however often it is queued', async () => {
    const { repo, head, pull } = opened('hub', buggy, { fork: true });
    const { id } = await service.settled((await job(pull)).id);
    await service.decide(id, 'approve');
    await turns(repo, head, 'success');
    models.reset();

    for (const _ of ['first', 'second']) {
      await turns(repo, (await enqueue(pull)).head, 'success');
      const [queued] = await reviewsOf(pull);
      expect(queued.id).not.toBe(id);
      expect(await service.settled(queued.id)).toMatchObject({ decisions: [{ action: 'approve', review: id }] });
    }
    await quiet();
    expect(models.calls).toEqual([]);
    expect(pull.summaries).toMatchObject([{ body: expect.stringContaining(head) }]);
  });

  test('the same lines at another place in a file are a difference', async () => {
    const handler = (guard) => `${'a();\n'.repeat(4)}${guard}${'b();\n'.repeat(4)}`;
    const repo = forges.hub.host(`hub/shop-${nextId()}`, { 'routes.js': handler('auth();\n').repeat(2) });
    const head = repo.commit({ 'routes.js': handler('') + handler('auth();\n') });
    const pull = repo.open();
    await job(pull);
    await turns(repo, head, 'success');
    models.reset();

    await turns(repo, (await enqueue(pull, { 'routes.js': handler('auth();\n') + handler('') })).head, 'success');
    expect(models.callsTo('review').map(({ files }) => files[0].path)).toEqual(['routes.js', 'routes.js']);
  });

  test('only a difference is reviewed, and leaving the queue cancels that', async () => {
    const { repo, head, pull } = opened('hub', { ...fine, 'b.js': 'b();\n' });
    await job(pull);
    await turns(repo, head, 'success');
    models.reset();

    const entry = await enqueue(pull, { 'b.js': 'b(); // BUG merged\n' });
    await turns(repo, entry.head, 'failure');
    expect(models.callsTo('review').map(({ files }) => files.map(({ path }) => path))).toEqual([['b.js'], ['b.js']]);
    repo.git('branch', '--delete', '--force', entry.branch);
    await entry.send('destroyed');
    await soon(async () => expect((await reviewsOf(pull)).map(({ status }) => status)).toEqual(['cancelled', 'done']));
    expect(repo.status(head).state).toBe('success');
  });

  test('a patch that has not passed does not pass there either', async () => {
    const { repo, pull } = opened('hub', buggy);
    await service.settled((await job(pull)).id);
    await turns(repo, (await enqueue(pull)).head, 'failure');
  });
});

test('a GitHub App fetches and writes with a token for that repository alone, under a status for each branch', async () => {
  const { repo, head, pull } = opened('app', buggy);
  expect((await post('app', forges.app.delivery('open', pull, { form: true }))).status).toBe(202);
  await soon(() => expect(pull.inline).toHaveLength(1));
  await hook('push', pull);
  await quiet();
  expect(pull.comments.map(({ author }) => author)).toEqual(['tribunal-bot[bot]', 'tribunal-bot[bot]']);
  expect(repo.status(head)).toMatchObject({ name: 'tribunal/main', state: 'failure' });
  expect(forges.app.calls.filter(({ name }) => name.endsWith('/access_tokens'))).toHaveLength(1);
});

describe("GitHub's status for each target branch", () => {
  const shown = (repo, commit) =>
    Object.fromEntries(repo.statuses.filter(({ sha }) => sha === commit).map(({ name, state }) => [name, state]));

  test.each([
    ['stack', 'tribunal/stack', 'main', 'tribunal'],
    ['MAIN', 'tribunal/^M^A^I^N', 'main', 'tribunal'],
    ['main', 'tribunal', 'release', 'tribunal/release'],
  ])('a pass against %s is %s, so a retarget to %s finds no green %s', async (from, passed, to, required) => {
    const { repo, head: unread, pull } = opened('hub', buggy, { target: from });
    repo.git('branch', '--force', to, 'main');
    repo.git('branch', '--force', from, unread);
    const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
    await job(pull);
    await soon(() => expect(shown(repo, head)).toEqual({ [passed]: 'success' }));
    await quiet();

    pull.target = to;
    await hook('retarget', pull);
    await soon(() => expect(shown(repo, head)).toEqual({ [passed]: 'success', [required]: 'failure' }));
    expect(repo.statuses).not.toContainEqual(expect.objectContaining({ name: required, state: 'success' }));
  });

  test('two pull requests into one branch with one head are green only once both have a review', async () => {
    const { repo, head, pull } = opened('hub', fine);
    const other = repo.open({ fork: true });
    await hook('open', pull);
    await soon(() => expect(pull.summaries[0].body).toContain('gate: pass'));
    expect(repo.states(head)).not.toContain('success');
    await hook('open', other);
    await turns(repo, head, 'success');
  });
});

test('an App that lists no repositories does not serve a stranger who installs it', async () => {
  const { path } = forges.app.host(`stranger/shop-${nextId()}`);
  process.env.HUB_APP_PEM = gitHubEnv.HUB_APP_PEM;
  const settings = { kind: 'github', url: forges.app.url, app: { id: appId, privateKeyEnv: 'HUB_APP_PEM' } };

  await expect(connect(settings, path)).rejects.toMatchObject({
    missing: true,
    message: expect.stringContaining('`repositories`'),
  });
  const listed = await connect({ ...settings, repositories: ['stranger'] }, path);
  expect(await listed.gitToken()).toBe(`ghs_${path.split('/')[1]}`);
});
