// The one place where the API and the worker are put together.

import { userInfo } from 'node:os';
import { join } from 'node:path';
import type { Client } from '@temporalio/client';
import type { Api } from '@tribunal/api';
import type { Endpoint } from '@tribunal/client';
import { builtInAdmin, type Config, localAdmin, messageOf, milliseconds, Refusal, variablesOf } from '@tribunal/core';
import { ProcessPool } from '@tribunal/pool';
import { flushPublishing, type JobPool, runReconciler } from '@tribunal/reviews';
import { newSecret } from '@tribunal/store';
import { type Logger, pino } from 'pino';
import { dataFolder, packaged, version } from '../installation.ts';
import { type Io, say } from '../io.ts';
import { loadConfig, missingKey } from './config.ts';
import { ConfigHolder, serviceWith } from './config-holder.ts';
import { externalTemporal, openStore, type TemporalTarget, useProxies } from './connections.ts';
import { DataFolder } from './data-folder.ts';
import { EmbeddedTemporal } from './embedded-temporal.ts';
import { createLog } from './log.ts';
import { reloader } from './reload.ts';
import { type Listeners, openSandbox } from './sandbox.ts';
import { ensureTemporalCli } from './temporal-cli.ts';

export interface ServiceOptions {
  /** `reader` serves the store alone, for a command that starts and decides nothing. */
  role: 'all' | 'api' | 'worker' | 'reader';
  host: string;
  port: number;
  /** It lives for one command: it logs to a file, and does not wait for calls in flight when it stops. */
  embedded: boolean;
}

export interface RunningService extends Endpoint {
  config: ConfigHolder;
  adminToken: { secret: string; file: string | null };
  /** Rejects if the worker fails. */
  failed: Promise<never>;
  /** Waits a while for a review to show on its pull requests. Returns whether it does. */
  flushPublishing(reviewId: string): Promise<boolean>;
  /** Reads the config again, and logs what came of it. */
  reload(): Promise<void>;
  stop(): Promise<void>;
}

/** A reader never calls Temporal, and its connection is lazy. */
const noTemporal: TemporalTarget = { connectionOptions: {}, namespace: 'default' };

const runsWorker = (role: ServiceOptions['role']) => role === 'all' || role === 'worker';

type Defer = (undo: () => unknown) => void;

function localUser(): string {
  try {
    return userInfo().username;
  } catch {
    // A container may run under an id that has no name.
    return 'local';
  }
}

async function startTemporal(io: Io, folder: DataFolder, log: Logger, defer: Defer): Promise<TemporalTarget> {
  const loadTheRest = () => Promise.all([import('@tribunal/api'), import('@tribunal/worker')]);
  const embedded = new EmbeddedTemporal(await ensureTemporalCli(io.env, (line) => say(io, line)), folder.path, log);
  defer(() => embedded.stop());
  return { connectionOptions: { address: await embedded.start(loadTheRest) }, namespace: 'default' };
}

function checkRole({ role, embedded }: ServiceOptions, config: Config, io: Io, external: TemporalTarget | null): void {
  if (!external && (role === 'api' || role === 'worker')) {
    throw new Refusal(
      'invalid',
      `--role ${role} shares a Temporal cluster with other processes. Set TEMPORAL_ADDRESS.`,
    );
  }
  for (const [name, model] of runsWorker(role) ? Object.entries(config.models) : []) {
    const variable = missingKey(model, io.env);
    if (variable)
      throw new Refusal('invalid', `Model "${name}" needs ${variable}, which is not set. Set it, or remove the model.`);
  }
  for (const [name, forge] of embedded ? [] : Object.entries(config.forges)) {
    const variable = variablesOf(forge).find((needed) => !io.env[needed]?.trim());
    if (variable)
      throw new Refusal('invalid', `Forge "${name}" needs ${variable}, which is not set. Set it, or remove the forge.`);
  }
  for (const [name, { clientSecretEnv }] of embedded || role === 'worker' ? [] : Object.entries(config.signIn)) {
    if (!io.env[clientSecretEnv]?.trim())
      throw new Refusal(
        'invalid',
        `signIn.${name} needs ${clientSecretEnv}, which is not set. Set it, or remove the provider.`,
      );
  }
}

async function connectTo({ connectionOptions, namespace }: TemporalTarget, defer: Defer): Promise<Client> {
  const { Client, Connection } = await import('@temporalio/client');
  const connection = Connection.lazy({ ...connectionOptions, channelArgs: { 'grpc.max_reconnect_backoff_ms': 2_000 } });
  defer(() => connection.close());
  return new Client({ connection, namespace });
}

