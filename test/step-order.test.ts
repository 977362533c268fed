// A workflow that is not the real one asks the worker for what the protocol does not allow.
import { afterAll, expect, test } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';
import { act } from './support/models.ts';
import { protocolScript } from './support/protocol-script.ts';
import { eventually, filesTarget } from './support/service.ts';
import { useService } from './support/stage.ts';
import { standInWorkflow } from './support/stand-in-workflow.ts';

const { models, service } = useService(
  () => ({
    sandbox: 'none',
    projects: {
      checked: { policy: { checks: [{ name: 'red', command: ['false'] }] } },
      tested: { policy: { testCommand: ['false'] } },
    },
  }),
  { script: protocolScript },
);
const connection = Connection.lazy({ address: process.env.TEST_TEMPORAL_ADDRESS });
const temporal = new Client({ connection });
afterAll(() => connection.close());

const buggy = (marker = 'first') => filesTarget({ 'app.js': `a(); // BUG ${marker}\n` });
const read = (id) => service.get(`/v1/reviews/${id}`);
const refused = (call, why) => expect(call).rejects.toThrow(why);

/** Takes a review over while its seats are at their first step. */
async function takeOver(step, request) {
  models.reset();
  models.on(step, () => act.hang());
  const { id } = await service.submit({ target: buggy(), ...request });
  await eventually(() => models.callsTo(step).length > 0);
  const workflow = await standInWorkflow(temporal, id);
  models.reset();
  return { id, workflow };
}

test('a workflow of another id can do nothing to a review', async () => {
  const { id } = await service.review({ target: buggy() });
  const stranger = await standInWorkflow(temporal, id, `beside-${id}`);
  await refused(stranger.call('abandon', id, { cancelled: true, reason: '' }), 'the review whose id it bears');
  await refused(stranger.conclude(0, 2), 'the review whose id it bears');
  await refused(stranger.checks(0), 'the review whose id it bears');
  expect(await read(id)).toMatchObject({ status: 'waiting', wait: 1 });
});

test('there is no verdict before the reading and the verification, and no fix that nobody authorised', async () => {
  const { id, workflow } = await takeOver('review', { target: buggy('lone HIGH only-A') });
  for (const judged of [true, false]) await refused(workflow.conclude(0, 1, judged), '"review" is open');
  await refused(workflow.conclude(7), 'no ledger version 7');
  const matched = await workflow.step(await workflow.step(0, 'review', 'reviewer'), 'match', 'matcher');
  for (const judged of [true, false]) await refused(workflow.conclude(matched, 1, judged), '"verify" comes first');
  await refused(workflow.open(matched, 'lens-verify', 'verifier'), 'no such step');
  const verified = await workflow.step(matched, 'verify', 'verifier');
  await refused(workflow.conclude(0, 1, false), 'moved on');
  await refused(workflow.conclude(verified, 2), 'a wait or its decision is missing');
  expect(await read(id)).toMatchObject({ status: 'running', gate: null });
  expect((await workflow.conclude(verified)).waiting).toBe(true);

  const other = await takeOver('review');
  const confirmed = await other.workflow.step(await other.workflow.step(0, 'review', 'reviewer'), 'match', 'matcher');
  await refused(other.workflow.open(confirmed, 'fix', 'fixer', 1), 'no round is authorised');
});

