// Crashes, stops and restores. `embedded` is the default: `tribunal serve` with its own file-backed Temporal.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { hasPostgres, newDatabase } from '../support/database.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { callCommand, serveInProcess } from '../support/in-process/command.ts';
import { act, startModels } from '../support/models.ts';
import { isAlive } from '../support/processes.ts';
import { clientOf, eventually, filesTarget, installation, serve, tribunal } from '../support/service.ts';
import { withTemporal } from '../support/temporal.ts';

let models;
const running = [];
beforeAll(async () => {
  models = await startModels();
});
beforeEach(() => models.reset());
afterEach(() => Promise.all(running.splice(0).map((service) => service.stop())));
afterAll(() => models.stop());

const embedded = (more = {}) =>
  installation({ models: models.config({ attempts: 1 }), shutdownGrace: '1s', ...more }, { ownTemporal: true });
async function start(installed, options) {
  running.push(await serve(installed, options));
  return running.at(-1);
}
const buggy = () => filesTarget({ 'app.js': 'run(); // BUG one\n' });
const asked = () => models.calls.map(({ step, seat }) => [step, seat].filter(Boolean).join(' '));
const pendingActivities = (id, { port }) =>
  withTemporal(
    async (client) => (await client.workflow.getHandle(id).describe()).raw.pendingActivities.length,
    `127.0.0.1:${port}`,
  );

function held() {
  let release;
  const until = new Promise((resolve) => {
    release = resolve;
  });
  return { until, release };
}

test('after kill -9 mid-review, with the old Temporal still alive, the review finishes and no saved reply is bought again', async () => {
  const installed = embedded();
  const first = await start(installed);
  models.on('review', ({ seat }) => (seat === 'B' ? act.hang() : undefined));
  const { id } = await first.submit({ target: buggy(), fix: true });
  await eventually(async () => models.calls.length === 2 && (await pendingActivities(id, installed.temporal())) === 1);
  await first.kill();
  const orphan = installed.temporal().pid;
  expect(isAlive(orphan)).toBe(true);

  models.reset();
  const second = await start(installed);
  expect((await second.settled(id)).gate).toBe('fix-ready');
  expect(asked().sort()).toEqual(['fix', 'match', 'rejudge A', 'rejudge B', 'review B']);

  expect((await second.stop()).code).toBe(0);
  expect(isAlive(orphan)).toBe(false);
});

test('after kill -9 of the service and of Temporal while waiting, the decision still settles it, under the config it began with', async () => {
  const installed = embedded();
  const first = await start(installed);
  const { id, deadline } = await first.review({ target: buggy() });
  await first.kill();
  process.kill(installed.temporal().pid, 'SIGKILL');

  // The fixer that it seated is no longer configured, and the new policy would allow no fix at all.
  installed.configure({ models: { other: models.config({ model: 'newcomer' }).gpt }, policy: { maxFixRounds: 0 } });
  models.reset();
  const second = await start(installed);
  expect(await second.get(`/v1/reviews/${id}`)).toMatchObject({ status: 'waiting', deadline });
  await second.decide(id, 'fix');
  expect((await second.settled(id)).gate).toBe('fix-ready');
  expect(models.calls.map(({ model }) => model).sort()).toEqual(['claude-stand-in', 'gpt-stand-in', 'local-stand-in']);
});

test('with Temporal down, reads work, and starts and decisions are stored and carried out once it is back', async () => {
  const installed = embedded();
  const service = await start(installed);
  const waiting = await service.review({ target: buggy() });
  const { pid } = installed.temporal();
  process.kill(pid, 'SIGSTOP');

  const [readiness, queued, decided] = await Promise.all([
    // A busy machine can miss the deadline of the database's probe.
    eventually(() => service.request('GET', '/readyz').then((answer) => answer.body.database && answer)),
    service.request('POST', '/v1/reviews', { target: filesTarget({ 'app.js': 'fine();\n' }) }),
    service.decide(waiting.id, 'approve'),
  ]);
  expect(readiness).toMatchObject({ status: 503, body: { database: true, temporal: false } });
  expect(queued).toMatchObject({
    status: 202,
    body: { status: 'queued', reason: expect.stringContaining('Temporal is unreachable') },
  });
  expect(decided.body).toMatchObject({ decisions: [{ action: 'approve' }] });
  expect((await service.get('/v1/reviews')).items).toHaveLength(2);

  // The service notices, and starts Temporal again.
  process.kill(pid, 'SIGKILL');
  expect((await service.settled(queued.body.id)).gate).toBe('pass');
  expect((await service.settled(waiting.id)).gate).toBe('pass');
});

