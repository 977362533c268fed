import { describe, expect, test } from '@jest/globals';
import { Answer } from '../support/forge.ts';
import { latch, soon, turns, useForges } from '../support/forge-stage.ts';

const { forges, hook, opened, quiet } = useForges(() => ({
  limits: { changedFiles: 2, snapshotBytes: 500_000 },
}));

const buggy = { 'app.js': 'run(); // BUG overflow\n' };
const fine = { 'app.js': 'fine();\n' };

describe("a merge request's head pipeline", () => {
  const shows = (repo, sha, status) => soon(() => expect(repo.status(sha)).toMatchObject(status));
  const tooLarge = { ...fine, 'b.js': 'b();\n', 'c.js': 'c();\n' };

  test.each([
    ['pipeline', fine, 'success'],
    ['branch pipeline', buggy, 'failed'],
    ['pipeline', tooLarge, 'failed'],
  ])('is given the status again when a new %s takes its place (%#)', async (event, files, state) => {
    const { repo, head, pull } = opened('lab', files, { pipeline: { id: 1 } });
    await hook('open', pull);
    await shows(repo, head, { state, pipeline_id: 1 });
    await quiet();
    pull.pipeline = { id: 2 };
    await hook(event, pull);
    await shows(repo, head, { state, pipeline_id: 2 });
  });

  test('is given it on a merged result, but not on that of an earlier push', async () => {
    const { repo, head, pull } = opened('lab', buggy);
    const merge = repo.git('commit-tree', '-m', 'Merge', '-p', 'main', '-p', head, `${head}^{tree}`);
    pull.pipeline = { id: 1, sha: merge };
    await hook('open', pull);
    await shows(repo, merge, { state: 'failed', pipeline_id: 1 });

    const mended = repo.commit(fine);
    await hook('push', pull);
    await turns(repo, mended, 'success');
    expect(repo.states(merge)).not.toContain('success');
  });

  test.each([
    ['merge requests', { source: 'merge_request_event', ref: 'refs/merge-requests/9/head' }],
    ['branches', { source: 'push', ref: 'work' }],
  ])('is waited for, and not created, where CI runs for %s', async (_, earlier) => {
    const { repo, head, pull } = opened('lab', fine);
    repo.pipelines = [earlier];
    await hook('open', pull);
    await soon(() => expect(pull.summaries[0].body).toContain('gate: pass'));
    await quiet();
    expect(repo.statuses).toEqual([]);

    pull.pipeline = { id: 1 };
    await hook('pipeline', pull);
    await shows(repo, head, { state: 'success', pipeline_id: 1 });
  });

  test('is created where CI runs only for the default branch, or elsewhere', async () => {
    const { repo, head, pull } = opened('lab', fine);
    repo.pipelines = [
      { source: 'push', ref: 'main' },
      { source: 'external', ref: 'work' },
    ];
    await hook('open', pull);
    await shows(repo, head, { state: 'success', ref: 'work' });
  });

  test('is given the status although GitLab was down when it told of the pipeline', async () => {
    const { repo, head, pull } = opened('lab', buggy, { pipeline: { id: 1 } });
    forges.lab.intercept = () => Promise.reject(new Answer(503, 'Service Unavailable'));
    await hook('branch pipeline', pull);
    forges.lab.intercept = undefined;
    await shows(repo, head, { state: 'failed', pipeline_id: 1 });
  });

  test("is let go of when a draft's next push replaces it", async () => {
    const { repo, head, pull } = opened('lab', fine, { draft: true, pipeline: { id: 1 } });
    await hook('open', pull);
    await turns(repo, head, 'pending');
    repo.commit(buggy);
    pull.pipeline = { id: 2 };
    await hook('push', pull, { oldrev: head });
    await shows(repo, head, { state: 'canceled', pipeline_id: 1 });
  });
});

describe("GitLab's one status for a commit", () => {
  test('a retarget takes the green back before anything is fetched, and the larger change is reviewed', async () => {
    const { repo, pull } = opened('lab', { 'app.js': 'run(); // BUG overflow\n' }, { target: 'stack' });
    repo.git('branch', 'stack');
    const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
    await hook('open', pull);
    await turns(repo, head, 'success');

    const fetching = latch();
    forges.lab.intercept = ({ name }) => name.startsWith('GIT') && fetching.opened;
    pull.target = 'main';
    await hook('retarget', pull);
    await turns(repo, head, 'pending');
    fetching.open();
    await turns(repo, head, 'failed');
  });

  test('a small merge request that passes cannot turn a larger one green that has the same head', async () => {
    const { repo, pull: large } = opened('lab', { 'app.js': 'run(); // BUG overflow\n' }, { fork: true });
    repo.git('branch', 'stack');
    const head = repo.commit({ 'notes.txt': 'Harmless.\n' });
    const small = repo.open({ target: 'stack' });
    await hook('open', small);
    await soon(() => expect(small.summaries[0].body).toContain('gate: pass'));
    await hook('open', large);
    await turns(repo, head, 'failed');
    await hook('push', small);
    await quiet();
    expect(repo.status(head).description).toMatch(/^#1: /);
    expect(repo.states(head)).not.toContain('success');

    large.state = 'closed';
    await hook('close', large);
    await turns(repo, head, 'success');
  });
});
