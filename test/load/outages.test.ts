import { mkdtempSync, rmSync } from 'node:fs';
import { afterAll, expect, test } from '@jest/globals';
import { busyService, scratchFoldersIn } from '../support/leftovers.ts';
import { setDiskFull } from '../support/processes.ts';
import { describeInSandbox, sandboxKind } from '../support/sandbox.ts';
import { eventually, filesTarget, installation, serve } from '../support/service.ts';
import { useService } from '../support/stage.ts';

const { models, service } = useService();
const started = [];
// Short, since a socket's path must be.
const TMPDIR = mkdtempSync('/tmp/outages-');
afterAll(async () => {
  await Promise.all(started.map((one) => one.kill()));
  rmSync(TMPDIR, { recursive: true, force: true });
});

test("a kill -9 ends checks and seats, and the next start removes their folders, but no live service's", async () => {
  const start = async (starting) => started[started.push(await starting) - 1];
  const restart = () => start(serve(installation({}, { env: { TMPDIR } }), { role: 'api', ready: false }));
  const confined = await start(busyService(models, sandboxKind, { TMPDIR }));
  const live = scratchFoldersIn(TMPDIR);
  const unconfined = await start(busyService(models, 'none', { TMPDIR }));

  await unconfined.kill();
  await eventually(() => unconfined.sleepers() === 0);
  const sweeping = await restart();
  await eventually(() => scratchFoldersIn(TMPDIR).length <= live.length);
  expect([scratchFoldersIn(TMPDIR), confined.sleepers()]).toEqual([live, 2]);

  await sweeping.kill();
  await confined.kill();
  await eventually(() => confined.sleepers() === 0);
  expect(scratchFoldersIn(TMPDIR)).not.toEqual([]);
  await restart();
  await eventually(() => scratchFoldersIn(TMPDIR).length === 0);
});

// A machine that has the sandbox has prlimit.
describeInSandbox('while the database cannot be written', () => {
  test('the service is not ready, writes get 503, reads work, and replies are held and not bought again', async () => {
    const readiness = async () => (await service.request('GET', '/readyz')).body;
    const held = [];
    models.on('review', () => new Promise((answer) => held.push(answer)));
    const { id } = await service.submit({ target: filesTarget({ 'app.js': 'fine();\n' }) });
    await eventually(() => held.length === 2);

    setDiskFull(service.pid, true);
    // A busy machine can miss the deadline of Temporal's probe.
    const probed = await eventually(() => readiness().then((parts) => parts.temporal && parts));
    expect(probed).toMatchObject({ ready: false, database: false });
    for (const answer of held) answer();
    const refused = await service.request('POST', '/v1/reviews', { target: filesTarget({ 'app.js': 'more();\n' }) });
    expect(refused.body).toMatchObject({ status: 503, detail: expect.stringContaining('cannot be written') });
    // Longer than a fault that is taken for Tribunal's own is tried.
    expect(await service.get(`/v1/reviews/${id}?wait=3`)).toMatchObject({ status: 'running' });

    setDiskFull(service.pid, false);
    expect(await service.settled(id)).toMatchObject({ gate: 'pass', usage: { calls: 2 } });
    expect(models.calls).toHaveLength(2);
    await eventually(async () => (await readiness()).ready);
  });
});
