import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { openLedger } from '../../packages/core/src/index.ts';
import { checkRevision, Shell, Workspaces } from '../../packages/targets/src/index.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { commandLines } from '../support/processes.ts';
import { describeInSandbox, sandboxWith } from '../support/sandbox.ts';
import { eventually, filesTarget, installation } from '../support/service.ts';
import { specOf } from '../support/spec.ts';
import { useService } from '../support/stage.ts';

const megabyte = 1024 * 1024;
const check = { name: 'check', command: ['node', 'check.cjs'] };

function run(script, settings = {}, timeout = '1m') {
  const folder = writeFiles(scratchFolder(), { 'check.cjs': script });
  return sandboxWith(settings).run({ command: check.command, folder, network: false }, timeout);
}

describeInSandbox('a check in bubblewrap', () => {
  const daemon = (seconds) =>
    `require('node:child_process').spawn('sleep', ['${seconds}'], { detached: true, stdio: 'ignore' })`;

  test('that loops for ever is ended at its timeout, with everything it started', async () => {
    const result = await run(`${daemon(987_001)}; for (;;);`, {}, '2s');
    expect(result).toMatchObject({ status: 'failed', output: expect.stringContaining('timed out after 2s') });
    await eventually(() => !commandLines().includes('sleep 987001'));
  });

  test('that passes leaves nothing running', async () => {
    expect((await run(`${daemon(987_002)}.unref()`)).status).toBe('passed');
    await eventually(() => !commandLines().includes('sleep 987002'));
  });

  test('that floods its output is stopped, and only its start and end are kept', async () => {
    const { status, output } = await run("require('node:child_process').spawn('yes', { stdio: 'inherit' })", {
      outputBytes: 1_000_000,
    });
    expect([status, output.length < 9_000, output]).toEqual([
      'failed',
      true,
      expect.stringContaining('printed more than 1000000 bytes'),
    ]);
  });

  test('that starts too many processes is stopped', async () => {
    const { output } = await run(`for (let n = 0; n < 40; n++) ${daemon(987_003)};`, { processes: 20 });
    expect(output).toContain('more than 20 processes');
  });

  test('that takes too much memory fails', async () => {
    const { status, output } = await run(
      'const held = []; for (let n = 0; n < 20; n++) held.push(Buffer.alloc(1e8, 1));',
      { memoryBytes: 600 * megabyte },
    );
    expect([status, output]).toEqual(['failed', expect.stringMatching(/allocation failed|memory/i)]);
  });

  test('that fills the disk is stopped, however much came free before, and has no result, since others fill it too', async () => {
    const folder = writeFiles(scratchFolder(), {
      ballast: Buffer.alloc(200 * megabyte, 1),
      'check.cjs': `
        const fs = require('node:fs');
        fs.rmSync('ballast');
        let n = 0;
        // It never holds as much as it gave back, and begins again in case nobody was watching.
        setInterval(() => (n++ % 150 ? fs.appendFileSync('part', Buffer.alloc(1e6, 1)) : fs.writeFileSync('part', '')), 50);`,
    });
    const sandbox = sandboxWith({ diskBytes: 10 * megabyte });
    expect(await sandbox.run({ command: check.command, folder, network: false }, '1m')).toEqual({
      status: 'unavailable',
      output: expect.stringContaining('the disk filled by more than'),
    });
  });

  test("sees none of the service's files, whatever mount leads to them", async () => {
    const real = writeFiles(scratchFolder(), { tool: 'tool', 'config.yml': 'config', 'data/admin-token': 'token' });
    const link = join(scratchFolder(), 'link');
    symlinkSync(real, link);
    const hidden = [join(real, 'data'), join(real, 'config.yml')];
    const seen = async (mount, through) => {
      const command = ['sh', '-c', 'cd "$0" && cat tool config.yml data/admin-token; exit 1', through];
      const job = {
        command: ['sh', '-c', '"$@" 2>/dev/null; echo .; exit 1', 'sh', ...command],
        folder: scratchFolder(),
      };
      return (await sandboxWith({ mounts: [mount] }, { hidden }).run(job, '1m')).output.trim();
    };
    expect(await seen(real, real)).toBe('tool.');
    expect(await seen(link, link)).toBe('tool.');
    expect(await seen(`${real}/data/..`, real)).toBe('tool.');
    expect(await seen(join(real, 'data/admin-token'), real)).toBe('.');
  });

  test('can keep in memory-backed folders only as much as it may hold in memory', async () => {
    const script = `
      const fs = require('node:fs');
      const room = (folder) => {
        try { fs.writeFileSync(folder + '/file', ''); } catch { return 0; }
        const { blocks, bsize } = fs.statfsSync(folder);
        return blocks * bsize / ${megabyte};
      };
      console.log(['/tmp', '/dev/shm', '/dev'].map(room).join());
      process.exit(1);`;
    expect((await run(script, { memoryBytes: 600 * megabyte })).output.trim()).toBe('600,600,0');
  });
});