test('SIGTERM lets paid calls finish', async () => {
  const installed = installation({ models: models.config({ attempts: 1 }), shutdownGrace: '2m' });
  const first = await start(installed);
  const { until, release } = held();
  models.on('review', () => until);
  const { id } = await first.submit({ target: filesTarget({ 'app.js': 'fine();\n' }) });
  await eventually(() => models.calls.length === 2);
  const stopping = first.stop();
  await eventually(() =>
    fetch(`${first.url}/healthz`).then(
      () => false,
      () => true,
    ),
  );
  release();
  expect((await stopping).code).toBe(0);

  expect((await (await start(installed)).settled(id)).gate).toBe('pass');
  expect(models.calls.map(({ answered }) => answered)).toEqual([true, true]);
});

test('a backup restores tokens, ledgers and patches, and its waiting reviews go on, also without Temporal', async () => {
  const installed = embedded();
  const original = await start(installed);
  const { token } = await original.as('lead', 'approve');
  const [fixed, waiting] = [
    await original.review({ target: buggy(), fix: true }),
    await original.review({ target: buggy() }),
  ];
  const patch = await original.get(`/v1/reviews/${fixed.id}/patch`);
  await original.stop();

  models.reset();
  async function restore(restored, filter) {
    cpSync(installed.data, restored.data, { recursive: true, filter });
    const service = await start(restored);
    expect(await service.get(`/v1/reviews/${fixed.id}`)).toEqual(fixed);
    expect(await clientOf(service.url, token).get(`/v1/reviews/${fixed.id}/patch`)).toBe(patch);
    return service;
  }

  const whole = await restore(embedded(), () => true);
  await whole.decide(waiting.id, 'approve');
  expect((await whole.settled(waiting.id)).gate).toBe('pass');

  // The run's own Temporal has never heard of these reviews.
  const storeAlone = await restore(
    installation({ models: models.config({ attempts: 1 }) }),
    (path) => !path.includes('temporal'),
  );
  await eventually(async () => (await storeAlone.get(`/v1/reviews/${waiting.id}`)).gate === 'incomplete');
  expect((await storeAlone.settled((await storeAlone.decide(waiting.id, 'retry')).body.id)).gate).toBe('waiting');
  expect(models.calls).toEqual([]);
});

test('with no service, a command runs one itself, a second joins it, and takes over when the first has gone', async () => {
  const installed = embedded();
  const [quick, slow] = [held(), held()];
  models.on('review', ({ prompt }) => (prompt.includes('First plan') ? quick.until : slow.until));
  const first = tribunal(['review', '--text', 'First plan.'], installed);
  await eventually(() => models.calls.length === 2);
  const { pid } = installed.temporal();
  const second = tribunal(['review', '--text', 'Second plan.', '--format', 'json'], installed);
  await eventually(() => models.calls.length === 4);
  expect(installed.temporal().pid).toBe(pid);
  expect(await tribunal(['serve', '--port', '0'], installed)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('already running'),
  });

  const withConfig = (text) => {
    const file = join(writeFiles(scratchFolder(), { 'other.yml': text }), 'other.yml');
    return callCommand(['--config', file, 'review', '--text', 'First plan.', '--no-wait'], installed);
  };
  const config = readFileSync(installed.env.TRIBUNAL_CONFIG, 'utf8');
  expect(await withConfig('policy: { blockAt: MEDIUM }')).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/runs with .*config.yml, and would not use .*other.yml/),
  });
  expect((await withConfig(config)).stdout).toMatch(/rv-\w+/);

  quick.release();
  expect((await first).code).toBe(0);
  expect(isAlive(pid)).toBe(false);
  slow.release();
  const { code, json } = await second;
  expect([code, existsSync(join(installed.data, 'temporal.json'))]).toEqual([0, false]);
  expect((await tribunal(['show', json.id], installed)).stdout).toContain('VERDICT: APPROVED');
});

