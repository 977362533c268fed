import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder, writeFiles } from './support/files.ts';
import { startModels } from './support/models.ts';
import { commandLines } from './support/processes.ts';
import { describeInSandbox } from './support/sandbox.ts';
import { eventually, filesTarget, installation, serve, tribunal } from './support/service.ts';
import { useService } from './support/stage.ts';

const withCheck = (script) => filesTarget({ 'app.js': 'run(); // BUG one\n', 'check.cjs': script });
const check = { name: 'check', command: ['node', 'check.cjs'] };

describeInSandbox('a check in bubblewrap', () => {
  const key = 'the-service-key-0123456789';
  const { models, service, installed } = useService(
    () => ({
      sandbox: { processes: 20, memoryBytes: 600 * 1024 * 1024, outputBytes: 1_000_000 },
      // Without a fix there is no second run, so each test waits out its check once.
      policy: { checks: [check], fixRounds: 1 },
      projects: {
        hasty: { policy: { checks: [{ ...check, timeout: '2s' }] } },
        online: {
          policy: { checks: [{ name: 'check', command: ['true'] }], setup: { command: check.command, network: true } },
        },
      },
    }),
    { env: { ANTHROPIC_API_KEY: key } },
  );
  async function run(script, project = 'default') {
    models.on('fix', () => ({ workUnits: [] }));
    return (await service.review({ project, fix: true, target: withCheck(script) })).checks[0];
  }
  const daemon = (seconds) =>
    `require('node:child_process').spawn('sleep', ['${seconds}'], { detached: true, stdio: 'ignore' })`;

  test('that loops for ever is ended at its timeout, with everything it started', async () => {
    const result = await run(`${daemon(987_001)}; for (;;);`, 'hasty');
    expect(result).toMatchObject({ status: 'failed', output: expect.stringContaining('timed out after 2s') });
    await eventually(() => !commandLines().includes('sleep 987001'));
  });

  test('that passes leaves nothing running', async () => {
    expect((await run(`${daemon(987_002)}.unref()`)).status).toBe('passed');
    await eventually(() => !commandLines().includes('sleep 987002'));
  });

  test('that floods its output is stopped, and only the end is kept', async () => {
    const { status, output } = await run("require('node:child_process').spawn('yes', { stdio: 'inherit' })");
    expect([status, output.length < 7_000, output]).toEqual([
      'failed',
      true,
      expect.stringContaining('printed more than 1000000 bytes'),
    ]);
  });

  test('that starts too many processes is stopped', async () => {
    expect((await run(`for (let n = 0; n < 40; n++) ${daemon(987_003)};`)).output).toContain('more than 20 processes');
  });

  test('that takes too much memory fails', async () => {
    const { status, output } = await run(
      'const held = []; for (let n = 0; n < 20; n++) held.push(Buffer.alloc(1e8, 1));',
    );
    expect([status, output]).toEqual(['failed', expect.stringMatching(/allocation failed|memory/i)]);
  });

  test("that looks for the service's keys and files finds none, and can write only to its copy", async () => {
    const outside = join(scratchFolder(), 'escaped');
    const { output } = await run(`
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

  test("has no network, not even to the service's own port; setup has one only if the operator allows it", async () => {
    const script = `fetch('${service.url}/healthz').then(() => process.exit(0), () => process.exit(1));`;
    expect((await run(script)).status).toBe('failed');
    expect((await run(script, 'online')).status).toBe('passed');
  });
});

async function withSandbox(sandbox, use) {
  const models = await startModels();
  const installed = installation({ models: models.config(), policy: { checks: [check] }, sandbox });
  const service = await serve(installed);
  try {
    await use(
      await service.review({
        fix: true,
        target: withCheck("process.exit(process.env.WRAPPED?.endsWith(' none') ? 0 : 1);"),
      }),
      installed,
    );
  } finally {
    await Promise.all([service.stop(), models.stop()]);
  }
}

test('with no sandbox available checks refuse to run, and doctor says so', () =>
  withSandbox({ kind: 'wrapper', wrapper: ['no-such-runner'] }, async (review, installed) => {
    expect(review).toMatchObject({ verdict: 'INCOMPLETE', reason: expect.stringContaining('set sandbox: none') });
    expect((await tribunal(['doctor'], installed)).stdout).toMatch(/FAIL +sandbox +checks refuse to run/);
  }));

test("the operator's own wrapper runs each check", () => {
  const folder = writeFiles(scratchFolder(), { 'wrap.sh': 'cd "$1"; export WRAPPED="$1 $2"; shift 2; exec "$@"\n' });
  return withSandbox(
    { kind: 'wrapper', wrapper: ['sh', join(folder, 'wrap.sh'), '{dir}', '{network}'] },
    async (review) => {
      expect(review).toMatchObject({ gate: 'fix-ready', checks: [{ status: 'passed' }, { status: 'passed' }] });
    },
  );
});
