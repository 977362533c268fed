import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { callCommand } from '../support/in-process/command.ts';
import { act, startModels } from '../support/models.ts';
import { installation } from '../support/service.ts';

let models;
beforeAll(async () => {
  models = await startModels();
});
beforeEach(() => models.reset());
afterAll(() => models.stop());

/** The line of each model, by name. */
async function diagnosis(configured, ...flags) {
  const installed = installation({ models: configured, sandbox: 'none' }, { env: { GATEWAY_TOKEN: 'open-sesame' } });
  const { stdout } = await callCommand(['doctor', ...flags], installed);
  const lines = [...stdout.matchAll(/^(ok|FAIL) +model (\w+) +(.*)$/gm)];
  return Object.fromEntries(lines.map(([, status, name, found]) => [name, `${status} ${found}`]));
}

const local = (settings) => ({ local: models.config(settings).local });
const largest = () => Math.max(...models.calls.map(({ bytes }) => bytes));
const isLong = ({ bytes }) => bytes > 20_000;

test('each model shows its tools, its format and its context, and the cost is said', async () => {
  models.on('review', ({ mayUseTools }) =>
    mayUseTools ? act.useTools({ name: 'list', input: { path: '' } }) : undefined,
  );
  const line = expect.stringMatching(
    /^ok .*answers in its format; uses tools; reads about [\d,]+ tokens.*used 360 tokens/,
  );
  expect(await diagnosis(models.config())).toEqual({ claude: line, gpt: line, local: line });
  expect(largest()).toBeLessThan(90_000);
});

test('a context that is dear to try has its price named, and waits for the flag', async () => {
  const dear = local({ contextTokens: 100_000, price: { input: 10, output: 50 } });
  expect((await diagnosis(dear)).local).toContain(
    'context not tried (--full tries it all, with about 60,000 tokens, $0.600)',
  );
  expect(largest()).toBeLessThan(10_000);
  expect((await diagnosis(dear, '--full')).local).toMatch(/^ok .*reads about 60,000 tokens/);
  expect(largest()).toBeGreaterThan(220_000);
});

test.each([
  [
    'cuts a prompt',
    (call, usual) => (isLong(call) ? act.say(usual, { usage: { input: 2_050, cached: 0, output: 9 } }) : usual),
    /^FAIL .*cut the prompt to 2050 tokens.*OLLAMA_CONTEXT_LENGTH/,
  ],
  [
    'cuts it and counts nothing',
    (call, usual) => act.say({ ...usual, inspected: usual.inspected.slice(isLong(call) ? 1 : 0) }, { unmetered: true }),
    /^FAIL .*missed the start.*contextTokens/,
  ],
  [
    'takes no tools',
    ({ body }) => body.tools && act.status(400, { message: 'local-stand-in does not support tools' }),
    /^FAIL .*set tools: false/,
  ],
  [
    'takes no schema',
    ({ body }) =>
      body.response_format?.json_schema ? act.status(400, { message: 'Unknown response_format' }) : undefined,
    /^ok .*set schemaMode: json_object/,
  ],
  ['gives prose', () => act.say('Hello!'), /^FAIL .*not in the format of a review/],
  [
    'refuses the key',
    () => act.status(401, { message: 'Wrong key:\nopen-sesame' }),
    /^FAIL openai-compatible local-stand-in: the key was refused.*Wrong key: \[redacted\]$/,
  ],
])('a server that %s gets one line that says so', async (_, handler, line) => {
  models.on('review', handler);
  expect((await diagnosis(local())).local).toMatch(line);
});

test('--offline calls no model, and only --full runs a program', async () => {
  const agent = { provider: 'command', command: ['sh', '-c', 'echo Not signed in >&2; exit 1'] };
  expect((await diagnosis(local(), '--offline')).local).toMatch(/^ok .*not called/);
  expect(models.calls).toEqual([]);
  expect((await diagnosis({ agent })).agent).toMatch(/^ok .*not called/);
  expect((await diagnosis({ agent }, '--full')).agent).toMatch(/^FAIL .*Not signed in/);
});
