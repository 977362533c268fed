// A workflow that is not the real one asks the worker for what the protocol does not allow.
import { afterAll, expect, test } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';
import { act } from '../support/models.ts';
import { protocolScript } from '../support/protocol-script.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { standInWorkflow } from '../support/stand-in-workflow.ts';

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

/** A step that is not due asks nothing, and leaves the ledger as it is. */
const ignored = async (workflow, version, step) =>
  expect(await workflow.plan(version, step)).toEqual({ version, failed: false, due: expect.any(Array) });
const readAndMatched = async (workflow) => workflow.step(await workflow.step(0, 'review'), 'match');

test('a workflow of another id can do nothing to a review', async () => {
  const { id } = await service.review({ target: buggy() });
  const stranger = await standInWorkflow(temporal, id, `beside-${id}`);
  await refused(stranger.call('abandonReview', id, { cancelled: true, reason: '' }), 'the review whose id it bears');
  await refused(stranger.conclude(0, 2), 'the review whose id it bears');
  await refused(stranger.checks(0), 'the review whose id it bears');
  expect(await read(id)).toMatchObject({ status: 'waiting', wait: 1 });
});

test('there is no verdict before the reading and the verification, and no fix that nobody authorised', async () => {
  const { id, workflow } = await takeOver('review', { target: buggy('lone HIGH only-A') });
  await refused(workflow.conclude(0), '"review" is due');
  await refused(workflow.conclude(7), 'no ledger version 7');
  const matched = await readAndMatched(workflow);
  await refused(workflow.conclude(matched), '"verify" is due');
  await ignored(workflow, matched, 'lens-verify');
  const verified = await workflow.step(matched, 'verify');
  await refused(workflow.conclude(0), 'moved on');
  await refused(workflow.conclude(verified, 2), 'a wait or its decision is missing');
  expect(await read(id)).toMatchObject({ status: 'running', gate: null });
  expect((await workflow.conclude(verified)).waiting).toBe(true);

  const other = await takeOver('review');
  await ignored(other.workflow, await readAndMatched(other.workflow), 'fix');
});

test('a decision cannot be made up, left out or counted twice, and a deadline cannot come early', async () => {
  const { id, workflow } = await takeOver('review');
  const { version: waiting } = (await workflow.conclude(await readAndMatched(workflow))).summary;
  const approval = { wait: 1, action: 'approve', reason: 'Mine.', by: 'admin' };
  for (const trigger of [{ signal: approval }, 'deadline']) expect(await workflow.decide(waiting, trigger)).toBeNull();
  await ignored(workflow, waiting, 'fix');

  const asked = service.decide(id, 'reject');
  await eventually(async () => (await read(id)).decisions.length > 0);
  await refused(workflow.conclude(waiting, 2), 'a wait or its decision is missing');
  const { version: decided } = (await workflow.decide(waiting, { signal: null })).summary;
  await refused(workflow.decide(decided, { signal: null }), 'not at wait 1');
  await ignored(workflow, decided, 'fix');
  await workflow.conclude(decided, 2);
  await asked;
  await workflow.call('abandonReview', id, { cancelled: false, reason: 'Made up.' });
  expect(await read(id)).toMatchObject({ gate: 'fail', failures: [], decisions: [{ action: 'reject' }] });
});

test.each(['checked', 'tested'])('in a %s project, a fix is not judged before it has been run', async (project) => {
  const { workflow } = await takeOver('review', { project, fix: true });
  const matched = await readAndMatched(workflow);
  if (project === 'checked') await refused(workflow.plan(matched, 'fix'), 'The checks come before the fix');
  const fixed = await workflow.step(await workflow.checks(matched), 'fix');
  await ignored(workflow, fixed, 'rejudge');
  await refused(workflow.conclude(fixed), '"checks" is due');
  const checked = await workflow.checks(fixed);
  expect([checked, await workflow.checks(fixed), await workflow.checks(checked)]).toEqual([
    fixed + 1,
    checked,
    checked,
  ]);
  await refused(workflow.conclude(checked), '"rejudge" is due');
});

test('the judge of lenses is not asked before the verifier, nor twice', async () => {
  const { workflow } = await takeOver('lens', { protocol: 'lenses' });
  await ignored(workflow, 0, 'judge');
  const seen = await workflow.step(0, 'lens');
  await ignored(workflow, seen, 'judge');
  const verified = await workflow.step(seen, 'lens-verify');
  const judged = await workflow.step(verified, 'judge');
  expect(await workflow.step(verified, 'judge')).toBe(judged);
  await ignored(workflow, judged, 'judge');
  expect(models.callsTo('judge')).toHaveLength(1);
});

test('a debate has no synthesis before the cross-review, and no iteration past the last', async () => {
  const { workflow } = await takeOver('debate-review', { protocol: 'debate', iterations: 1 });
  const seen = await workflow.step(0, 'debate-review');
  await ignored(workflow, seen, 'synthesis');
  const settled = await workflow.step(await workflow.step(seen, 'cross-review'), 'synthesis');
  await ignored(workflow, settled, 'debate-review');
});

test('a workflow that is reset to its start buys nothing, and waits where it did', async () => {
  const { id } = await service.review({ target: buggy('lone HIGH only-A') });
  await service.decide(id, 'appeal');
  await service.settled(id);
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
