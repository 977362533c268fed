// What an operator sees of a review in Temporal's own tools.
import { expect, test } from '@jest/globals';
import { defaultPayloadConverter } from '@temporalio/common';
import { eventually, filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { withTemporal } from '../support/temporal.ts';

const { models, service } = useService(() => ({ limits: { chunkBytes: 2_000 } }));

const withWorkflow = (id, use) => withTemporal((client) => use(client.workflow.getHandle(id)));
const decoded = (payload) => payload && defaultPayloadConverter.fromPayload(payload);

/** Each activity of a finished review, local ones included, by its summary or else its name. */
async function activitiesOf(id) {
  const { events } = await withWorkflow(id, async (workflow) => {
    await Promise.allSettled([workflow.result()]);
    return workflow.fetchHistory();
  });
  return events.flatMap(
    ({ activityTaskScheduledEventAttributes: task, markerRecordedEventAttributes: marker, userMetadata }) => {
      const summary = decoded(userMetadata?.summary);
      if (task) return summary ?? task.activityType.name;
      if (marker?.markerName !== 'core_local_activity') return [];
      return `${summary ?? decoded(marker.details.data.payloads[0]).activity_type} (local)`;
    },
  );
}

test('a clean one-file review makes six activity calls, each of which does something', async () => {
  const { id } = await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }) });
  expect(await activitiesOf(id)).toEqual([
    'freeze (local)',
    'plan review (local)',
    'review, seat A, chunk 1 of 1',
    'review, seat B, chunk 1 of 1',
    'record review (local)',
    'concludeReview (local)',
  ]);
});

test('a step that has much to read moves to an activity with heartbeats', async () => {
  const { id } = await service.submit({ target: filesTarget({ 'app.js': 'fine();\n'.repeat(20_000) }) });
  await eventually(() => models.calls.length > 0);
  await service.request('POST', `/v1/reviews/${id}/cancel`, {});
  expect((await activitiesOf(id)).slice(1, 3)).toEqual(['plan review (local)', 'plan review']);
});

test('a model call names its step, seat and chunk', async () => {
  const files = Object.fromEntries(['a', 'b', 'c'].map((name) => [`${name}.js`, `${name}();\n`.repeat(150)]));
  const { id } = await service.review({ target: filesTarget(files) });
  expect(await activitiesOf(id)).toContain('review, seat A, chunk 2 of 3');
});

test('a workflow has a summary, a memo and a status', async () => {
  const status = () => withWorkflow(id, (workflow) => workflow.query('status'));
  const stages = [];
  models.on('verify', async () => void stages.push((await status()).stage));
  const target = filesTarget({ 'app.js': 'run(); // BUG lone HIGH only-A\n' });
  const { id } = await service.submit({ target, project: 'team/shop', subject: 'pull/7' });
  await service.settled(id);
  await eventually(async () => (await status()).stage === 'decision');

  const described = await withWorkflow(id, (workflow) =>
    workflow.describe().then(async (found) => [found.memo, await found.staticSummary()]),
  );
  expect([stages, ...described]).toEqual([
    ['verify'],
    { project: 'team/shop', subject: 'pull/7', protocol: 'consensus' },
    'consensus review of 1 file in `team/shop`',
  ]);
});

test('a follow-up waits for a running review without polling, and starts when that one stops', async () => {
  let mayAnswer = false;
  models.on('review', async () => void (await eventually(() => mayAnswer)));
  const first = await service.submit({ target: filesTarget({ 'app.js': 'one();\n' }) });
  const { id } = await service.submit({ target: filesTarget({ 'app.js': 'two();\n' }), since: first.id });
  await eventually(async () =>
    (await service.get(`/v1/reviews/${id}/events`)).items.some(({ message }) => message.startsWith('Waiting for')),
  );
  mayAnswer = true;

  expect((await service.settled(id)).gate).toBe('pass');
  expect((await activitiesOf(id)).slice(0, 3)).toEqual(['freeze (local)', 'freeze (local)', 'plan review (local)']);
  const { events } = await withWorkflow(id, (workflow) => workflow.fetchHistory());
  expect(events.filter((event) => event.timerStartedEventAttributes)).toEqual([]);
});

test('retention is an hourly Schedule, whose workflow a worker runs', async () => {
  const { id } = await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }) });
  await withTemporal(async (client) => {
    const { taskQueue } = await client.workflow.getHandle(id).describe();
    const schedule = client.schedule.getHandle(`${taskQueue}.retention`);
    const { spec } = await eventually(() => schedule.describe().catch(() => null));
    expect(spec.intervals).toMatchObject([{ every: 3_600_000 }]);

    await schedule.trigger();
    const { action } = await eventually(async () => (await schedule.describe()).info.recentActions[0]);
    await expect(client.workflow.getHandle(action.workflow.workflowId).result()).resolves.toBeUndefined();
  });
});
