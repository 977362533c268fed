import { setTimeout as sleep } from 'node:timers/promises';
import { type Endpoint, type Locator, remoteLocator } from '@tribunal/client';
import { Refusal } from '@tribunal/core';
import { dataFolder } from './installation.ts';
import type { Io } from './io.ts';
import { findLocalService, requireNamedConfig } from './local-service.ts';
import { savedLogin } from './login/saved.ts';
import type { RunningService } from './service/service.ts';

/** Finds the service, or starts one in this process. */
export interface ServiceLocator extends Locator {
  /** Whether the service runs in this process, and so stops with the command. */
  readonly embedded: boolean;
  /** An embedded service publishes only while the command runs, so this waits for it. False if it did not finish. */
  flushPublishing?(reviewId: string): Promise<boolean>;
  /** Rejects if the worker in this process fails, after which nothing that is waited for would come. */
  readonly failed?: Promise<never>;
  close(): Promise<void>;
}

/** Joins the holder of the data folder, or becomes it. If the holder stops, the next call takes over its reviews. */
function local(io: Io, role: 'all' | 'reader'): ServiceLocator {
  let own: RunningService | null = null;
  let isClosed = false;
  /** From then on, the command follows its review to whichever service takes over. */
  let hasJoined = false;
  let locating: Promise<Endpoint> | undefined;
  let fail: (error: unknown) => void;
  const failed = new Promise<never>((_, reject) => {
    fail = reject;
  });
  async function locate(): Promise<Endpoint> {
    const deadline = Date.now() + 10 * 60_000;
    while (Date.now() < deadline) {
      if (isClosed) throw new Refusal('unavailable', 'The command is ending.');
      if (own) return own;
      const found = await findLocalService(io);
      if (found && role === 'all' && !hasJoined) await requireNamedConfig(io, found);
      hasJoined ||= found !== null;
      if (found) return found;
      const { startService } = await import('./service/service.ts');
      own = await startService(io, { role, host: '127.0.0.1', port: 0, embedded: true });
      own?.failed.catch(fail);
      if (own) return own;
      await sleep(200, undefined, { signal: io.interrupted });
    }
    throw new Refusal(
      'unavailable',
      `Another process holds ${dataFolder(io)} but does not answer. Stop it, or set TRIBUNAL_DATA.`,
    );
  }
  return {
    locate() {
      locating ??= locate().finally(() => {
        locating = undefined;
      });
      return locating;
    },
    failed,
    get embedded() {
      return own !== null;
    },
    flushPublishing: async (id) => (own && role === 'all' ? own.flushPublishing(id) : true),
    async close() {
      isClosed = true;
      // A service that is still starting must be stopped too.
      await locating?.catch(() => {});
      await own?.stop();
    },
  };
}

/** `reader` says that the command needs neither Temporal nor a worker. */
export function locatorFor(io: Io, role: 'all' | 'reader'): ServiceLocator {
  const remote = remoteLocator(io, (url) => savedLogin(io, url));
  // The variable may be there for a service on the same machine, but the flag can only be meant for this command.
  if (remote && role === 'all' && io.configFlag) {
    const problem = `The service at TRIBUNAL_URL reviews by its own config, and would not use ${io.configFlag}.`;
    throw new Refusal('invalid', `${problem} Leave out --config, or unset TRIBUNAL_URL.`);
  }
  return remote ? { ...remote, embedded: false, close: async () => {} } : local(io, role);
}
