import { loadClientConfigProfile, toClientOptions } from '@temporalio/envconfig';
import { proxySettings } from '@tribunal/client';
import { messageOf, Refusal } from '@tribunal/core';
import { Store } from '@tribunal/store';
import { EnvHttpProxyAgent, setGlobalDispatcher } from 'undici';
import type { DataFolder } from './data-folder.ts';

export type TemporalTarget = Required<Pick<ReturnType<typeof toClientOptions>, 'connectionOptions' | 'namespace'>>;

/** Compose files and charts leave variables empty, and mounted secrets end in a newline. Temporal takes both as given. */
function temporalVariables(env: NodeJS.ProcessEnv): Record<string, string> {
  const trimmed = Object.entries(env).map(([name, value = '']) => [name, value.trim()]);
  return Object.fromEntries(trimmed.filter(([, value]) => value !== ''));
}

/** The cluster that Temporal's own variables name; null if they name none, so that the embedded server is used. */
export function externalTemporal(env: NodeJS.ProcessEnv): TemporalTarget | null {
  const variables = temporalVariables(env);
  if (!variables.TEMPORAL_ADDRESS && !variables.TEMPORAL_PROFILE && !variables.TEMPORAL_CONFIG_FILE) {
    // Credentials mean that a cluster was intended, and its reviews must not end up in a local file instead.
    const stray = Object.keys(variables).find((name) => /^TEMPORAL_(API_KEY$|TLS_)/.test(name));
    if (stray) throw new Refusal('invalid', `${stray} is set, but TEMPORAL_ADDRESS is not. Set both, or neither.`);
    return null;
  }
  try {
    const profile = loadClientConfigProfile({ overrideEnvVars: variables });
    if (!profile.tls?.clientCert !== !profile.tls?.clientKey) {
      throw new Error('a client certificate and its key go together. Set both, or neither.');
    }
    const { connectionOptions, namespace } = toClientOptions(profile);
    return { connectionOptions, namespace: namespace || 'default' };
  } catch (error) {
    throw new Refusal('invalid', `The TEMPORAL_* settings cannot be used: ${messageOf(error)}`);
  }
}

const certificateAdvice =
  "Unlike psql, Tribunal checks the server's certificate with sslmode=require too. Name its authority with " +
  'sslrootcert=FILE in DATABASE_URL, or use sslmode=no-verify.';

export async function openStore({ DATABASE_URL: url }: NodeJS.ProcessEnv, folder: DataFolder): Promise<Store> {
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    throw new Refusal(
      'invalid',
      'DATABASE_URL must begin with postgres://. Unset it to use SQLite in the data folder.',
    );
  }
  return Store.open(url ? { url } : { file: folder.database }).catch((error) => {
    const advice = /CERT|UNABLE_TO_VERIFY/.test(error?.code) ? `. ${certificateAdvice}` : '';
    throw new Refusal(
      'unavailable',
      `The database ${url ? 'at DATABASE_URL' : folder.database} cannot be opened: ${messageOf(error)}${advice}`,
    );
  });
}

/** Every call that goes out has a deadline of its own, and a model may think in silence for longer than undici waits. */
export function useProxies(env: NodeJS.ProcessEnv): void {
  setGlobalDispatcher(new EnvHttpProxyAgent({ ...proxySettings(env), headersTimeout: 0, bodyTimeout: 0 }));
}
