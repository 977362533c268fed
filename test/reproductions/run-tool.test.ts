import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { protocolScript } from '../support/protocol-script.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { attaching, confirmAll, faultyCart, script, trueScript } from '../support/reproductions.ts';
import { describeInSandbox } from '../support/sandbox.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const stamp = 'od -An -N8 -tx8 /dev/urandom | tee built > ~/cached; cat recipe.txt >/dev/null';
const config = {
  policy: { run: true, autoRetry: false, checks: [{ name: 'true', command: ['true'] }] },
  limits: { runs: 2 },
  sandbox: { outputBytes: 100_000 },
  projects: {
    off: { policy: { run: false } },
    built: { policy: { setup: { command: ['sh', '-c', stamp] } } },
    'bad-setup': { policy: { setup: { command: ['sh', '-c', 'echo no registry; false'] } } },
  },
};
const { models, service, installed } = useServiceInProcess(() => config, {
  script: { ...protocolScript, ...confirmAll },
  env: { SOME_API_KEY: 'key-of-the-service' },
});
const pullRequest = pullRequestsOn({ models, service });
const clean = () => filesTarget({ 'app.js': 'run();\n', 'recipe.txt': 'One.\n' });
const offersRun = ({ body }) => body.tools?.some((tool) => (tool.function ?? tool).name === 'run') ?? false;

/** Has the seats of a step run some commands in one turn. Returns what each seat got back. */
function running(commandsOf, step = 'review') {
  const results = {};
  models.on(step, ({ seat, toolResults }) => {
    results[seat] = toolResults;
    const calls = commandsOf(seat).map((command) => ({ name: 'run', input: { command } }));
    return toolResults.length === 0 && calls.length > 0 ? act.useTools(...calls) : undefined;
  });
  return results;
}

