import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findSandbox } from './find-sandbox.js';
import { buildProduct } from './in-process/build.js';

const bin = fileURLToPath(new URL('../../bin/tribunal.js', import.meta.url));

/** One real Temporal server for the whole run. An idle `tribunal serve` installs and hosts it, as it would for a user. */
export default async function startTemporal() {
  const root = mkdtempSync(join(tmpdir(), 'tribunal-test-'));
  const config = join(root, 'empty.yml');
  writeFileSync(config, '');
  process.env.TEST_PRODUCT = await buildProduct(root);
  const { PATH, HOME, XDG_CACHE_HOME, TRIBUNAL_TEMPORAL_BIN } = process.env;
  const proxies = Object.entries(process.env).filter(([name]) => /proxy|ssl|cert|conda|mamba/i.test(name));
  const env = { ...Object.fromEntries(proxies), PATH, HOME, XDG_CACHE_HOME, TRIBUNAL_TEMPORAL_BIN };
  findSandbox(bin, { ...env, TRIBUNAL_DATA: join(root, 'doctor'), TRIBUNAL_CONFIG: config });
  const host = spawn(process.execPath, [bin, 'serve', '--port', '0'], {
    env: { ...env, TRIBUNAL_DATA: join(root, 'host'), TRIBUNAL_CONFIG: config, TRIBUNAL_LOG_LEVEL: 'error' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  // A run that crashes has no teardown.
  process.once('exit', () => host.kill('SIGTERM'));
  const exited = once(host, 'exit');
  await Promise.race([once(host.stdout, 'data'), exited]);
  if (host.exitCode !== null) throw new Error('Temporal could not be started for the tests.');

  const { port } = JSON.parse(readFileSync(join(root, 'host', 'temporal.json'), 'utf8'));
  process.env.TEST_TEMPORAL_ADDRESS = `127.0.0.1:${port}`;
  process.env.TEST_ROOT = root;
  globalThis.temporalHost = { host, exited, root };
  if (!process.env.TEST_DATABASE_URL)
    console.warn('\nTEST_DATABASE_URL is not set, so nothing is tested on PostgreSQL.');
}
