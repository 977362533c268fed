// What the other files of this folder share. Together they stand in for Temporal's four packages with direct calls.
// They keep signals, timers, cancellation, retry policies and JSON payloads. They have no history, replay, timeout or
// limit on a queue, and every pause is cut to a tenth: a test of any of those needs the real Temporal.
import { AsyncLocalStorage } from 'node:async_hooks';

/** By task queue. */
export const workers = new Map();
/** By workflow id, the newest run. */
export const executions = new Map();

export const workflowScope = new AsyncLocalStorage();
export const activityScope = new AsyncLocalStorage();

export const asPayload = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));
