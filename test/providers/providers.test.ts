import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const providers = ['claude', 'gpt', 'local'];
const keys = { ANTHROPIC_API_KEY: 'anthropic-key-for-tests', OPENAI_API_KEY: 'openai-key-for-tests' };

// In each project, the provider under test takes seat A.
const { models, service } = useServiceInProcess(
  (stand) => {
    const variants = (suffix, settings) =>
      Object.entries(stand.config(settings)).map(([name, model]) => [name + suffix, model]);
    const all = Object.fromEntries([
      ...variants('', {}),
      ...variants('-hasty', { timeout: '1s', attempts: 1 }),
      ...variants('-priced', { price: { input: 10, cachedInput: 1, output: 50 }, effort: 'high' }),
      ['steady', { ...stand.config().gpt, model: 'steady-stand-in', price: { input: 0, output: 0 } }],
    ]);
    const projects = Object.keys(all).map((name) => [name, { seats: { reviewers: [name, 'steady'] } }]);
    projects.push(['local-twice', { seats: { reviewers: ['local', 'local'] } }]);
    return { models: all, projects: Object.fromEntries(projects), limits: { toolTurns: 3, toolBytes: 30_000 } };
  },
  { env: { ...keys, OPENAI_ORG_ID: 'org-private', OPENAI_CUSTOM_HEADERS: 'X-Gateway-Key: private' } },
);

const callsOfA = () => models.calls.filter(({ seat }) => seat === 'A');
const scriptA = (handler) =>
  models.on('review', (call, usual) => (call.seat === 'A' ? handler(usual, callsOfA().length, call) : usual));
const clean = () => filesTarget({ 'app.js': 'fine();\n' });

