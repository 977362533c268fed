// Two defects on the same lines share a finding, and the end of one is not the end of the other.
import { expect, test } from '@jest/globals';
import { each, protocolScript } from '../support/protocol-script.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { finding } from '../support/script.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(() => ({}), { script: protocolScript });
const pullRequestOn = pullRequestsOn({ models, service });
const pullRequest = () => pullRequestOn({ 'own.txt': `${Math.random()}\n` });
const on = (quote, claim, more) => finding({ path: 'db.js', quote, claim, ...more });
const reporting = (step, ...findings) => models.on(step, (_call, usual) => ({ ...usual, findings }));

test.each([
  ['consensus', 'review', {}],
  ['debate', 'debate-review', { severity: 'major', category: 'bug', suggestion: 'Mend it.' }],
  ['panel', 'panel-review', { severity: 'BLOCKER', kind: 'defect' }],
  ['lenses', 'lens', { repro: 'Call it.' }],
])("%s: going back keeps a new defect on a resolved finding's lines", async (protocol, step, words) => {
  const { push } = pullRequest();
  const cured = 'query(id ?? 0);';
  reporting(step, on('query(id);', 'The defect null-id strikes.', words));
  await push({ 'db.js': 'query(id);\n' }, { protocol });
  reporting(step);
  expect((await push({ 'db.js': `${cured}\n` }, { protocol })).gate).toBe('pass');
  reporting(step, on(cured, 'The defect injection strikes.', words));
  expect((await push({ 'db.js': `${cured}\nlog();\n` }, { protocol })).gate).toBe('waiting');
  reporting(step);
  models.on('rejudge', each({ status: 'UNRESOLVED' }));
  expect((await push({ 'db.js': `${cured}\n` }, { protocol })).gate).toBe('waiting');
});

test("a patch's revision does not pass over another defect that was since found on the mended lines", async () => {
  const { push, review } = pullRequest();
  const line = 'query(id);';
  reporting('review', on(line, 'The defect null-id strikes.'));
  const edits = [{ path: 'db.js', find: line, replace: `check(id);\n${line}` }];
  models.on('fix', () => ({ workUnits: [{ findingId: 'C-001', summary: 'Checks it.', edits }] }));
  models.on('rejudge', each({ status: 'RESOLVED', evidence: ['db.js checks it.'] }));
  expect((await push({ 'db.js': `${line}\n` }, { fix: true })).gate).toBe('fix-ready');
  reporting('review', on(line, 'The defect injection strikes.'));
  await review({ subject: undefined, fresh: true });
  reporting('review');
  models.on('rejudge', each({ status: 'UNRESOLVED' }));
  expect((await push({ 'db.js': `check(id);\n${line}\n` })).gate).toBe('waiting');
});

test('judges see every wording that a finding has had, and a repeated one is kept once', async () => {
  const { push } = pullRequest();
  const names = ['first', 'second', 'third', 'first', 'fourth', 'first'];
  for (const [index, name] of names.entries()) {
    reporting('review', on('query(id);', `The defect ${name} strikes.`));
    await push({ 'db.js': `query(id);\nlog(${index});\n` });
  }
  reporting('review');
  const { findings } = await push({ 'db.js': 'query(id ?? 0);\n' });
  for (const name of names) expect(models.callsTo('rejudge')[0].prompt).toContain(`The defect ${name} strikes.`);
  expect(findings.map(({ observations }) => observations.length)).toEqual([8]);
});

test('a review that has judged the findings of two others on the same lines is not made again', async () => {
  const { repo, review } = pullRequest();
  const alone = { subject: undefined };
  repo.commit({ 'db.js': 'query(id);\nleak();\n' });
  reporting('review', on('query(id);', 'The defect one strikes.'));
  const first = await review(alone);
  reporting('review', on('query(id);', 'The defect one, in other words.'), on('leak();', 'The defect leak strikes.'));
  await review({ ...alone, fresh: true });
  reporting('review');
  models.on('rejudge', each({ status: 'RESOLVED', evidence: ['db.js checks it.'] }));
  repo.commit({ 'db.js': 'check(id);\nquery(id);\n' });
  const { id } = await review({ ...alone, since: first.id });
  expect((await review({ ...alone, since: first.id })).id).toBe(id);
});
