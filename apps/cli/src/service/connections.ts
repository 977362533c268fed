import { loadClientConnectConfig } from '@temporalio/envconfig';
import { messageOf, Refusal } from '@tribunal/core';
import { Store } from '@tribunal/store';
import type { DataFolder } from './data-folder.ts';

export type TemporalTarget = Required<
  Pick<ReturnType<typeof loadClientConnectConfig>, 'connectionOptions' | 'namespace'>
>;

/** The cluster that Temporal's own variables name; null if they name none, so that the embedded server is used. */
export function externalTemporal(env: NodeJS.ProcessEnv): TemporalTarget | null {
  if (!env.TEMPORAL_ADDRESS && !env.TEMPORAL_PROFILE && !env.TEMPORAL_CONFIG_FILE) return null;
  try {
    const { connectionOptions, namespace } = loadClientConnectConfig({
      overrideEnvVars: env as Record<string, string>,
    });
    return { connectionOptions, namespace: namespace || 'default' };
  } catch (error) {
    throw new Refusal('invalid', `The TEMPORAL_* settings cannot be used: ${messageOf(error)}`);
  }
}

export async function openStore({ DATABASE_URL: url }: NodeJS.ProcessEnv, folder: DataFolder): Promise<Store> {
  if (url && !/^postgres(ql)?:\/\//.test(url)) {
    throw new Refusal(
      'invalid',
      'DATABASE_URL must begin with postgres://. Unset it to use SQLite in the data folder.',
    );
  }
  return Store.open(url ? { url } : { file: folder.database }).catch((error) => {
    throw new Refusal(
      'unavailable',
      `The database ${url ? 'at DATABASE_URL' : folder.database} cannot be opened: ${messageOf(error)}`,
    );
  });
}
