// No container engine takes part. What the deployment files name is run here, as plain processes.
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { Config, milliseconds } from '../../packages/core/src/index.ts';
import { scratchFolder } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { reservedPort } from '../support/ports.ts';
import { clientOf, eventually, installation, tribunal } from '../support/service.ts';

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (path) => readFileSync(inProject(path), 'utf8');

const { services, networks } = parse(read('docker-compose.yml'), { merge: true });
const finalStage = read('Dockerfile')
  .replaceAll('\\\n', '')
  .split(/^FROM /m)
  .at(-1);
const instructions = (name) => [...finalStage.matchAll(new RegExp(`^${name} (.*)$`, 'gm'))].map(([, rest]) => rest);
const imageEnv = Object.fromEntries(instructions('ENV').map((pair) => pair.split('=')));
const healthCheck = JSON.parse(/CMD (.*)/.exec(instructions('HEALTHCHECK')[0])[1]);

/** The project's file that a service sees at a path. */
function mounted({ volumes }, path) {
  const [source, target] = volumes.map((volume) => volume.split(':')).find(([, to]) => to && path.startsWith(to));
  return inProject(source + path.slice(target.length));
}

test('every file that a service mounts, runs or reads is there', () => {
  const bound = Object.values(services).flatMap(({ volumes = [] }) => volumes.filter((one) => one.startsWith('./')));
  const files = [
    ...bound.map((volume) => inProject(volume.split(':')[0])),
    ...['temporal-schema', 'temporal-namespace'].map((name) => mounted(services[name], services[name].command[0])),
  ];
  expect(files.filter((file) => !existsSync(file))).toEqual([]);
  expect(JSON.parse(instructions('ENTRYPOINT')[0])).toEqual(Object.keys(JSON.parse(read('package.json')).bin));
});

test('the image is built from all that the package ships', () => {
  const admitted = read('.dockerignore').match(/(?<=^!).*/gm);
  const shipped = JSON.parse(read('package.json')).files.filter((path) => path !== 'dist' && !path.startsWith('!'));
  expect(admitted).toEqual(expect.arrayContaining(shipped.map((path) => path.split('/')[0])));
});

test('Tribunal is not root, and Temporal and PostgreSQL are private', () => {
  expect(instructions('USER')).toEqual(['1000:1000']);
  expect(networks.private.internal).toBe(true);
  for (const name of ['postgres', 'temporal']) expect(services[name].networks).toEqual(['private']);
  const published = Object.entries(services).flatMap(([name, { ports = [] }]) => ports.map((port) => [name, port]));
  expect(published).toEqual([
    ['temporal-ui', expect.stringMatching(/^127\.0\.0\.1:/)],
    ['api', expect.stringMatching(new RegExp(`:-127\\.0\\.0\\.1:.*:${imageEnv.PORT}$`))],
  ]);
});

test('a worker is given longer to stop than it waits for paid calls', () => {
  const { worker } = services;
  const config = Config.parse(parse(readFileSync(mounted(worker, worker.environment.TRIBUNAL_CONFIG), 'utf8')));
  expect(milliseconds(worker.stop_grace_period)).toBeGreaterThan(milliseconds(config.shutdownGrace));
});

test("the cluster has the embedded server's settings, fairness among them, and the schema of its own version", () => {
  const { temporal } = services;
  const written = parse(readFileSync(mounted(temporal, temporal.environment.DYNAMIC_CONFIG_FILE_PATH), 'utf8'));
  const settings = Object.entries(written).map(([name, [{ value }]]) => `${name}=${value}`);
  expect(settings).toContain('matching.enableFairness=true');
  expect(settings).toEqual(read('apps/cli/src/service/embedded-temporal.ts').match(/(?<=')\w+\.\w+=\w+(?=')/g));
  expect(services['temporal-schema'].image.split(':')[1]).toBe(temporal.image.split(':')[1]);
});

/** Runs the database's first-start script, and returns the service's URL as it then is on the tests' server. */
async function databaseUrl(written) {
  if (!process.env.TEST_DATABASE_URL) return undefined;
  const env = { TRIBUNAL_DATABASE_PASSWORD: 'given', TEMPORAL_DATABASE_PASSWORD: 'given' };
  expect(Object.keys(services.postgres.environment)).toEqual(expect.arrayContaining(Object.keys(env)));
  const script = mounted(services.postgres, '/docker-entrypoint-initdb.d/roles.sql');
  await execa('psql', [process.env.TEST_DATABASE_URL, '--set', 'ON_ERROR_STOP=1', '--file', script], { env });
  return Object.assign(new URL(written), { host: new URL(process.env.TEST_DATABASE_URL).host }).href;
}

test('the namespace job, the API and a worker run as they are written, and the health check tells', async () => {
  const TEMPORAL_ADDRESS = process.env.TEST_TEMPORAL_ADDRESS;
  const job = services['temporal-namespace'];
  const { stdout } = await callCommand(['doctor', '--offline'], installation({}, { ownTemporal: true }));
  const PATH = dirname(/temporal +embedded, (.*)/.exec(stdout)[1]) + delimiter + process.env.PATH;
  const runJob = () =>
    execa(job.entrypoint[0], [mounted(job, job.command[0])], { env: { ...job.environment, TEMPORAL_ADDRESS, PATH } });
  await runJob();
  await runJob();

  const filled = (value) => value.replace(/\$\{.*?\}/g, 'given');
  const DATABASE_URL = await databaseUrl(filled(services.api.environment.DATABASE_URL));
  const healthy = async (PORT) =>
    !(await execa(healthCheck[0], healthCheck.slice(1), { env: { PORT }, reject: false })).failed;
  const started = [];
  try {
    for (const service of [services.api, services.worker]) {
      const written = Object.entries({ ...imageEnv, ...service.environment }).map(([name, value]) => [
        name,
        filled(value),
      ]);
      const data = join(scratchFolder(), 'data');
      const PORT = String(await reservedPort());
      const here = {
        TRIBUNAL_DATA: data,
        XDG_CACHE_HOME: data,
        TRIBUNAL_HOST: '127.0.0.1',
        PORT,
        TEMPORAL_ADDRESS,
        DATABASE_URL,
      };
      const env = {
        ...Object.fromEntries(written),
        ...here,
        TRIBUNAL_CONFIG: mounted(service, service.environment.TRIBUNAL_CONFIG),
      };
      // Whatever stands in for the container's own value must replace one, so that no name goes untried.
      expect(Object.keys(env)).toEqual(written.map(([name]) => name));
      expect(await healthy(PORT)).toBe(false);

      const running = tribunal(service.command, { env });
      started.push(running);
      const isReady = () =>
        fetch(`http://127.0.0.1:${PORT}/readyz`).then(
          ({ ok }) => ok,
          () => false,
        );
      await eventually(() => running.child.exitCode !== null || isReady());
      expect(running.child.exitCode === null ? 'running' : running.output.stderr).toBe('running');
      // Readiness has a deadline of its own, which a busy machine can miss.
      await eventually(() => healthy(PORT));
      const me = await clientOf(`http://127.0.0.1:${PORT}`, 'given').request('GET', '/v1/me');
      expect(me.status).toBe(service === services.api ? 200 : 404);
    }
  } finally {
    for (const { child } of started) child.kill('SIGTERM');
  }
  expect((await Promise.all(started)).map(({ code }) => code)).toEqual([0, 0]);
});
