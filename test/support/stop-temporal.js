import { rmSync } from 'node:fs';
import { warnOfMissingSandbox } from './find-sandbox.js';
import { recordHistories } from './record-histories.js';

export default async function stopTemporal() {
  const { host, exited, root } = globalThis.temporalHost;
  if (process.env.RECORD_HISTORIES)
    await recordHistories(process.env.TEST_TEMPORAL_ADDRESS, process.env.RECORD_HISTORIES);
  host.kill('SIGTERM');
  await exited;
  rmSync(root, { recursive: true, force: true });
  warnOfMissingSandbox();
}
