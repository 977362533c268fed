import { rmSync } from 'node:fs';

export default async function stopTemporal() {
  const { host, exited, root } = globalThis.temporalHost;
  host.kill('SIGTERM');
  await exited;
  rmSync(root, { recursive: true, force: true });
}
