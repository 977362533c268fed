import { randomUUID } from 'node:crypto';
import { defaultPayloadConverter } from '@temporalio/common';

const scheduleActivity = 1;
const payloadsOf = (values) => ({ payloads: values.map((value) => defaultPayloadConverter.toPayload(value)) });

/**
 * Takes the place of a review's workflow, through Temporal's own API. `call` schedules an activity for the real worker,
 * and returns its result or throws its failure. With another `workflowId`, the real workflow stays.
 */
export async function standInWorkflow({ connection, workflow, workflowService }, id, workflowId = id) {
  const real = workflow.getHandle(id);
  const [started] = (await real.fetchHistory()).events;
  const { input: given, taskQueue: main } = started.workflowExecutionStartedEventAttributes;
  const own = { namespace: 'default', taskQueue: { name: `stand-in-${randomUUID()}` } };
  await workflow.start('stand-in', {
    workflowId,
    taskQueue: own.taskQueue.name,
    workflowIdConflictPolicy: 'TERMINATE_EXISTING',
    workflowTaskTimeout: '2m',
  });
  const poll = () => connection.withDeadline(Date.now() + 70_000, () => workflowService.pollWorkflowTaskQueue(own));
  let task = await poll();

  async function callOn(queue, name, ...args) {
    const scheduleActivityTaskCommandAttributes = {
      activityId: randomUUID(),
      activityType: { name },
      taskQueue: { name: queue },
      input: payloadsOf(args),
      startToCloseTimeout: { seconds: 120 },
      retryPolicy: { maximumAttempts: 1 },
    };
    let commands = [{ commandType: scheduleActivity, scheduleActivityTaskCommandAttributes }];
    // A signal brings a task too, which may come before the result does.
    for (const seen = task.startedEventId; ; commands = []) {
      await workflowService.respondWorkflowTaskCompleted({ ...own, taskToken: task.taskToken, commands });
      task = await poll();
      const { events } = await workflow.getHandle(workflowId).fetchHistory();
      for (const event of events.slice(Number(seen))) {
        const { activityTaskCompletedEventAttributes: done, activityTaskFailedEventAttributes: failed } = event;
        if (failed) throw new Error(failed.failure.message);
        if (done) return defaultPayloadConverter.fromPayload(done.result.payloads[0]);
      }
    }
  }

  const input = defaultPayloadConverter.fromPayload(given.payloads[0]);
  const call = (name, ...args) => callOn(main.name, name, ...args);
  const at = (version) => ({ id, version });
  const plan = (version, step) => call('planStep', at(version), step);

  return {
    call,
    at,
    plan,
    /** Puts a step as the real workflow would, and returns the version after it. */
    async step(version, step) {
      const planned = await plan(version, step);
      if (!planned.parts) return planned.version;
      for (const { seat, queue } of planned.routes) {
        for (const part of planned.parts) await callOn(queue, step, { ...at(version), seat, part });
      }
      return (await call('recordStep', at(version), [])).version;
    },
    checks: async (version) => (await callOn(input.checksQueue, 'checks', at(version))).version,
    conclude: (version, wait = 1) => call('concludeReview', at(version), { wait, deadline: Date.now() + 3_600_000 }),
    decide: (version, trigger) => call('takeDecision', at(version), 1, trigger),
  };
}
