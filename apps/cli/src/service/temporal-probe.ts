import { Connection } from '@temporalio/client';
import { externalTemporal } from './connections.ts';
import { findTemporalCli } from './temporal-cli.ts';

/** The status code in gRPC. */
const deadlineExceeded = 4;

/** Says which Temporal the service would use, or throws what is wrong with it. */
export async function temporalProbe(env: NodeJS.ProcessEnv): Promise<string> {
  const external = externalTemporal(env);
  if (!external) return `embedded, ${(await findTemporalCli(env)) ?? 'to be installed at the first start'}`;
  const { connectionOptions, namespace } = external;
  // The client's own retries would bury the cause, such as an untrusted certificate, under a missed deadline.
  const connection = Connection.lazy({ ...connectionOptions, interceptors: [] });
  const ask = () =>
    connection.withDeadline(Date.now() + 5_000, () => connection.workflowService.describeNamespace({ namespace }));
  try {
    // Only silence gets a second chance, since a stall of this machine looks the same.
    await ask().catch((error) => (error?.code === deadlineExceeded ? ask() : Promise.reject(error)));
    return `${connectionOptions.address}, namespace ${namespace}`;
  } finally {
    await connection.close();
  }
}
