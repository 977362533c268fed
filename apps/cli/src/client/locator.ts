import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { Refusal } from '@tribunal/core';
import { advertisementFile, dataFolder, type Endpoint } from '../installation.ts';
import type { Io } from '../io.ts';
import type { RunningService } from '../service/service.ts';
import { send } from './transport.ts';

/** Finds the service. It is asked again after a lost connection, when the answer may have changed. */
export interface Locator {
  locate(): Promise<Endpoint>;
  /** Whether the service runs in this process, and so stops with the command. */
  readonly embedded: boolean;
  /** An embedded service publishes only while the command runs, so this waits for it. False if it did not finish. */
  flushPublishing?(reviewId: string): Promise<boolean>;
  close(): Promise<void>;
}

/** The service that holds the data folder, if one lives and answers. */
export async function advertised(io: Io): Promise<Endpoint | null> {
  try {
    const { url, token, pid } = JSON.parse(await readFile(advertisementFile(dataFolder(io)), 'utf8'));
    process.kill(pid, 0);
    const patient = { ...io, interrupted: AbortSignal.timeout(10_000) };
    const headers = { authorization: `Bearer ${token}` };
    const { status, body } = await send(new URL('/v1/me', url), patient, { method: 'GET', headers });
    body.resume();
    return status === 200 ? { url, token } : null;
  } catch {
    return null;
  }
}

function remote({ env }: Io, url: string): Locator {
  const token = env.TRIBUNAL_TOKEN?.trim();
  if (!/^https?:\/\/./.test(url) || !URL.canParse(url))
    throw new Refusal('invalid', `TRIBUNAL_URL must be an http or https URL, not "${url}".`);
  // Checked late, so that a CI job can first give a better reason for a missing token.
  async function locate(): Promise<Endpoint> {
    if (token && /^[!-~]+$/.test(token)) return { url: url.replace(/\/+$/, ''), token };
    const fault = token
      ? 'TRIBUNAL_TOKEN holds characters that no token has'
      : 'TRIBUNAL_URL is set, but TRIBUNAL_TOKEN is not';
    throw new Refusal('invalid', `${fault}. An admin makes one with: tribunal token create`);
  }
  return { locate, embedded: false, close: async () => {} };
}

/** Joins the holder of the data folder, or becomes it. If the holder stops, the next call takes over its reviews. */
function local(io: Io, role: 'all' | 'reader'): Locator {
  let own: RunningService | null = null;
  let locating: Promise<Endpoint> | undefined;
  async function locate(): Promise<Endpoint> {
    const deadline = Date.now() + 10 * 60_000;
    while (Date.now() < deadline) {
      const found = own ?? (await advertised(io));
      if (found) return found;
      const { startService } = await import('../service/service.ts');
      own = await startService(io, { role, host: '127.0.0.1', port: 0, embedded: true });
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
    get embedded() {
      return own !== null;
    },
    flushPublishing: async (id) => (own && role === 'all' ? own.flushPublishing(id) : true),
    close: async () => own?.stop(),
  };
}

/** `reader` says that the command needs neither Temporal nor a worker. */
export function locatorFor(io: Io, role: 'all' | 'reader'): Locator {
  const url = io.env.TRIBUNAL_URL?.trim();
  return url ? remote(io, url) : local(io, role);
}
