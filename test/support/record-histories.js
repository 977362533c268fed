import { writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { Client, Connection } from '@temporalio/client';
import protoUtils from '@temporalio/common/lib/proto-utils';

const folder = new URL('../histories/', import.meta.url);
const longest = 150;

const decoded = (payload) => (payload?.data?.length ? JSON.parse(Buffer.from(payload.data)) : undefined);

/** The pairs of things that happen one after the other in a history, which is what a change to a workflow can break. */
function transitionsOf({ events }) {
  const steps = events.flatMap((event) => {
    if (event.attributes.startsWith('workflowTask') || event.attributes.startsWith('activityTaskStarted')) return [];
    const details = event.markerRecordedEventAttributes?.details;
    const returned = details?.result ?? event.activityTaskCompletedEventAttributes?.result;
    const result = decoded(returned?.payloads?.[0]);
    const name =
      decoded(details?.data?.payloads?.[0])?.activity_type ??
      event.activityTaskScheduledEventAttributes?.activityType?.name;
    return [
      event.attributes,
      name,
      result?.action,
      result?.failed,
      result?.due,
      result?.waiting,
      Boolean(result?.parts),
    ].join(' ');
  });
  return new Set(steps.slice(1).map((step, index) => `${steps[index]} > ${step}`));
}

/** Nothing of the recording machine stays in a history. */
const anonymous = (key, value) => (['identity', 'workerIdentity', 'stackTrace'].includes(key) ? '' : value);

function withoutMachineNames(history) {
  for (const { taskQueue } of history.events.flatMap((event) => event.workflowTaskScheduledEventAttributes ?? [])) {
    taskQueue.name = taskQueue.normalName || taskQueue.name;
  }
  return JSON.stringify(JSON.parse(protoUtils.historyToJSON(history)), anonymous);
}

/** Saves, for each workflow, a few histories that together hold every transition that the run's tests went through. */
export async function recordHistories(address, release) {
  const connection = await Connection.connect({ address });
  const client = new Client({ connection });
  const byType = new Map();
  for await (const { workflowId, type } of client.workflow.list()) {
    const history = await client.workflow.getHandle(workflowId).fetchHistory();
    if (history.events.length <= longest)
      byType.set(type, [...(byType.get(type) ?? []), { history, transitions: transitionsOf(history) }]);
  }
  await connection.close();

  for (const [type, candidates] of byType) {
    const covered = new Set();
    const gain = ({ transitions }) => [...transitions].filter((transition) => !covered.has(transition)).length;
    const lines = [];
    for (
      let [best] = candidates.sort((a, b) => gain(b) - gain(a));
      gain(best) > 0;
      [best] = candidates.sort((a, b) => gain(b) - gain(a))
    ) {
      for (const transition of best.transitions) covered.add(transition);
      lines.push(withoutMachineNames(best.history));
    }
    writeFileSync(new URL(`${release}-${type}.jsonl.gz`, folder), gzipSync(lines.join('\n')));
  }
}
