import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { gitHubJob } from '../../apps/cli/src/ci/github/job.ts';
import { gitLabJob as readGitLabJob } from '../../apps/cli/src/ci/gitlab/job.ts';
import { actionsJob, gitLabJob, mergeRequestJob, openPullRequest, pullRequestJob } from '../support/ci-jobs.ts';
import { repository, scratchFolder } from '../support/files.ts';
import { act } from '../support/models.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(() => ({
  projects: { checked: { policy: { checks: [{ name: 'test', command: ['node', '--version'] }] } } },
}));

const bug = 'run(); // BUG overflow\n';
const run = (job, ...flags) => service.cli(['review', '--format', 'json', ...flags], job);
const withEnv = (job, env) => ({ ...job, env: { ...job.env, ...env } });
const pathsOf = ({ coverage }) => coverage.map(({ path }) => path);
const ownFiles = ['app.js', 'notes.txt'];

describe('on GitHub Actions', () => {
  test('a pull request is found with no flags, in a clone of one merge commit', async () => {
    const pull = openPullRequest(bug);
    const job = pullRequestJob(pull);

    const { code, json, stderr } = await run(job);

    expect(code).toBe(4);
    expect(json).toMatchObject({
      project: 'team/shop',
      subject: `pull/${pull.number}`,
      title: 'Run the thing',
      description: 'So that it runs.',
      submissions: [{ commit: pull.head }],
    });
    expect(pathsOf(json)).toEqual(ownFiles);
    expect((await gitHubJob(job, true)).change.pullRequest).toEqual({
      server: 'https://github.example.com',
      repository: 'team/shop',
      number: pull.number,
    });
    expect(stderr).toContain('Deepening the shallow clone.');
    expect(stderr).toMatch(/^::error file=app\.js,line=2,endLine=2,title=C-001 CONFIRMED HIGH::The defect overflow/m);
    expect(job.read('summary')).toContain('## Tribunal gate: waiting');
    expect(job.read('output')).toBe(`id=${json.id}\ngate=waiting\nverdict=ESCALATED\n`);
    expect([job.git('rev-parse', 'HEAD'), job.git('status', '--porcelain')]).toEqual([pull.merge, '']);
  });

  test('a rerun picks up the same review, and a decision made since', async () => {
    const pull = openPullRequest(bug);
    const first = await run(pullRequestJob(pull));
    models.reset();
    const again = await run(pullRequestJob(pull));
    await service.decide(first.json.id, 'approve');
    const approved = await run(pullRequestJob(pull));

    expect([first, again, approved].map(({ code, json }) => [code, json.id])).toEqual(
      [4, 4, 0].map((code) => [code, first.json.id]),
    );
    expect(approved.stderr).not.toContain('::error');
    expect(models.calls).toEqual([]);
  });

  test('every format comes alike from the command, its folder and the API', async () => {
    const [job, out] = [pullRequestJob(openPullRequest(bug)), scratchFolder()];
    const { stdout } = await service.cli(['review', '--format', 'sarif', '--out', out], job);
    const { id } = JSON.parse(readFileSync(join(out, 'review.json'), 'utf8'));
    const files = { text: 'txt', json: 'json', markdown: 'md', sarif: 'sarif', rdjson: 'rdjson' };
    const extensions = { ...files, codequality: 'codequality.json', github: 'annotations.txt' };

    expect(stdout).toBe(readFileSync(join(out, 'review.sarif'), 'utf8'));
    expect(readdirSync(out)).toHaveLength(7);
    for (const [format, extension] of Object.entries(extensions)) {
      const written = readFileSync(join(out, `review.${extension}`), 'utf8');
      const { body } = await service.request('GET', `/v1/reviews/${id}/report?format=${format}`);
      expect(body).toEqual(typeof body === 'string' ? written : JSON.parse(written));
      expect(written).toContain('The defect overflow strikes');
    }
  });

  test('an incomplete review is an error in the report, and a summary that cannot be written changes nothing', async () => {
    models.on('review', () => act.refuse());
    const job = pullRequestJob(openPullRequest(), { GITHUB_STEP_SUMMARY: scratchFolder() });
    const { code, json, stderr } = await service.cli(['review', '--format', 'codequality'], job);
    expect(code).toBe(3);
    expect(json[0]).toMatchObject({ check_name: 'tribunal/gate', severity: 'blocker' });
    expect(stderr).toContain('GITHUB_STEP_SUMMARY could not be written');
  });

  test("what a change, a model and an event say gives the runner's log no command", async () => {
    const loud = '\n::add-mask::x ##[warning]x \u001B[2J';
    models.on('review', (_call, usual) => ({
      ...usual,
      findings: usual.findings.map((finding) => ({ ...finding, claim: finding.claim + loud, evidence: [loud] })),
    }));
    const pull = openPullRequest(`${bug}::warning::from the change\n`);
    for (const format of ['text', 'json']) {
      const { stdout, stderr } = await service.cli(['review', '--fix', '--format', format], pullRequestJob(pull));
      expect(stdout).toContain('add-mask');
      expect(`${stdout}${stderr}`.match(/^\s*::[\w-]+|##\[|(?!\n)\p{Cc}/gmu)).toEqual(['::error']);
    }
  });

  test('a merge queue entry is reviewed against its base, and replaces no pull request', async () => {
    const { origin, base, merge } = openPullRequest();
    const { json } = await run(actionsJob(origin, merge, { merge_group: { base_sha: base, head_sha: merge } }));
    expect(json).toMatchObject({ gate: 'pass', subject: null, submissions: [{ commit: merge }] });
    expect(pathsOf(json)).toEqual(ownFiles);
  });

  test('a pushed branch is judged whole, and a push to the default branch by what it added', async () => {
    const { origin, forkPoint, base, head } = openPullRequest();
    const push = (branch, before, after) =>
      run(actionsJob(origin, after, { before }, { GITHUB_REF: `refs/heads/${branch}` }));
    const branch = (await push('work', origin.git('rev-parse', `${head}~`), head)).json;
    const main = (await push('main', forkPoint, base)).json;
    expect([branch.subject, branch.title, pathsOf(branch)]).toEqual(['branch/work', 'Note it', ownFiles]);
    expect([main.subject, pathsOf(main)]).toEqual([null, ['theirs.js']]);
  });

  test('a target that the flags name is not taken for the pull request', async () => {
    const job = pullRequestJob(openPullRequest());
    writeFileSync(job.env.GITHUB_EVENT_PATH, '{');
    expect((await run(job, 'notes.txt')).json).toMatchObject({ project: 'team/shop', subject: null });
    expect(await run(job)).toMatchObject({ code: 2, stderr: expect.stringContaining('GITHUB_EVENT_PATH holds no') });
  });
});

describe('a shallow clone', () => {
  test('is deepened past a merge base that only seems to be the one', async () => {
    // Both sides reach `old` in one step, but main also holds `taken`, a later commit of the branch, far down.
    const origin = repository();
    const old = origin.git('rev-parse', 'HEAD');
    const taken = origin.commit({ 'merged-before.js': 'a();\n' });
    const head = origin.commit({ 'app.js': 'run();\n' });
    const commitOn = (...parents) =>
      origin.git('commit-tree', '-m', 'More', ...parents.flatMap((id) => ['-p', id]), `${taken}^{tree}`);
    const base = commitOn(
      old,
      Array.from({ length: 55 }).reduce((parent) => commitOn(parent), taken),
    );
    const job = pullRequestJob({ origin, number: 900, base, head, merge: commitOn(base, head) }, { depth: 4 });
    expect(job.git('merge-base', base, head)).toBe(old);

    expect(pathsOf((await run(job)).json)).toEqual(['app.js']);
  });

  test('is explained if it cannot be deepened, and not fetched into if it need not be', async () => {
    const pull = openPullRequest();
    const [short, enough] = [1, 5].map((depth) => pullRequestJob(pull, { depth }));
    for (const job of [short, enough]) job.git('remote', 'set-url', 'origin', scratchFolder());

    const { code, stderr } = await run(short);
    expect(code).toBe(2);
    expect(stderr).toMatch(/This shallow clone lacks the history .* could not fetch it .* fetch-depth: 0/);
    expect((await run(enough)).code).toBe(0);
  });
});

describe("a fork's change", () => {
  test.each(['stranger/shop', null])('from %s, with no secrets, fails and says why', async (from) => {
    const job = pullRequestJob(openPullRequest(), { from, TRIBUNAL_TOKEN: '' });
    for (const given of [job, withEnv(job, { TRIBUNAL_URL: '' })]) {
      expect(await run(given)).toMatchObject({ code: 2, stderr: expect.stringContaining('comes from a fork') });
    }
  });

  test('is neither fixed nor run at the word of an approver, though no forge is connected', async () => {
    const pull = openPullRequest(bug);
    const { json } = await run(pullRequestJob(pull, { from: 'stranger/shop', at: pull.base }));
    expect((await service.decide(json.id, 'fix')).body.detail).toContain("A fork's change is not fixed");

    const job = pullRequestJob(pull, { from: 'stranger/shop', at: pull.base });
    const checked = await run(job, '--project', 'checked', '--protocol', 'gates');
    expect([checked.code, checked.stdout]).toEqual([3, expect.stringContaining("a fork's code is not run")]);
  });

  test('is reviewed from a checkout of the base, and not fixed', async () => {
    const pull = openPullRequest(bug);
    const job = pullRequestJob(pull, { from: 'stranger/shop', at: pull.base });
    const { json } = await run(job, '--apply');
    expect(json).toMatchObject({ gate: 'waiting', hasPatch: false, submissions: [{ commit: pull.head }] });
    expect([job.git('rev-parse', 'HEAD'), job.git('status', '--porcelain')]).toEqual([pull.base, '']);
  });
});

test('the project is the flag, the variable, the repository, or else the only one that the token reaches', async () => {
  const pull = openPullRequest();
  const job = pullRequestJob(pull);
  const scopedTo = async (...projects) =>
    withEnv(job, { TRIBUNAL_TOKEN: (await service.as('ci', 'submit', projects)).token });
  const named = withEnv(job, { TRIBUNAL_PROJECT: 'from-variable' });

  expect((await run(named, '--project', 'from-flag')).json.project).toBe('from-flag');
  expect((await run(named)).json.project).toBe('from-variable');
  expect((await run(await scopedTo('other', 'team/shop'))).json.project).toBe('team/shop');
  expect((await run(await scopedTo('shop'))).json).toMatchObject({
    project: 'shop',
    subject: `team/shop/pull/${pull.number}`,
  });
  expect(await run(await scopedTo('one', 'two'))).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('Name one of: one, two'),
  });
});

