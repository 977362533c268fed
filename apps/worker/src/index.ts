import { setTimeout as sleep } from 'node:timers/promises';
import {
  DefaultLogger,
  NativeConnection,
  type NativeConnectionOptions,
  Runtime,
  Worker,
  type WorkerOptions,
} from '@temporalio/worker';
import { checksQueue, messageOf } from '@tribunal/core';
import { explorerFor, retryIfDue, type Service, sweepStore, workspacesFor } from '@tribunal/reviews';
import type { Sandbox } from '@tribunal/targets';
import { once } from 'es-toolkit';
import { announcementActivities } from './activities/announcements.ts';
import { forgeActivities } from './activities/forges.ts';
import { reviewActivities } from './activities/reviews.ts';
import { heartbeatIntervalMs, withHeartbeat } from './heartbeat.ts';
import { ModelQueues } from './model-queues.ts';

export interface WorkerSettings {
  connection: NativeConnectionOptions;
  namespace: string;
  /** The path of the workflow bundle, which is built ahead. */
  bundle: string;
  /** The path of the program that parses code. */
  parser: string;
  sandbox: Sandbox;
  /** Tells the signals that the admin has signed. */
  adminToken: string;
  /** How long a stop waits for calls in flight. */
  graceMs: number;
}

/** How often a worker looks for reviews that seat a model which its config no longer lists. */
const strayModelsMs = 15_000;

const installRuntime = once(({ log }: Service) => {
  Runtime.install({
    shutdownSignals: [],
    logger: new DefaultLogger('ERROR', ({ message, meta }) => log.error({ temporal: meta }, message)),
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
  });
});

async function connect({ log }: Service, options: NativeConnectionOptions, stop: AbortSignal) {
  while (!stop.aborted) {
    try {
      return await NativeConnection.connect(options);
    } catch (error) {
      log.warn({ error: messageOf(error) }, 'Temporal is unreachable; the worker will try again');
      await sleep(1_000);
    }
  }
  return undefined;
}

/** Serves the workflows, the checks and one queue for each model. `ready` is given what brings those up to date. */
async function work(
  service: Service,
  stop: AbortSignal,
  settings: WorkerSettings,
  ready: (serveModels: () => Promise<void>) => void,
): Promise<void> {
  const { store } = service;
  installRuntime(service);
  const connection = await connect(service, settings.connection, stop);
  if (!connection) return;

  const workspaces = workspacesFor(service, settings.sandbox);
  const explorer = explorerFor(service, settings.parser);
  const [failed, graceOver] = [new AbortController(), new AbortController()];
  const activities = reviewActivities(service, { workspaces, explorer }, settings.adminToken, graceOver.signal);
  const ended = AbortSignal.any([stop, failed.signal]);
  const workers = new Map<Worker, Promise<unknown>>();
  async function serve(options: WorkerOptions): Promise<Worker> {
    const worker = await Worker.create({
      connection,
      namespace: settings.namespace,
      shutdownGraceTime: settings.graceMs,
      maxHeartbeatThrottleInterval: heartbeatIntervalMs(settings.connection.address),
      ...options,
    });
    const running = worker.run().catch((error) => failed.abort(error));
    workers.set(
      worker,
      running.then(() => workers.delete(worker)),
    );
    return worker;
  }
  const queues = new ModelQueues(service, (options) => serve({ ...options, activities: activities.models }));
  const serveModels = async (inUse: readonly string[] = []) => {
    if (!ended.aborted) await queues.serve(inUse).catch((error) => failed.abort(error));
  };

  try {
    await serve({
      taskQueue: store.taskQueue,
      workflowBundle: { codePath: settings.bundle },
      activities: {
        ...activities.main,
        ...announcementActivities(service),
        ...forgeActivities(service),
        retryIfDue: (id: string) => withHeartbeat(() => retryIfDue(service, id)),
        applyRetention: () =>
          withHeartbeat((signal) =>
            service.run({ project: '', isHeavy: Boolean(service.config.retention.sources), signal }, sweepStore),
          ),
      },
      // Most workflows are waiting for a person, and are cheaper to replay once than to keep in memory for days.
      maxCachedWorkflows: 100,
      // Runs workflows on this thread. One of their own loads the SDK again, which is too dear for a single command.
      debugMode: Boolean(service.embedded),
      stickyQueueScheduleToStartTimeout: '2s',
    });
    await serve({
      taskQueue: checksQueue(store.taskQueue),
      activities: activities.checks,
      maxConcurrentActivityTaskExecutions: service.config.sandbox.concurrency,
    });
    await queues.serve([]);
    ready(serveModels);
    do {
      await serveModels(await store.reviews.modelsInUse().catch(() => []));
    } while (await sleep(strayModelsMs, true, { signal: ended }).catch(() => false));
  } finally {
    await queues.settled();
    for (const worker of workers.keys()) if (worker.getState() === 'RUNNING') worker.shutdown();
    const grace = setTimeout(() => graceOver.abort(new Error('The worker is stopping.')), settings.graceMs);
    await Promise.all(workers.values());
    clearTimeout(grace);
    await Promise.all([connection.close(), workspaces.close(), explorer.close()]);
  }
  failed.signal.throwIfAborted();
}

/** `running` ends once the signal has fired and the work has drained, and rejects if the worker fails. */
export function startWorker(service: Service, stop: AbortSignal, settings: WorkerSettings) {
  let serveModels: (() => Promise<void>) | undefined;
  const running = work(service, stop, settings, (given) => {
    serveModels = given;
  });
  return {
    running,
    isReady: () => serveModels !== undefined,
    /** Call it when the config has changed. */
    serveModels: async () => serveModels?.(),
  };
}
