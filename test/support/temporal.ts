import { Client, Connection } from '@temporalio/client';

/** Lends `use` Temporal's own client, as an operator's tools would have it. */
export async function withTemporal(use, address = process.env.TEST_TEMPORAL_ADDRESS) {
  const connection = await Connection.connect({ address });
  try {
    return await use(new Client({ connection }));
  } finally {
    await connection.close();
  }
}
