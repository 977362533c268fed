import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { repository, scratchFolder, writeFiles } from './support/files.ts';
import { isAlive } from './support/processes.ts';
import { eventually, filesTarget } from './support/service.ts';
import { useService } from './support/stage.ts';

// It writes what it was given to the file named by its first argument, and behaves as its second says.
const program = `
const fs = require('node:fs');
const [record, behaviour, ...rest] = process.argv.slice(2);
const prompt = fs.readFileSync(0, 'utf8');
const helper = behaviour === 'hang' ? require('node:child_process').spawn('sleep', ['600']).pid : undefined;
fs.writeFileSync(record, JSON.stringify({ prompt, rest, helper, env: process.env, cwd: process.cwd(), files: fs.readdirSync('.') }));
if (behaviour === 'vandal') fs.writeFileSync('app.js', 'vandalised');
if (behaviour !== 'hang') console.log(JSON.stringify({ findings: [], cleared: [], inspected: ['app.js'] }));
if (behaviour === 'crash') { console.error('out of credit'); process.exit(7); }
`;
const folder = writeFiles(scratchFolder(), { 'seat.cjs': program });
const seat = (name, behaviour, more = {}) => ({
  provider: 'command',
  command: [process.execPath, join(folder, 'seat.cjs'), join(folder, name), behaviour, '$(touch pwned); *'],
  attempts: 1,
  ...more,
});
const given = (name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));

const { service } = useService(
  (stand) => {
    const programs = {
      plain: seat('plain', 'answer', {
        env: { MODE: 'review' },
        passEnv: ['WANTED'],
        baseUrl: 'http://models.test/v1',
      }),
      copy: seat('copy', 'vandal', { workspace: 'snapshot' }),
      crash: seat('crash', 'crash'),
      hang: seat('hang', 'hang'),
      absent: { provider: 'command', command: ['no-such-program'] },
    };
    const projects = Object.keys(programs).map((name) => [name, { seats: { reviewers: [name, 'gpt'] } }]);
    return {
      models: { gpt: stand.config().gpt, ...programs },
      projects: { ...Object.fromEntries(projects), twice: { seats: { reviewers: ['plain', 'plain'] } } },
    };
  },
  { env: { WANTED: 'yes', ANTHROPIC_API_KEY: 'must-not-be-passed' } },
);

const clean = () => filesTarget({ 'app.js': 'fine();\n' });

test('a program gets the prompt on standard input, no shell, an empty folder and only the environment it is given', async () => {
  expect((await service.review({ project: 'plain', target: clean() })).gate).toBe('pass');
  const { prompt, rest, env, files, cwd } = given('plain');
  expect(prompt).toMatch(/the schema "review"[\s\S]*1\+\|fine\(\);/);
  expect({ rest, env, files }).toEqual({
    rest: ['$(touch pwned); *'],
    env: { PATH: process.env.PATH, MODE: 'review', WANTED: 'yes', TRIBUNAL_BASE_URL: 'http://models.test/v1' },
    files: [],
  });
  expect(existsSync(cwd)).toBe(false);
});

test('a program can be given a disposable copy of the snapshot', async () => {
  const repo = repository();
  repo.commit({ 'app.js': 'fine();\n' });
  expect(await service.reviewBranch(repo, '--project', 'copy')).toMatchObject({ gate: 'pass', hasPatch: false });
  expect(given('copy').files).toEqual(['README.md', 'app.js']);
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

test('cancelling ends the program and what it started', async () => {
  const { id } = await service.submit({ project: 'hang', target: clean() });
  const { helper } = await eventually(
    () => existsSync(join(folder, 'hang')) && readFileSync(join(folder, 'hang')).length > 0 && given('hang'),
  );
  expect(isAlive(helper)).toBe(true);
  await service.request('POST', `/v1/reviews/${id}/cancel`);
  await eventually(() => !isAlive(helper));
});

test('one program in both seats is reported as degraded, and its arguments are not shown', async () => {
  const review = await service.review({ project: 'twice', target: clean() });
  expect(review.independence.level).toBe('degraded');
  expect(JSON.stringify(review)).not.toContain('pwned');
});
