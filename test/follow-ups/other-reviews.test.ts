// What a review outside a pull request has found in its content is not shed by the pull request's next move.
import { describe, expect, test } from '@jest/globals';
import { each } from '../support/protocol-script.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { finding } from '../support/script.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();
const pullRequest = pullRequestsOn({ models, service });
const strict = { policy: { selfApproval: false } };
const overlooked = finding({ path: 'db.js', quote: 'query(id);', claim: 'The defect injection strikes.' });
const held = { gate: 'waiting', findings: [{ claim: overlooked.claim, blocking: true }] };
const reporting = (...findings) => models.on('review', (_call, usual) => ({ ...usual, findings }));

async function passed(more) {
  const pull = pullRequest({ 'own.txt': `${Math.random()}\n` });
  models.on('rejudge', each({ status: 'UNRESOLVED' }));
  expect((await pull.push({ 'db.js': 'query(id);\n' }, more)).gate).toBe('pass');
  return pull;
}

/** Reviews a commit under no subject, with reviewers who see the defect this once. */
async function foundElsewhere(repo, action, more = { fresh: true }) {
  reporting(overlooked);
  const { id } = await service.settled((await service.submitCommit(repo, more)).id);
  if (action) await service.decide(id, action, action === 'dismiss' ? { findings: ['C-001'] } : {});
  const { gate } = await service.settled(id);
  reporting();
  return gate;
}

function mergeMain(repo) {
  repo.git('switch', '--quiet', 'main');
  repo.commit({ 'notes.txt': `${Math.random()}\n` });
  repo.git('switch', '--quiet', 'work');
  repo.git('merge', '--quiet', 'main');
}

describe.each([
  ['a merge', ({ update }, more) => update({ 'notes.txt': 'notes\n' }, 'merge', more)],
  ['a push to another file', ({ push }, more) => push({ 'app.js': 'run();\n' }, more)],
  ['a rerun', ({ review }, more) => review(more)],
])('%s does not shed a finding', (_, move) => {
  test('that is open', async () => {
    const pull = await passed();
    expect(await foundElsewhere(pull.repo, null, { focus: 'security' })).toBe('waiting');
    expect(await move(pull)).toMatchObject(held);
  });

  test('that led to a rejection', async () => {
    const pull = await passed();
    expect(await foundElsewhere(pull.repo, 'reject', { focus: 'security' })).toBe('fail');
    expect(await move(pull)).toMatchObject(held);
  });

  test.each(['approve', 'dismiss'])('that its author chose to %s, where that does not count', async (action) => {
    const pull = await passed(strict);
    expect(await foundElsewhere(pull.repo, action)).toBe('pass');
    expect(await move(pull, strict)).toMatchObject(held);
  });
});

test('a pass that was kept through merges is overturned on any of their bases', async () => {
  const { repo, update } = await passed();
  const kept = { gate: 'pass', usage: { calls: 0 } };
  expect(await update({ 'notes.txt': 'one\n' })).toMatchObject(kept);
  const between = { base: repo.git('rev-parse', 'main'), head: repo.git('rev-parse', 'HEAD') };
  expect(await update({ 'notes.txt': 'two\n' })).toMatchObject(kept);
  await foundElsewhere(repo, null, { ...between, fresh: true });
  expect(await update({ 'notes.txt': 'three\n' })).toMatchObject(held);
});

test('a pass is kept through a merge if what was found has been accepted', async () => {
  const { repo, update } = await passed();
  await foundElsewhere(repo, 'approve');
  expect(await update({ 'notes.txt': 'notes\n' })).toMatchObject({ gate: 'pass', usage: { calls: 0 } });
});

/** Has the reviews of `db.js` find the defect, once `release` is called. */
function heldBack() {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  models.on('review', async ({ files }, usual) =>
    files.some(({ path }) => path === 'db.js') ? released.then(() => ({ ...usual, findings: [overlooked] })) : usual,
  );
  return release;
}

test.each([
  ['before a merge', () => {}, mergeMain],
  ['before a push', () => {}, (repo) => repo.commit({ 'app.js': 'run();\n' })],
  ['after a merge', mergeMain, () => {}],
])('a review that is still at work on the content %s is heard', async (_, before, after) => {
  const { repo, subject } = await passed();
  before(repo);
  const release = heldBack();
  await service.submitCommit(repo, { focus: 'security' });
  after(repo);
  const { id } = await service.submitCommit(repo, { subject });
  release();
  expect(await service.settled(id)).toMatchObject(held);
});

describe('a pass is not kept through a merge over a review of the merged content', () => {
  test('that its author approved, where that does not count', async () => {
    const { repo, review } = await passed(strict);
    mergeMain(repo);
    expect(await foundElsewhere(repo, 'approve', {})).toBe('pass');
    expect(await review(strict)).toMatchObject(held);
  });

  test('that is older than the pass', async () => {
    const { repo, review } = pullRequest({ 'own.txt': `${Math.random()}\n` });
    models.on('rejudge', each({ status: 'UNRESOLVED' }));
    repo.commit({ 'db.js': 'query(id);\n' });
    const before = { base: repo.git('rev-parse', 'main'), head: repo.git('rev-parse', 'HEAD') };
    mergeMain(repo);
    await foundElsewhere(repo, null, { focus: 'security' });
    expect((await review(before)).gate).toBe('pass');
    expect(await review()).toMatchObject(held);
  });
});

test.each([
  ['approve', 'pass', 'has ended'],
  ['approve', 'pass', 'is still at work'],
  ['reject', 'fail', 'has ended'],
])("%s holds (%s) through a merge whose branch's own review %s, with nothing new", async (action, gate, state) => {
  const { repo, push, subject } = pullRequest({ 'own.txt': `${Math.random()}\n` });
  reporting(overlooked);
  const decided = await push({ 'db.js': 'query(id);\n' });
  await service.decide(decided.id, action);
  await service.settled(decided.id);
  mergeMain(repo);
  const release = heldBack();
  const other = await service.submitCommit(repo, { subject: `${subject}/branch` });
  if (state === 'has ended') await Promise.all([release(), service.settled(other.id)]);
  const { id } = await service.submitCommit(repo, { subject });
  release();
  expect(await service.settled(id)).toMatchObject({ gate, usage: { calls: 0 } });
});

test('an approval passes to another subject while a review with nothing new is at work', async () => {
  const { repo, push, subject } = pullRequest({ 'own.txt': `${Math.random()}\n` });
  reporting(overlooked);
  const decided = await push({ 'db.js': 'query(id);\n' });
  await service.decide(decided.id, 'approve');
  await service.settled(decided.id);
  const release = heldBack();
  await service.submitCommit(repo, { focus: 'security' });
  mergeMain(repo);
  const { id } = await service.submitCommit(repo, { subject: `${subject}/next`, since: decided.id });
  release();
  expect(await service.settled(id)).toMatchObject({ gate: 'pass', usage: { calls: 0 } });
});
