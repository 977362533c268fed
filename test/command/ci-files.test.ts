// What `init` writes and what the project ships for CI, each run as its runner would run it.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { data, Evaluator, Lexer, Parser } from '@actions/expressions';
import { describe, expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { execa } from 'execa';
import { parse } from 'yaml';
import { Config, RepositorySettings } from '../../packages/core/src/index.ts';
import { useAccess } from '../support/access-stage.ts';
import { mergeRequestJob, openPullRequest, pullRequestJob } from '../support/ci-jobs.ts';
import { repository, scratchFolder, writeFiles } from '../support/files.ts';
import { gitEnv } from '../support/git.ts';
import { callCommand } from '../support/in-process/command.ts';
import { act } from '../support/models.ts';
import { testWith } from '../support/programs.ts';
import { bin, tribunal } from '../support/service.ts';

const { models, service, stand, actionsClaims, gitLabToken } = useAccess();

const bug = 'run(); // BUG overflow\n';
const own = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const read = (...path) => readFileSync(join(...path), 'utf8');
const uncommented = (text) => parse(text.replace(/^# (?= |\w+:( https.*)?$)/gm, ''));
const run = (program, args, { cwd, env }) =>
  execa(program, args, { cwd, env: { ...gitEnv, HOME: scratchFolder(), ...env }, extendEnv: false, reject: false });

async function initialised(origin, flags = [], files = {}) {
  const repo = repository(files);
  if (origin) repo.git('remote', 'add', 'origin', origin);
  const { code, stdout } = await callCommand(['init', ...flags], { cwd: repo.folder });
  return { ...repo, code, stdout };
}

/** A package that npm installs offline, and that runs the built command. scripts/check-install.sh tries the real one. */
const standInSource = () =>
  writeFiles(scratchFolder(), {
    'package.json': JSON.stringify({ name: 'tribunal', version: '1.0.0', bin: { tribunal: 'bin.mjs' } }),
    'bin.mjs': `#!/usr/bin/env node\nimport '${pathToFileURL(bin)}';\n`,
  });
const offline = { npm_config_offline: 'true', npm_config_update_notifier: 'false' };

/** What GitHub gives a job that may have an id token. */
function withIdToken() {
  stand.provider.actionsClaims = actionsClaims('acme/shop');
  return { ...stand.provider.runnerEnv, GITHUB_REPOSITORY: 'acme/shop' };
}

/** Runs the shell steps of a workflow or an action. `values` answers their expressions, and gains their outputs. */
async function runSteps(steps, job, values) {
  const evaluate = (text) => text.replace(/\$\{\{ (\S+) \}\}/g, (_, name) => values[name] ?? '');
  let result;
  for (const { id, run: script, env } of steps.filter((step) => step.run)) {
    expect(script).not.toContain('${{');
    const given = Object.fromEntries(Object.entries(env).map(([name, text]) => [name, evaluate(text)]));
    result = await run('bash', ['-eo', 'pipefail', '-c', script], {
      cwd: job.cwd,
      env: { ...offline, ...job.env, ...given },
    });
    for (const [, name, value] of job.read('output').matchAll(/^(\w+)=(.*)$/gm))
      values[`steps.${id}.outputs.${name}`] = value;
    if (result.failed) break;
  }
  return { ...result, evaluate };
}

describe('init', () => {
  test.each([
    ['git@github.com:team/gitlab-tools.git', {}, '.github/workflows/tribunal.yml'],
    ['https://me@gitlab.example.com/github/mirror.git', { '.github/CODEOWNERS': '' }, '.gitlab/tribunal.yml'],
    ['ssh://git@code.example.com/team/shop.git', { '.gitlab-ci.yml': 'test: {}\n' }, '.gitlab/tribunal.yml'],
    ['https://codeberg.org/team/shop.git', {}, '.gitea/workflows/tribunal.yml'],
    ['https://code.example.com/a/b', { '.forgejo/workflows/a.yml': '' }, '.forgejo/workflows/tribunal.yml'],
    // A new .gitea/workflows would switch these off.
    ['https://gitea.example.com/a/b', { '.github/workflows/a.yml': '' }, '.github/workflows/tribunal.yml'],
    [null, {}, undefined],
  ])('finds the forge of %s', async (origin, files, expected) => {
    const { code, folder, stdout } = await initialised(origin, [], files);
    const written = ['.github/workflows', '.gitlab', '.gitea/workflows', '.forgejo/workflows']
      .map((inside) => `${inside}/tribunal.yml`)
      .filter((path) => existsSync(join(folder, path)));
    expect([code, ...written]).toEqual(expected ? [0, expected] : [0]);
    expect(stdout.includes('No forge was found')).toBe(!expected);
  });

  test('writes at the root, overwrites nothing, and says what an existing pipeline needs', async () => {
    const mine = { '.gitlab-ci.yml': 'test: {}\n', '.tribunal.yml': 'ignore: [a]\n', 'src/app.js': '' };
    const repo = repository(mine);
    const { stdout } = await callCommand(['init', '--forge', 'gitlab'], { cwd: join(repo.folder, 'src') });
    expect(repo.git('status', '--porcelain')).toBe('?? .gitlab/\n?? tribunal.config.yml');
    expect(stdout).toContain(
      'Kept .gitlab-ci.yml, which exists\nMake sure that it has:\ninclude:\n  - local: .gitlab/tribunal.yml',
    );
    expect(stdout).toContain('tribunal --config tribunal.config.yml serve');
  });

  test('its configs are valid as written and with every example switched on, to zod and to the JSON Schemas', async () => {
    const repo = await initialised(null);
    const [, schemaUrl] = /\$schema=(.*)/.exec(repo.read('tribunal.config.yml'));
    expect(fileURLToPath(schemaUrl)).toBe(own('dist/config.schema.json'));
    for (const [file, name, schema, keys] of [
      [
        'tribunal.config.yml',
        'config.schema.json',
        Config,
        ['models', 'seats', 'policy', 'projects', 'publicUrl', 'ci', 'signIn'],
      ],
      ['.tribunal.yml', 'repository.schema.json', RepositorySettings, ['ignore', 'policy']],
    ]) {
      const served = await (await fetch(`${service.url}/${name}`)).json();
      const validate = new Ajv({ strict: false, validateFormats: false }).compile(served);
      const examples = uncommented(repo.read(file));

      expect(served).toEqual(JSON.parse(read(own('dist'), name)));
      expect(Object.keys(served.properties)).toEqual(Object.keys(schema.shape));
      expect(Object.keys(examples)).toEqual(keys);
      expect(schema.safeParse(examples).error).toBeUndefined();
      const documents = [parse(repo.read(file)), examples, { policy: { loneSevere: 'ignore' } }, { polcy: {} }];
      expect(documents.map((document) => validate(document))).toEqual([true, true, false, false]);
      expect(validate({ sandbox: 'none' })).toBe(schema === Config);
    }
  });
});

test('the workflow from init installs the command and gates a pull request, with no secret', async () => {
  const repo = await initialised('https://github.com/team/shop', ['--source', standInSource()]);
  const { permissions, jobs } = parse(repo.read('.github/workflows/tribunal.yml'));
  const values = { 'vars.TRIBUNAL_URL': stand.url };

  expect(permissions['id-token']).toBe('write');
  const job = pullRequestJob(openPullRequest(bug), withIdToken());
  const { exitCode, stdout } = await runSteps(jobs.review.steps, job, values);
  expect(exitCode).toBe(4);
  expect(stdout).toMatch(/^::error file=app\.js,line=2/m);

  const unset = await runSteps(
    parse(read(own('templates/github.yml'))).jobs.review.steps,
    pullRequestJob(openPullRequest()),
    values,
  );
  expect(unset).toMatchObject({ failed: true, stderr: expect.stringContaining('TRIBUNAL_SOURCE: Set this variable') });
});

test.each([
  [{ base_ref: 'trunk' }, {}, 'review'],
  [{ base_ref: '' }, { merge_group: { base_ref: 'refs/heads/trunk' } }, 'review'],
  [{ base_ref: 'stack' }, {}, 'review (refs/heads/stack)'],
  [{ base_ref: '' }, { merge_group: { base_ref: 'refs/heads/stack' } }, 'review (refs/heads/stack)'],
])('the check is named after the target branch, in the template and the docs (%j, %j)', (github, event, expected) => {
  const given = { github: { ...github, event: { ...event, repository: { default_branch: 'trunk' } } } };
  const context = JSON.parse(JSON.stringify(given), data.reviver);
  const [, shown] = /```yaml\n(name: [\s\S]*?)```/.exec(read(own('docs/ci.md')));
  for (const workflow of [read(own('templates/github.yml')), shown]) {
    const [, expression] = /^\$\{\{(.*)\}\}$/.exec(parse(workflow).jobs.review.name);
    const parsed = new Parser(new Lexer(expression).lex().tokens, ['github'], []).parse();
    expect(new Evaluator(parsed, context).evaluate().coerceString()).toBe(expected);
  }
});

test.each(['action.yml', 'templates/github.yml', 'templates/gitlab.yml', 'templates/gitea.yml'])(
  '%s lets npm 12 install from a git or tarball URL',
  (file) => expect(read(own(file))).toMatch(/npm install .* --allow-git=root --allow-remote=root /),
);

test.each([
  [{ number: 7, pull_request: { head: { sha: 'pushed' } } }, ['refs/pull/7/head', 'pushed']],
  [{ merge_group: {} }, ['refs/of/the/job', 'merged']],
])('the SARIF upload in the docs names the commit that was reviewed (%j)', (event, expected) => {
  const context = JSON.parse(
    JSON.stringify({ github: { event, ref: 'refs/of/the/job', sha: 'merged' } }),
    data.reviver,
  );
  const { permissions, jobs } = parse(/```yaml\n(name: [\s\S]*?)```/.exec(read(own('docs/ci.md')))[1]);
  const { ref, sha } = jobs.review.steps.at(-1).with;
  const evaluated = [ref, sha].map((text) => {
    const parsed = new Parser(new Lexer(text.slice(3, -2)).lex().tokens, ['github'], []).parse();
    return new Evaluator(parsed, context).evaluate().coerceString();
  });
  expect([permissions.actions, ...evaluated]).toEqual(['read', ...expected]);
});

test('the action passes its inputs on, and gives its outputs', async () => {
  const action = parse(read(own('action.yml')));
  const defaults = Object.fromEntries(Object.entries(action.inputs).map(([name, input]) => [name, input.default]));
  const use = async (given, env) => {
    const inputs = Object.entries({ ...defaults, url: stand.url, ...given });
    const values = Object.fromEntries(inputs.map(([name, value]) => [`inputs.${name}`, value]));
    const { exitCode, evaluate } = await runSteps(action.runs.steps, pullRequestJob(openPullRequest(bug), env), values);
    return {
      exitCode,
      ...Object.fromEntries(Object.entries(action.outputs).map(([name, { value }]) => [name, evaluate(value)])),
    };
  };

  const fixed = await use({
    token: service.token,
    source: standInSource(),
    fix: 'true',
    project: 'shop',
    protocol: 'consensus',
  });
  expect(fixed).toMatchObject({ exitCode: 5, gate: 'fix-ready', verdict: 'APPROVED' });
  expect((await service.get(`/v1/reviews/${fixed.id}`)).project).toBe('shop');
  expect(read(fixed.reports, 'fix.patch')).toContain('+run(); // FIXED overflow');

  // The checkout is built already, so its setup must not be let loose on it while other tests run.
  const files = {
    'scripts/setup.js': '',
    'package.json': '{"type":"module"}',
    'bin/tribunal.js': `import '${pathToFileURL(bin)}';`,
  };
  expect(await use({}, { ...withIdToken(), GITHUB_ACTION_PATH: writeFiles(scratchFolder(), files) })).toMatchObject({
    exitCode: 4,
    gate: 'waiting',
  });
});

test("Gitea's workflow from init names the default branch, and gates a pull request", async () => {
  const repo = repository();
  repo.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  await tribunal(['init', '--forge', 'gitea', '--source', standInSource()], { cwd: repo.folder });
  const { on, jobs } = parse(repo.read('.gitea/workflows/tribunal.yml'));
  const values = { 'vars.TRIBUNAL_URL': service.url, 'secrets.TRIBUNAL_TOKEN': service.token };
  const job = pullRequestJob(openPullRequest(bug), { GITEA_ACTIONS: 'true' });

  expect(on.pull_request.branches).toEqual(['trunk']);
  expect((await runSteps(jobs.review.steps, job, values)).exitCode).toBe(4);
});

test('the GitLab job from init gates a merge request, and leaves the report that it declares', async () => {
  const repo = await initialised('https://gitlab.com/group/shop', ['--source', standInSource()]);
  const [{ local }] = parse(repo.read('.gitlab-ci.yml')).include;
  const { script, variables, artifacts, id_tokens } = parse(repo.read(local)).tribunal;
  const job = mergeRequestJob(openPullRequest(bug), {
    ...offline,
    ...variables,
    TMPDIR: scratchFolder(),
    TRIBUNAL_URL: stand.url,
    TRIBUNAL_ID_TOKEN: await gitLabToken('lab/sub/shop'),
    CI_MERGE_REQUEST_PROJECT_PATH: 'lab/sub/shop',
    CI_MERGE_REQUEST_SOURCE_PROJECT_PATH: 'lab/sub/shop',
  });

  expect(id_tokens).toEqual({ TRIBUNAL_ID_TOKEN: { aud: '$TRIBUNAL_URL' } });
  expect((await run('sh', ['-ec', script.join('\n')], job)).exitCode).toBe(4);
  expect(JSON.parse(read(job.cwd, artifacts.reports.codequality))).toMatchObject([
    { severity: 'blocker', location: { path: 'app.js' } },
  ]);
});

testWith('curl', 'jq')('the curl recipe exits as the command does, and cannot be blinded by attributes', async () => {
  const recipe = (repo, env = {}, base = 'main') =>
    run('sh', [own('templates/review.sh'), base], {
      cwd: repo.folder,
      env: { TRIBUNAL_URL: service.url, TRIBUNAL_TOKEN: service.token, ...env },
    });
  const changing = (files) => {
    const repo = repository();
    repo.commit(files);
    return repo;
  };
  const buggy = changing({
    'app.js': bug,
    'logo.png': Buffer.from('89504e470d0a1a0a0000ff', 'hex'),
  });

  const waiting = await recipe(buggy);
  expect(waiting).toMatchObject({ exitCode: 4, stdout: expect.stringContaining('C-001 CONFIRMED HIGH app.js:1') });
  expect(waiting.stdout).toContain('excluded logo.png');
  await service.decide(/rv-\w+/.exec(waiting.stdout)[0], 'reject');
  expect((await recipe(buggy)).exitCode).toBe(1);
  expect((await recipe(changing({ 'fine.js': 'fine();\n' }))).exitCode).toBe(0);
  expect(await recipe(buggy, { TRIBUNAL_TOKEN: 'wrong' })).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('unknown or revoked'),
  });
  expect((await recipe(buggy, {}, 'no-such-branch')).exitCode).toBe(2);
  expect((await recipe(buggy, { TRIBUNAL_TOKEN: undefined })).exitCode).toBe(2);
  const narrowed = changing({ 'app.js': bug, 'docs/notes.txt': 'Harmless.\n' });
  narrowed.git('config', 'diff.relative', 'true');
  expect((await recipe({ folder: join(narrowed.folder, 'docs') })).exitCode).toBe(4);
  expect(await recipe(changing({ 'app.js': bug, '.gitattributes': '*.js -diff\n' }))).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining('leaves out the content'),
  });
  models.on('review', () => act.refuse());
  expect((await recipe(changing({ 'other.js': 'other();\n' }))).exitCode).toBe(3);
});