describeInSandbox('a check of a review', () => {
  const setup = { command: check.command, network: true };
  const { models, service, installed } = useService(
    () => ({
      policy: { checks: [check], fixRounds: 1 },
      projects: { online: { policy: { checks: [{ name: 'check', command: ['true'] }], setup } } },
    }),
    { env: { ANTHROPIC_API_KEY: 'the-service-key-0123456789' } },
  );
  async function inReview(script, project = 'default') {
    // Without a fix there is no second run.
    models.on('fix', () => ({ workUnits: [] }));
    const target = filesTarget({ 'app.js': 'run(); // BUG one\n', 'check.cjs': script });
    return (await service.review({ project, fix: true, target })).checks[0];
  }

  test("that looks for the service's keys and files finds none, and can write only to its copy", async () => {
    const outside = join(scratchFolder(), 'escaped');
    const { output } = await inReview(`
      const fs = require('node:fs');
      const tried = (deed) => { try { return deed(); } catch { return false; } };
      const environments = fs.readdirSync('/proc').map((pid) => tried(() => fs.readFileSync('/proc/' + pid + '/environ', 'utf8')));
      console.log(JSON.stringify({
        keys: /API_KEY|TRIBUNAL_|TEMPORAL_/.test(environments.join() + JSON.stringify(process.env)),
        files: ${JSON.stringify([installed.data, installed.env.TRIBUNAL_CONFIG])}.some((path) => fs.existsSync(path)),
        wroteOutside: [${JSON.stringify(outside)}, '/escaped'].some((path) => tried(() => (fs.writeFileSync(path, ''), true))),
        wroteCopy: tried(() => (fs.writeFileSync('scratch', ''), true)),
      }));
      process.exit(1);`);
    expect(JSON.parse(output)).toEqual({ keys: false, files: false, wroteOutside: false, wroteCopy: true });
    expect(existsSync(outside)).toBe(false);
  });

  test('has no network, and a setup that has one reaches neither the service nor Temporal', async () => {
    const script = `fetch('${service.url}/healthz').then(() => process.exit(0), () => process.exit(1));`;
    expect((await inReview(script)).status).toBe('failed');

    const hosts = [new URL(service.url).host, process.env.TEST_TEMPORAL_ADDRESS];
    const { output } = await inReview(
      `const connects = (socket) => new Promise((done) => socket.on('connect', () => done(true)).on('error', () => done(false)));
      const tunnels = (path) => new Promise((done) =>
        require('node:http').request(process.env.HTTPS_PROXY, { method: 'CONNECT', path }).on('connect', (answer) => done(answer.statusCode)).end());
      Promise.all(${JSON.stringify(hosts)}.flatMap((host) => [connects(require('node:net').connect(host.split(':')[1], '127.0.0.1')), tunnels(host)]))
        .then((results) => { console.log(results.join()); process.exit(1); });`,
      'online',
    );
    expect(output).toContain('false,403,false,403');
    for (const host of hosts) expect(output).toContain(`refused ${host}: it is Tribunal's own`);
  });
});

test('with no sandbox available checks refuse to run, which fails the review, and doctor says so', async () => {
  const sandbox = { kind: 'wrapper', wrapper: ['no-such-runner'] };
  const bench = {
    workspaces: new Workspaces(sandboxWith(sandbox)),
    redact: async (value) => value,
    spec: specOf({ policy: { checks: [{ ...check, required: true }] } }),
  };
  const { failures } = await checkRevision(bench, openLedger('head', { files: [] }));
  expect(failures).toEqual([expect.stringContaining('set sandbox: none')]);

  const installed = installation({ policy: { checks: [check] }, sandbox });
  expect((await callCommand(['doctor', '--offline'], installed)).stdout).toMatch(/FAIL +sandbox +checks refuse to run/);
});

test("a seat's command does not run on a worker that has no sandbox, wherever its review began", async () => {
  const mark = join(scratchFolder(), 'mark');
  const workspaces = new Workspaces(sandboxWith('none'), async () => {});
  const shell = new Shell(workspaces, { signal: new AbortController().signal }, { runs: 1, runTimeout: '1m' });
  const result = await shell.run(`touch '${mark}'`, 'head');
  await shell.close();
  expect(result).toMatchObject({ status: 'unavailable', output: 'the config has sandbox: none.' });
  expect(existsSync(mark)).toBe(false);
});

test("the operator's own wrapper runs each check", async () => {
  const folder = writeFiles(scratchFolder(), { 'wrap.sh': 'cd "$1"; export WRAPPED="$1 $2"; shift 2; exec "$@"\n' });
  const wrapper = ['sh', join(folder, 'wrap.sh'), '{dir}', '{network}'];
  const script = "process.exit(process.env.WRAPPED === process.env.HOME + ' none' ? 0 : 1);";
  expect(await run(script, { kind: 'wrapper', wrapper })).toEqual({ status: 'passed', output: '' });
});
