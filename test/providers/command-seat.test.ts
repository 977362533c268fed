import { chmodSync, existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { repository, scratchFolder, writeFiles } from '../support/files.ts';
import { commandLines } from '../support/processes.ts';
import { describeInSandbox, sandboxKind } from '../support/sandbox.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { withTemporal } from '../support/temporal.ts';

// It reports what it was given to its `baseUrl`, tries what that answers with, and behaves as its second argument says.
const program = `#!/usr/bin/env node
const fs = require('node:fs');
const [name, behaviour, ...rest] = process.argv.slice(2);
const prompt = fs.readFileSync(0, 'utf8');
const tell = (seen) => fetch(process.env.TRIBUNAL_BASE_URL + '/' + name, { method: 'POST', body: JSON.stringify(seen) });
const works = (deed) => Promise.resolve().then(deed).then(() => true, () => false);
const connect = (port) => require('node:events').once(require('node:net').connect(port, '127.0.0.1'), 'connect');
(async () => {
  if (behaviour === 'hang') require('node:child_process').spawn('sleep', ['987004']);
  const seen = { prompt, rest, env: process.env, cwd: process.cwd(), files: fs.readdirSync('.') };
  const { paths = [], ports = [] } = await (await tell(seen)).json();
  const read = await Promise.all(paths.map((path) => works(() => fs.readFileSync(path).readUInt8())));
  const reached = await Promise.all(ports.map((port) => works(() => connect(port))));
  await tell({ ...seen, read, reached, wrote: await works(() => fs.writeFileSync(__dirname + '/' + name, '')) });
  if (behaviour === 'hang') return;
  if (behaviour === 'vandal') fs.writeFileSync('app.js', 'vandalised');
  console.log(JSON.stringify({ findings: [], cleared: [], inspected: ['app.js'] }));
  if (behaviour === 'crash') console.error('out of credit for', process.env.LOGIN);
  process.exit(behaviour === 'crash' ? 7 : 0);
})();
`;
const folder = writeFiles(scratchFolder(), { 'seat.cjs': program });

// Laid out as npm installs a command.
const prefix = writeFiles(scratchFolder(), {
  'bin/other': '',
  'lib/node_modules/agent/cli.js': "#!/usr/bin/env node\nrequire('seat');\n",
  'lib/node_modules/seat/index.js': program,
});
chmodSync(join(prefix, 'lib/node_modules/agent/cli.js'), 0o755);
symlinkSync('../lib/node_modules/agent/cli.js', join(prefix, 'bin/agent'));
const elsewhere = writeFiles(scratchFolder(), { 'mounted/settings': 'x', private: 'x' });

const reports = {};
const toTry = {};
const recorder = createServer(async (request, response) => {
  reports[request.url.slice(1)] = JSON.parse(Buffer.concat(await request.toArray()));
  response.end(JSON.stringify(toTry));
});
await new Promise((listening) => recorder.listen(0, '127.0.0.1', listening));
afterAll(() => recorder.close().closeAllConnections());
const baseUrl = `http://127.0.0.1:${recorder.address().port}`;

const login = 'a-login-written-in-the-config';
const seat = (name, behaviour, more = {}) => ({
  provider: 'command',
  command: [process.execPath, join(folder, 'seat.cjs'), name, behaviour, '$(touch pwned); *'],
  baseUrl,
  attempts: 1,
  ...more,
});

const { service, installed } = useService(
  (stand) => {
    const programs = {
      plain: seat('plain', 'answer', { env: { MODE: 'review' }, passEnv: ['WANTED'] }),
      trusted: seat('trusted', 'answer', { sandbox: 'none' }),
      agent: seat('agent', '', { command: ['agent', 'agent'], mounts: ['.', join(elsewhere, 'mounted')] }),
      copy: seat('copy', 'vandal', { workspace: 'snapshot' }),
      crash: seat('crash', 'crash', { env: { LOGIN: login } }),
      hang: seat('hang', 'hang'),
      absent: { provider: 'command', command: ['no-such-program'] },
    };
    const projects = Object.keys(programs).map((name) => [name, { seats: { reviewers: [name, 'gpt'] } }]);
    return {
      sandbox: sandboxKind,
      models: { gpt: stand.config().gpt, ...programs },
      projects: { ...Object.fromEntries(projects), twice: { seats: { reviewers: ['plain', 'plain'] } } },
    };
  },
  { env: { WANTED: 'yes', ANTHROPIC_API_KEY: 'must-not-be-passed', PATH: `${prefix}/bin:${process.env.PATH}` } },
);

const clean = () => filesTarget({ 'app.js': 'fine();\n' });

test('a program gets the prompt on standard input, no shell, an empty folder and only the environment it is given', async () => {
  expect((await service.review({ project: 'plain', target: clean() })).gate).toBe('pass');
  const { prompt, rest, env, files, cwd } = reports.plain;
  expect(prompt).toMatch(/the schema "review"[\s\S]*1\+\|fine\(\);/);
  const given = Object.entries(env).filter(([name]) => !/^(PATH|HOME|PWD|JAVA_TOOL_OPTIONS|.*_PROXY)$/i.test(name));
  expect({ rest, env: Object.fromEntries(given), files }).toEqual({
    rest: ['$(touch pwned); *'],
    env: { MODE: 'review', WANTED: 'yes', TRIBUNAL_BASE_URL: baseUrl },
    files: [],
  });
  expect(existsSync(cwd)).toBe(false);
});

describeInSandbox('an installed program', () => {
  test("has its own files, its mounts and its server, but nothing of the service's unless it is trusted", async () => {
    const own = [installed.env.TRIBUNAL_CONFIG, join(installed.data, 'service.json'), `/proc/${service.pid}/environ`];
    toTry.paths = [join(elsewhere, 'mounted/settings'), join(elsewhere, 'private'), ...own];
    toTry.ports = [service.port, Number(process.env.TEST_TEMPORAL_ADDRESS.split(':')[1])];
    for (const project of ['agent', 'trusted'])
      expect(await service.review({ project, target: clean() })).toMatchObject({ gate: 'pass' });
    expect(reports).toMatchObject({
      agent: { read: [true, false, false, false, false], reached: [false, false], wrote: false },
      trusted: { read: [true, true, true, true, true], reached: [true, true], wrote: true },
    });
  });
});

test('a program can be given a disposable copy of the snapshot', async () => {
  const repo = repository();
  repo.commit({ 'app.js': 'fine();\n' });
  expect(await service.reviewBranch(repo, '--project', 'copy')).toMatchObject({ gate: 'pass', hasPatch: false });
  expect(reports.copy.files).toEqual(['README.md', 'app.js']);
  expect(repo.read('app.js')).toBe('fine();\n');
});

test.each([
  ['crash', 'ended with code 7: out of credit'],
  ['absent', 'the program "no-such-program" was not found'],
])('a program that fails (%s) is a failed seat, whatever it printed', async (project, cause) => {
  expect(await service.review({ project, target: clean() })).toMatchObject({
    gate: 'incomplete',
    reason: expect.stringContaining(cause),
  });
});

test('the values of `env` reach the program, and not the store, Temporal, the API or the log', async () => {
  const review = await service.review({ project: 'crash', target: clean() });
  expect([reports.crash.env.LOGIN, review.reason]).toEqual([login, expect.stringContaining('credit for $LOGIN')]);
  const history = await withTemporal((client) => client.workflow.getHandle(review.id).fetchHistory());
  const places = {
    api: JSON.stringify([review, await service.get(`/v1/reviews/${review.id}/events`)]),
    history: Buffer.concat(history.events.map((event) => event.constructor.encode(event).finish())).toString(),
    store: readdirSync(installed.data)
      .filter((name) => name.startsWith('tribunal.db'))
      .map((name) => readFileSync(join(installed.data, name), 'latin1'))
      .join(),
    log: service.output.stderr + service.output.stdout,
  };
  const holding = (text) => Object.keys(places).filter((place) => places[place].includes(text));
  expect([holding('out of credit'), holding(login)]).toEqual([Object.keys(places), []]);
});

test('cancelling ends the program and what it started', async () => {
  const { id } = await service.submit({ project: 'hang', target: clean() });
  await eventually(() => commandLines().includes('sleep 987004'));
  await service.request('POST', `/v1/reviews/${id}/cancel`);
  await eventually(() => !commandLines().includes('sleep 987004'));
});

test('one program in both seats is reported as degraded, and its arguments are not shown', async () => {
  const review = await service.review({ project: 'twice', target: clean() });
  expect(review.independence.level).toBe('degraded');
  expect(JSON.stringify(review)).not.toContain('pwned');
});