describe.each(providers)('%s', (project) => {
  // A compatible server is first asked with tools and no schema, where prose is no fault.
  const unusable = project === 'local' ? 3 : 2;

  test.each([
    ['a stream that is cut off', (usual) => act.cutOff(usual), 2],
    ['an error inside a 200', (usual) => act.errorInStream(usual), 2],
    ['a reply cut at the token limit', (usual) => act.outOfTokens(usual), 1],
    ['a refusal', () => act.refuse(), 1],
    ['prose', () => act.say('Looks good to me!'), unusable],
    ['an empty reply', () => act.say(''), unusable],
    ['truncated JSON', () => act.say('{"findings": ['), unusable],
    [
      'an answer left inside a think block',
      (usual) => act.say(`<think>\n\`\`\`json\n${JSON.stringify(usual)}\n\`\`\``),
      unusable,
    ],
    ['a 200 that holds only an error', () => act.status(200), 2],
    ['a bad key', () => act.status(401, { type: 'authentication_error', message: 'Bad key' }), 1],
    [
      'a spent quota',
      () => act.status(429, { type: 'billing_error', code: 'insufficient_quota', message: 'No credit' }),
      1,
    ],
    ['an unknown model', () => act.status(404, { type: 'not_found_error', message: 'No such model' }), 1],
  ])('%s gives INCOMPLETE, in a bounded number of calls', async (_, handler, calls) => {
    scriptA(handler);
    expect(await service.review({ project, target: clean() })).toMatchObject({
      verdict: 'INCOMPLETE',
      gate: 'incomplete',
    });
    expect(callsOfA()).toHaveLength(calls);
  });

  test.each([
    ['in a code fence', (json) => `Here it is:\n\n\`\`\`json\n${json}\n\`\`\`\n`],
    ['after a think block', (json) => `<think>Perhaps {"findings": []}?</think>\n${json}`],
    [
      'with enums in another case',
      (json) => json.replace('"HIGH"', '"high"').replace('"deterministic"', '"Deterministic"'),
    ],
  ])('JSON %s is read', async (_, wrap) => {
    scriptA((usual) => act.say(wrap(JSON.stringify(usual))));
    const review = await service.review({
      project,
      target: filesTarget({ 'app.js': 'run(); // BUG fence ``` </think>\n' }),
    });
    expect(review.findings).toMatchObject([{ class: 'CONFIRMED', severity: 'HIGH' }]);
    expect(callsOfA()).toHaveLength(1);
  });

  test('a call that never ends is ended at its deadline', async () => {
    scriptA(() => act.hang());
    const review = await service.review({ project: `${project}-hasty`, target: clean() });
    expect(review.reason).toContain('no complete reply within 1s');
    await eventually(() => callsOfA().every(({ aborted }) => aborted));
  });

  test('usage is recorded for each seat, with cached tokens inside the input and at their own price', async () => {
    const { usage } = await service.review({ project: `${project}-priced`, target: clean() });
    expect(usage.seats[0]).toMatchObject({ seat: 'A', calls: 1, inputTokens: 100, cachedTokens: 40, outputTokens: 20 });
    expect(usage.costUsd).toBeCloseTo((60 * 10 + 40 * 1 + 20 * 50) / 1e6, 9);
  });

  test('tools read, search and list the frozen revision, and nothing outside it', async () => {
    const repo = repository({ 'lib/odd "name".js': 'export const limit = 10;\n' });
    repo.commit({ 'app.js': 'use(limit);\n' });
    repo.write({ 'lib/odd "name".js': 'not committed\n' });
    const uses = [
      { name: 'read', input: { path: 'lib/odd "name".js', startLine: 1 } },
      { name: 'search', input: { query: 'LIMIT', path: '' } },
      { name: 'list', input: { path: '.' } },
      { name: 'read', input: { path: '../config.yml', startLine: 1 } },
      { name: 'read', input: { path: `${repo.folder}/app.js`, startLine: 1 } },
    ];
    scriptA((usual, count) => (count === 1 ? act.say('', { tools: uses, thinking: 'Looking.' }) : usual));
    expect((await service.reviewBranch(repo, '--project', project)).gate).toBe('pass');

    const results = callsOfA()[1].toolResults.map((result) => result.split('\n').slice(1, -1));
    expect(results).toEqual([
      ['1 |export const limit = 10;'],
      ['app.js:1|use(limit);', 'lib/odd "name".js:1|export const limit = 10;'],
      ['README.md', 'app.js', 'lib/'],
      [expect.stringContaining('There is no')],
      [expect.stringContaining('There is no')],
    ]);
    // Each provider refuses a turn that drops the sealed reasoning of the one before.
    expect(JSON.stringify(callsOfA()[1].body)).toMatch(/"sealed"|"reasoning_content":"Looking\."/);
  });

  test.each([
    ['turns', 'app.js', 4],
    ['bytes', 'big.txt', 3],
  ])('a model that never stops using tools is bounded in %s', async (_, path, calls) => {
    const repo = repository({ 'big.txt': 'a long line of text in a file\n'.repeat(5_000) });
    repo.commit({ 'app.js': 'fine();\n' });
    scriptA((usual, _count, { mayUseTools }) =>
      mayUseTools ? act.useTools({ name: 'read', input: { path, startLine: 1 } }) : usual,
    );
    expect((await service.reviewBranch(repo, '--project', project)).gate).toBe('pass');
    expect(callsOfA()).toHaveLength(calls);
    expect(callsOfA().at(-1).toolResults.join('').length).toBeLessThan(31_000);
  });

  test('the start of the request is the same across chunks and tool turns, so that prompt caches hit', async () => {
    const filler = (name) => `${name}();\n`.repeat(3_000);
    scriptA((usual, _count, { toolResults }) =>
      toolResults.length < 2 ? act.useTools({ name: 'list', input: { path: '' } }) : usual,
    );
    const target = filesTarget({ 'a.js': filler('first'), 'b.js': filler('other') });
    await service.review({ project, target, description: 'Two long files.' });

    const unmarked = (value) => JSON.stringify(value, (key, inner) => (key === 'cache_control' ? undefined : inner));
    const fixedPart = ({ body, prompt }) =>
      unmarked([
        body.tools,
        body.prompt_cache_key,
        prompt.slice(0, prompt.indexOf('</untrusted', prompt.indexOf('kind="intent"'))),
      ]);
    expect(new Set(callsOfA().map(fixedPart)).size).toBe(1);
    const chunks = [...new Set(callsOfA().map(({ files }) => files[0].path))];
    expect(chunks.length).toBeGreaterThan(1);
    const turns = callsOfA()
      .filter(({ files }) => files[0].path === chunks[0])
      .map(({ body }) => unmarked(body.messages ?? body.input));
    expect(turns).toHaveLength(3);
    expect([turns[1].startsWith(turns[0].slice(0, -1)), turns[2].startsWith(turns[1].slice(0, -1))]).toEqual([
      true,
      true,
    ]);
  });
});

