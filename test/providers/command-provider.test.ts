import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { command } from '../../packages/agents/src/providers/command.ts';
import { Config, storedModel } from '../../packages/core/src/index.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { describeInSandbox, sandboxWith } from '../support/sandbox.ts';

const configured = (agent) => Config.parse({ models: { agent: { provider: 'command', ...agent } } }).models;

/** What a review's program prints, on a worker whose config has `models`. */
async function printed(stored, models, sandbox = sandboxWith('none')) {
  const turn = command(stored, {
    prompt: { instructions: '', context: '', task: '' },
    schema: { name: 'review', json: {} },
    signal: new AbortController().signal,
    paid: async () => {},
    programHost: { workspaces: { sandbox }, models },
  });
  return (await turn({ message: null })).text;
}

const showKey = ['sh', '-c', 'echo "$KEY"'];
const { agent } = configured({ command: showKey, env: { KEY: 'old' } });

test("a program gets today's values of its `env`", async () => {
  expect(await printed(storedModel('agent', agent), configured({ command: showKey, env: { KEY: 'new' } }))).toBe('new');
});

test("it is not run without them, nor with another command's", async () => {
  for (const models of [{}, configured({ command: ['true'], env: { KEY: 'other' } })])
    await expect(printed(storedModel('agent', agent), models)).rejects.toMatchObject({
      kind: 'permanent',
      message: expect.stringContaining('no longer has this command'),
    });
});

test('a review of 1.0.0 still runs a program that has left the config', async () => {
  expect(await printed({ ...agent, name: 'agent' }, {})).toBe('old');
});

test('where there is no sandbox, a program runs only if the operator trusts it', async () => {
  const sandbox = sandboxWith({}, { bubblewrap: () => Promise.reject(new Error('Bubblewrap runs only on Linux.')) });
  const run = (more) => {
    const models = configured({ command: ['echo', 'ran'], ...more });
    return printed(storedModel('agent', models.agent), models, sandbox);
  };
  await expect(run({})).rejects.toMatchObject({
    kind: 'permanent',
    message: expect.stringMatching(/only on Linux.*give its model sandbox: none/),
  });
  expect(await run({ sandbox: 'none' })).toBe('ran');
});

describeInSandbox('a script', () => {
  test.each([
    ['in a folder of its own reads what lies beside it', false, false, 'helper config'],
    ["beside the service's config reads nothing else there", true, false, ''],
    ["that is given the config's folder still cannot read the config", true, true, 'helper'],
  ])('%s', async (_, holdsConfig, mounted, expected) => {
    const folder = writeFiles(scratchFolder(), {
      'seat.sh': 'cd "$(dirname "$0")"; echo $(cat helper config.yml)\n',
      helper: 'helper\n',
      'config.yml': 'config\n',
    });
    const models = configured({ command: ['sh', join(folder, 'seat.sh')], mounts: mounted ? [folder] : [] });
    const sandbox = sandboxWith({}, { hidden: holdsConfig ? [join(folder, 'config.yml')] : [] });
    expect(await printed(storedModel('agent', models.agent), models, sandbox)).toBe(expected);
  });
});