describeInSandbox('the run tool', () => {
  test('gives each seat a copy of its own, of one setup, and leaves the target frozen', async () => {
    const results = running((seat) => [`echo ${seat} >> app.js; cat built ~/cached`, 'cat app.js; env']);
    const review = await service.review({ project: 'built', target: clean() });
    expect(review).toMatchObject({ gate: 'pass', hasPatch: false, notes: [] });
    expect(results.A[0]).toMatch(/succeeded.\]\n (\w{16})\n \1\n/);
    expect(results.B[0]).toBe(results.A[0]);
    expect([/^A$/m.test(results.A[1]), /^B$/m.test(results.A[1])]).toEqual([true, false]);
    expect(results.A[1]).not.toMatch(/key-of-the-service|TRIBUNAL/);
  });

  test("reaches neither the service nor the models' server", async () => {
    const connect = (url) => `node -e "fetch('${url}').then(() => console.log('reached'), () => console.log('alone'))"`;
    const results = running((seat) => (seat === 'A' ? [connect(`${service.url}/healthz`), connect(models.url)] : []));
    await service.review({ target: clean() });
    for (const result of results.A) expect(result).not.toContain('reached');
    expect(results.A).toHaveLength(2);
  });

  test('bounds a flood and the number of runs', async () => {
    const results = running((seat) => (seat === 'A' ? ['yes', 'true', 'true'] : []));
    expect((await service.review({ target: clean() })).gate).toBe('pass');
    expect(results.A).toEqual(
      ['printed more than', 'succeeded', 'used all 2 runs'].map((said) => expect.stringContaining(said)),
    );
    expect(results.A[0].length).toBeLessThan(9_000);
  });

  test('runs on the base when asked to', async () => {
    const calls = [null, 'base'].map((revision) => ({ name: 'run', input: { command: 'cat app.js', revision } }));
    models.on('review', ({ toolResults }) => (toolResults.length === 0 ? act.useTools(...calls) : undefined));
    await pullRequest({ 'app.js': 'before();\n' }).push({ 'app.js': 'after();\n' });
    expect(models.calls.at(-1).toolResults).toEqual(
      ['after();', 'before();'].map((code) => expect.stringContaining(code)),
    );
  });

  test('still gives a shell after a setup that failed, and says so', async () => {
    const results = running(() => ['cat app.js']);
    await service.review({ project: 'bad-setup', target: clean() });
    expect(results.A[0]).toMatch(/setup failed: no registry[\s\S]*run\(\);/);
  });

  test('a reading rests on what its commands and the setup read, and on nothing else', async () => {
    running((seat) => (seat === 'A' ? ['cat lib.js'] : []));
    const { push } = pullRequest({ 'lib.js': 'one\n', 'other.js': 'one\n', 'recipe.txt': 'one\n' });
    const reads = async (files) => {
      await push(files, { project: 'built' });
      return models.callsTo('review')[0].files.map(({ path }) => path);
    };
    await reads({ 'app.js': 'run();\n' });
    expect(await reads({ 'other.js': 'two\n' })).toEqual(['other.js']);
    expect(await reads({ 'lib.js': 'two\n' })).toContain('app.js');
    expect(await reads({ 'recipe.txt': 'two\n' })).toContain('app.js');
  });

  // No command that is meant to end runs under this limit, which a stall would use up.
  describe('with a short runTimeout', () => {
    async function reload(limits) {
      const from = service.output.stderr.length;
      installed.configure({ models: models.config(), shutdownGrace: '1s', ...config, limits });
      service.hangUp();
      await eventually(() => service.output.stderr.includes('config reloaded', from));
    }
    beforeAll(() => reload({ runTimeout: '1s' }));
    afterAll(() => reload(config.limits));

    test('bounds a loop', async () => {
      const results = running((seat) => (seat === 'A' ? ['sleep 600'] : []));
      // Without a setup, the copy too would have to be made within the limit.
      expect((await service.review({ project: 'built', target: clean() })).gate).toBe('pass');
      expect(results.A).toEqual([expect.stringContaining('timed out after 1s')]);
    });

    test('a reproduction that loops is stopped, and shows nothing', async () => {
      models.on('review', attaching({ A: script('', { command: 'echo the total is negative; sleep 60' }) }));
      const { findings } = await service.review({ target: filesTarget({ 'cart.js': faultyCart }) });
      expect(findings[0].reproduction).toMatchObject({
        status: 'could not run',
        reason: expect.stringContaining('timed out'),
      });
    });
  });

  test.each([
    ['gates', 'gate-review', 'comments'],
    ['debate', 'debate-review', 'findings'],
  ])('%s has the tool and the reproductions too', async (protocol, step, list) => {
    const cheap = {
      ...trueScript,
      files: [],
      command: 'grep -q max cart.js || { echo the total is negative; false; }',
    };
    models.on(step, (_, usual) => ({
      ...usual,
      [list]: usual[list].map((said) => ({ ...said, reproduction: cheap })),
    }));
    const { findings } = await service.review({ protocol, target: filesTarget({ 'cart.js': faultyCart }) });
    expect(findings[0]).toMatchObject({ blocking: true, reproduction: { status: 'reproduced' } });
    expect(models.callsTo(step).every(offersRun)).toBe(true);
  });
});

const diff = '--- /dev/null\n+++ b/cart.js\n@@ -0,0 +1 @@\n+'.concat(faultyCart);
test.each([
  ['policy.run is off', { project: 'off', target: filesTarget({ 'cart.js': faultyCart }) }],
  ['a diff holds only parts', { target: { type: 'diff', diff } }],
])('where %s, seats are offered nothing to run, and the review says so once', async (cause, request) => {
  models.on('review', attaching(trueScript));
  const review = await service.review(request);
  expect(review).toMatchObject({ gate: 'waiting', findings: [{ reproduction: null }] });
  expect(review.notes.filter((note) => note.includes(cause))).toHaveLength(1);
  for (const call of models.calls)
    expect([offersRun(call), /reproduction/.test(JSON.stringify(call.body))]).toEqual([false, false]);
});