testWith('actionlint')(
  'actionlint accepts the workflows of init and of the docs, and their use of the action',
  async () => {
    const repo = await initialised('https://github.com/team/shop');
    const sourced = await initialised('https://github.com/team/shop', ['--source', 'git+https://example.com/a.git#v1']);
    const shown = [...read(own('docs/ci.md')).matchAll(/```yaml\n(name: [\s\S]*?)```/g)].map(([, workflow]) =>
      // Only for a local action can it check the inputs and outputs.
      workflow.replace('OWNER/REPOSITORY@REF', './action'),
    );
    expect(shown.length).toBeGreaterThan(0);
    repo.write({
      'action/action.yml': read(own('action.yml')),
      '.github/workflows/gitea.yml': read(own('templates/gitea.yml')),
      '.github/workflows/sourced.yml': sourced.read('.github/workflows/tribunal.yml'),
      ...Object.fromEntries(shown.map((workflow, index) => [`.github/workflows/shown-${index}.yml`, workflow])),
    });
    expect(await run('actionlint', [], { cwd: repo.folder })).toMatchObject({ exitCode: 0, stdout: '' });

    repo.write({ '.github/workflows/wrong.yml': shown[0].replace(' url:', ' address:') });
    expect((await run('actionlint', [], { cwd: repo.folder })).stdout).toContain('input "address" is not defined');
  },
);