async function listen(api: Api, { host, port }: ServiceOptions): Promise<string> {
  // After a restart, every long poll connects at once.
  await api.listen({ host, port, backlog: 4_096 }).catch((error) => {
    throw new Refusal('invalid', `Cannot listen on ${host}:${port} (${messageOf(error)}). Choose another --port.`);
  });
  return api.listeningOrigin.replace('0.0.0.0', '127.0.0.1').replace('[::]', '[::1]');
}

async function assemble(io: Io, options: ServiceOptions, defer: Defer): Promise<Omit<RunningService, 'stop'> | null> {
  const { role, embedded } = options;
  const { config: loaded, file: configFile } = await loadConfig(io);
  const external = externalTemporal(io.env);
  checkRole(options, loaded, io, external);
  useProxies(io.env);

  const folder = new DataFolder(dataFolder(io));
  const release = role === 'all' || role === 'api' ? folder.tryHold() : null;
  if (release) defer(release);
  else if (role === 'all' && (embedded || !external)) return null;

  const given = io.env.TRIBUNAL_ADMIN_TOKEN?.trim();
  const adminToken = { secret: given || folder.adminToken(), file: given ? null : folder.adminTokenFile };
  const config = new ConfigHolder(loaded, io.env, [adminToken.secret]);
  const logFile = embedded ? join(folder.path, 'service.log') : null;
  const log = role === 'reader' ? pino({ level: 'silent' }) : createLog(io, () => config.secrets, logFile);
  const store = await openStore(io.env, folder);
  defer(() => store.close());

  const target = external ?? (role === 'reader' ? noTemporal : await startTemporal(io, folder, log, defer));
  const temporal = await connectTo(target, defer);
  const pool: JobPool = new ProcessPool(packaged('dist/pool-process.js'), loaded.poolProcesses);
  defer(() => pool.close());
  const service = serviceWith(config, { store, log, temporal, embedded, pool });

  const listeners: Listeners = { temporal: target.connectionOptions.address, url: `localhost:${options.port}` };
  const stopping = new AbortController();
  const workers = runsWorker(role) ? await import('@tribunal/worker') : undefined;
  const worker = workers?.startWorker(service, stopping.signal, {
    connection: target.connectionOptions,
    namespace: target.namespace,
    bundle: packaged('dist/workflow-bundle.js'),
    parser: packaged('dist/parser.js'),
    sandbox: openSandbox(io, () => config.current, configFile, listeners),
    adminToken: adminToken.secret,
    graceMs: embedded ? 0 : milliseconds(loaded.shutdownGrace),
  });
  const reconciler = role === 'reader' ? undefined : runReconciler(service, stopping.signal);
  const failed = new Promise<never>((_, reject) => worker?.running.catch(reject));
  failed.catch((error) => log.error({ err: error }, 'the worker failed'));
  defer(() => {
    stopping.abort();
    return Promise.allSettled([worker?.running, reconciler]);
  });

  const token = newSecret();
  const { buildApi } = await import('@tribunal/api');
  const api = await buildApi(service, {
    version,
    tokens: [
      { secret: adminToken.secret, actor: builtInAdmin },
      { secret: token, actor: localAdmin(localUser()) },
    ],
    page: packaged('dist/web'),
    healthOnly: role === 'worker',
    workerIsReady: worker?.isReady,
  });
  defer(() => api.close());
  const url = await listen(api, options);
  listeners.url = url;
  if (release) defer(folder.publishEndpoint({ url, token, configFile }));
  return {
    url,
    token,
    config,
    adminToken,
    failed,
    reload: reloader(io, {
      holder: config,
      file: configFile,
      log,
      check: (next) => checkRole(options, next, io, external),
      serveModels: async () => worker?.serveModels(),
    }),
    flushPublishing: (id) => flushPublishing(service, id, io.interrupted),
  };
}

/** Null if another process holds the data folder. What was started is stopped again, in reverse, if anything fails. */
export async function startService(io: Io, options: ServiceOptions): Promise<RunningService | null> {
  const undoing: (() => unknown)[] = [];
  const stop = async () => {
    for (let undo = undoing.pop(); undo; undo = undoing.pop()) await undo();
  };
  try {
    const running = await assemble(io, options, (undo) => undoing.push(undo));
    return running && { ...running, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