describe('on GitLab CI', () => {
  test('detached and merged-results pipelines both review the real head, and share the review', async () => {
    const pull = openPullRequest();
    const job = mergeRequestJob(pull, { CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: 'true' });
    const detached = await run(job);
    const merged = await run(
      mergeRequestJob(pull, { CI_COMMIT_SHA: pull.merge, CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: pull.head }),
    );

    expect(merged.json).toMatchObject({
      id: detached.json.id,
      gate: 'pass',
      project: 'group/sub/shop',
      subject: `pull/${pull.number}`,
      title: 'Run the thing',
      description: expect.stringMatching(/^So that it runs\.\n\[GitLab gives a job only this much/),
    });
    expect(new Set(merged.json.submissions.map(({ commit }) => commit))).toEqual(new Set([pull.head]));
    expect(pathsOf(merged.json)).toEqual(ownFiles);
    expect(readGitLabJob(job, true).change.pullRequest).toEqual({
      server: 'https://example.com/gitlab',
      repository: 'group/sub/shop',
      number: pull.number,
    });
  });

  test("a fork's pipeline belongs to the parent's project", () => {
    const env = { CI_PROJECT_PATH: 'stranger/shop', CI_MERGE_REQUEST_SOURCE_PROJECT_PATH: 'stranger/shop' };
    const job = readGitLabJob(mergeRequestJob(openPullRequest(), env), true);
    expect(job).toMatchObject({ repository: 'group/sub/shop', change: { fromFork: true } });
  });

  test('a new branch is reviewed against the default one, and a tag asks for --base', async () => {
    const { origin, head } = openPullRequest();
    const { json } = await run(
      gitLabJob(origin, head, { CI_COMMIT_BRANCH: 'work', CI_COMMIT_BEFORE_SHA: '0'.repeat(40) }),
    );
    expect([json.subject, pathsOf(json)]).toEqual(['branch/work', ownFiles]);
    expect(await run(gitLabJob(origin, head, { CI_COMMIT_TAG: 'v1' }))).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('pass --base'),
    });
  });
});