test('a data folder that was made beforehand is closed to other users', async () => {
  const installed = installation({});
  mkdirSync(installed.data);
  chmodSync(installed.data, 0o755);
  expect((await callCommand(['list'], installed)).code).toBe(0);
  expect(statSync(installed.data).mode & 0o777).toBe(0o700);
});

test('the admin token is generated at the first start, and kept', async () => {
  const installed = installation({}, { env: { TRIBUNAL_ADMIN_TOKEN: '' } });
  const tokens = [];
  for (const _ of [1, 2]) {
    const service = await serveInProcess(installed);
    running.push(service);
    tokens.push(readFileSync(join(installed.data, 'admin-token'), 'utf8').trim());
    expect((await service.cli(['list'], { env: { TRIBUNAL_TOKEN: tokens[0] } })).code).toBe(0);
    const { stdout, stderr } = await service.stop();
    expect(stdout + stderr).not.toContain(tokens[0]);
  }
  expect(tokens[1]).toBe(tokens[0]);
});

test('with no conda, the Temporal CLI is downloaded into the cache, and a failed download says what to do', async () => {
  const real = /ok +temporal +embedded, (.*)/.exec((await callCommand(['doctor', '--offline'], embedded())).stdout)[1];
  const source = writeFiles(scratchFolder(), { temporal: `#!/bin/sh\nexec "${real}" "$@"\n` });
  execFileSync('chmod', ['+x', join(source, 'temporal')]);
  const archive = execFileSync('tar', ['-czf', '-', '-C', source, 'temporal']);
  const mirror = createServer((request, response) =>
    request.url === '/cli' ? response.end(archive) : response.writeHead(404).end(),
  );
  await new Promise((listening) => mirror.listen(0, '127.0.0.1', listening));

  const [path, home] = [scratchFolder(), scratchFolder()];
  for (const name of ['git', 'tar', 'gzip'])
    symlinkSync(execFileSync('which', [name]).toString().trim(), join(path, name));
  const bare = { ...embedded().env, PATH: path, HOME: home, XDG_CACHE_HOME: home, TRIBUNAL_TEMPORAL_BIN: '' };
  const reviewFrom = (url) =>
    tribunal(['review', '--text', 'A plan.'], {
      env: { ...bare, TRIBUNAL_TEMPORAL_DOWNLOAD: `http://127.0.0.1:${mirror.address().port}${url}` },
    });
  try {
    expect(await reviewFrom('/gone')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/answered 404.*TRIBUNAL_TEMPORAL_BIN/),
    });
    expect((await reviewFrom('/cli')).code).toBe(0);
    expect((await tribunal(['doctor', '--offline'], { env: bare })).stdout).toContain(
      `embedded, ${home}/tribunal/temporal`,
    );
  } finally {
    mirror.close();
  }
});

(hasPostgres ? test : test.skip)('a pg_dump restores into an empty database, beside a new Temporal', async () => {
  const on = (DATABASE_URL) =>
    installation({ models: models.config(), shutdownGrace: '1s' }, { env: { DATABASE_URL } });
  const [source, empty] = [await newDatabase(), await newDatabase()];
  // Its workflows never reach the run's Temporal.
  const original = await serveInProcess(on(source));
  running.push(original);
  const fixed = await original.review({ target: buggy(), fix: true });
  const patch = await original.get(`/v1/reviews/${fixed.id}/patch`);
  execFileSync('psql', ['--quiet', '--set', 'ON_ERROR_STOP=1', empty], { input: execFileSync('pg_dump', [source]) });
  await original.stop();

  const restored = await start(on(empty));
  expect([await restored.get(`/v1/reviews/${fixed.id}`), await restored.get(`/v1/reviews/${fixed.id}/patch`)]).toEqual([
    fixed,
    patch,
  ]);
  expect((await restored.review({ target: buggy() })).gate).toBe('waiting');
});
