import { resolve } from 'node:path';
import { proxySettings } from '@tribunal/client';
import type { Config } from '@tribunal/core';
import { type Destination, destinationOf, Sandbox, type SandboxHost } from '@tribunal/targets';
import { dataFolder } from '../installation.ts';
import { type Io, say } from '../io.ts';
import { ensureBubblewrap } from './bubblewrap.ts';

/** Reads a URL, or a bare `host:port` as Temporal takes it. */
function serverAt(address: string | undefined, defaultPort?: number): Destination[] {
  const text = address?.includes('://') ? address : `tcp://${address}`;
  if (!address || !URL.canParse(text)) return [];
  const url = new URL(text);
  const { host, port } = destinationOf(url);
  return [{ host: host || 'localhost', port: url.port ? port : (defaultPort ?? port) }];
}

/** What a running service knows of itself. Its own URL is known only once it listens. */
export interface Listeners {
  temporal?: string | undefined;
  url?: string | undefined;
}

export function sandboxHost(io: Io, config: () => Config, configFile: string | null, own: Listeners = {}): SandboxHost {
  const { env, cwd } = io;
  const credentials = ['TEMPORAL_CONFIG_FILE', 'TEMPORAL_TLS_CLIENT_KEY_PATH', 'PGPASSFILE'].map((name) => env[name]);
  let bubblewrap: Promise<string> | undefined;
  return {
    bubblewrap() {
      bubblewrap ??= ensureBubblewrap(env, (line) => say(io, line)).catch((error) => {
        bubblewrap = undefined;
        throw error;
      });
      return bubblewrap;
    },
    hidden: [dataFolder(io), configFile, ...credentials].flatMap((path) => (path ? resolve(cwd, path) : [])),
    services: () => [
      ...serverAt(own.url),
      ...serverAt(config().publicUrl),
      ...serverAt(own.temporal, 7233),
      ...serverAt(env.DATABASE_URL, 5432),
    ],
    upstream: proxySettings(env),
  };
}

export const openSandbox = (io: Io, config: () => Config, configFile: string | null, own?: Listeners): Sandbox =>
  new Sandbox(() => config().sandbox, sandboxHost(io, config, configFile, own));