test('Anthropic and OpenAI are told what to cache', async () => {
  models.on('review', ({ toolResults }) =>
    toolResults.length < 2 ? act.useTools({ name: 'list', input: { path: '' } }) : undefined,
  );
  await service.review({ project: 'claude', target: clean() });

  const marked = (blocks) => blocks.flatMap((block, index) => (block.cache_control ? index : []));
  const marks = ({ body }) => [marked(body.system), marked(body.messages.flatMap(({ content }) => content))];
  const last = ({ body }) => body.messages.flatMap(({ content }) => content).length - 1;
  const [first, second, third] = callsOfA();
  // The instructions, the context that all chunks share, and the newest tool result alone.
  expect([first, second, third].map(marks)).toEqual([
    [[0], [0]],
    [[0], [0, last(second)]],
    [[0], [0, last(third)]],
  ]);
  const keys = models.calls.filter(({ seat }) => seat === 'B').map(({ body }) => body.prompt_cache_key);
  expect([...new Set(keys)]).toEqual([expect.stringMatching(/^\w{32}$/)]);
});

test('a compatible server that reports no id and no usage still fills two seats, and is charged for', async () => {
  models.on('review', (_call, usual) => act.say(usual, { id: '', unmetered: true }));
  const { gate, usage } = await service.review({ project: 'local-twice', target: clean() });
  expect(gate).toBe('pass');
  expect(usage.inputTokens).toBeGreaterThan(1_000);
});

test("one vendor's credentials never reach another's server", async () => {
  const sent = {};
  for (const project of providers) {
    await service.review({ project, target: clean() });
    sent[project] = JSON.stringify(callsOfA().at(-1).headers);
  }
  expect(sent.claude).toContain(keys.ANTHROPIC_API_KEY);
  expect(sent.gpt).toContain(keys.OPENAI_API_KEY);
  expect(sent.claude).not.toMatch(/openai-key|private/);
  expect(sent.gpt).not.toContain('anthropic-key');
  expect(sent.local).not.toMatch(/key-for-tests|private/);
});

test('a key that a provider echoes is masked in the review and in the log', async () => {
  scriptA(() => act.status(401, { message: `Incorrect API key provided: ${keys.OPENAI_API_KEY}` }));
  const review = await service.review({ project: 'gpt', target: clean() });
  expect(review.reason).toContain('check OPENAI_API_KEY');
  expect(JSON.stringify(review) + service.output.stderr).not.toContain(keys.OPENAI_API_KEY);
});

test('requests stream, keep nothing at the provider, and carry a schema that every provider takes', async () => {
  await service.review({
    project: 'claude-priced',
    target: filesTarget({ 'app.js': 'a(); // BUG one\nb(); // BUG two HIGH only-A\n' }),
    fix: true,
  });
  const [anthropic, openai] = ['A', 'B'].map((seat) => models.calls.find((call) => call.seat === seat).body);
  expect(anthropic).toMatchObject({ stream: true, thinking: { type: 'adaptive' }, output_config: { effort: 'high' } });
  expect(openai).toMatchObject({ stream: true, store: false, text: { format: { name: 'review', strict: true } } });

  const visit = (node) => {
    if (typeof node !== 'object' || node === null) return;
    if (node.type === 'object')
      expect([node.additionalProperties, node.required]).toEqual([false, Object.keys(node.properties)]);
    Object.values(node).forEach(visit);
  };
  // What one provider may leave out of a call, the strict one must be able to give as null.
  visit(openai.tools);
  expect(openai.tools[0].parameters.properties.endLine).toEqual({ anyOf: [{ type: 'integer' }, { type: 'null' }] });
  expect(anthropic.tools[0].input_schema.required).toEqual(['path']);
  expect(new Set(models.calls.map(({ step }) => step)).size).toBe(5);
  for (const { body } of models.calls) {
    const schemas = [body.output_config?.format, body.text?.format, body.response_format, body.tools];
    // Only OpenAI's tools are strict. The others may leave a parameter optional.
    visit([...schemas.slice(0, -1), body.tools?.filter(({ strict }) => strict)]);
    expect(JSON.stringify(schemas)).not.toMatch(/"(oneOf|not|\$ref|default|minimum|maximum|minLength|maxItems)":/);
    expect(body).not.toHaveProperty('temperature');
  }
});