test('a decision cannot be made up, left out or counted twice, and a deadline cannot come early', async () => {
  const { id, workflow } = await takeOver('review');
  const matched = await workflow.step(await workflow.step(0, 'review', 'reviewer'), 'match', 'matcher');
  const { version: waiting } = (await workflow.conclude(matched)).standing;
  const approval = { wait: 1, action: 'approve', reason: 'Mine.', by: 'admin' };
  for (const bid of [{ signal: approval }, 'deadline'])
    expect(await workflow.call('decide', workflow.at(waiting), 1, bid)).toBeNull();
  await refused(workflow.open(waiting, 'fix', 'fixer', 1), "a person's turn");

  const asked = service.decide(id, 'reject');
  await eventually(async () => (await read(id)).decisions.length > 0);
  await refused(workflow.conclude(waiting, 2, false), 'a wait or its decision is missing');
  const { version: decided } = (await workflow.call('decide', workflow.at(waiting), 1, { signal: null })).standing;
  await refused(workflow.call('decide', workflow.at(decided), 1, { signal: null }), 'not at wait 1');
  await refused(workflow.open(decided, 'fix', 'fixer', 1), "a person's turn");
  await workflow.conclude(decided, 2, false);
  await asked;
  await workflow.call('abandon', id, { cancelled: false, reason: 'Made up.' });
  expect(await read(id)).toMatchObject({ gate: 'fail', failures: [], decisions: [{ action: 'reject' }] });
});

test.each(['checked', 'tested'])('in a %s project, a fix is not judged before it has been run', async (project) => {
  const { workflow } = await takeOver('review', { project, fix: true });
  const matched = await workflow.step(await workflow.step(0, 'review', 'reviewer'), 'match', 'matcher');
  if (project === 'checked') await refused(workflow.open(matched, 'fix', 'fixer', 1), 'the checks have not run');
  const fixed = await workflow.step(await workflow.checks(matched), 'fix', 'fixer', 1);
  await refused(workflow.open(fixed, 'rejudge', 'reviewer', 1), 'the checks have not run');
  await refused(workflow.conclude(fixed), 'the checks have not run');
  const checked = await workflow.checks(fixed);
  expect([checked, await workflow.checks(checked)]).toEqual([fixed + 1, fixed + 1]);
  await refused(workflow.conclude(checked), '"rejudge" comes first');
});

test("the judge of lenses is not asked before the verifier, nor twice, whatever the round's number", async () => {
  const { workflow } = await takeOver('lens', { protocol: 'lenses' });
  await refused(workflow.open(0, 'judge', 'judge'), '"lens" is open');
  const seen = await workflow.step(0, 'lens', 'reviewer');
  await refused(workflow.open(seen, 'judge', 'judge'), '"lens-verify" comes first');
  await refused(workflow.open(0, 'judge', 'judge'), 'moved on');
  const verified = await workflow.step(seen, 'lens-verify', 'verifier');
  const judged = await workflow.step(verified, 'judge', 'judge');
  expect(await workflow.step(verified, 'judge', 'judge', 9)).toBe(judged);
  await refused(workflow.open(judged, 'judge', 'judge', 9), 'no such step');
  expect(models.callsTo('judge')).toHaveLength(1);
});

test('a debate has no synthesis before the cross-review, and no iteration past the last', async () => {
  const { workflow } = await takeOver('debate-review', { protocol: 'debate', iterations: 1 });
  const seen = await workflow.step(0, 'debate-review', 'reviewer', 1);
  await refused(workflow.open(seen, 'synthesis', 'synthesizer', 1), '"cross-review" comes first');
  const crossed = await workflow.step(seen, 'cross-review', 'reviewer', 1);
  const settled = await workflow.step(crossed, 'synthesis', 'synthesizer', 1);
  await refused(workflow.open(settled, 'debate-review', 'reviewer', 2), 'no such step');
});

test('a workflow that is reset to its start buys nothing, and waits where it did', async () => {
  const { id } = await service.review({ target: buggy('lone HIGH only-A') });
  await service.decide(id, 'appeal');
  const { events } = await temporal.workflow.getHandle(id).fetchHistory();
  models.reset();
  await temporal.workflowService.resetWorkflowExecution({
    namespace: 'default',
    workflowExecution: { workflowId: id },
    workflowTaskFinishEventId: events.find((event) => event.workflowTaskCompletedEventAttributes).eventId,
    requestId: id,
  });
  await service.decide(id, 'reject');
  expect(await service.settled(id)).toMatchObject({
    gate: 'fail',
    failures: [],
    verdicts: [{ verdict: 'ESCALATED' }],
    decisions: [{ action: 'appeal' }, { action: 'reject' }],
  });
  expect(models.calls).toEqual([]);
});
