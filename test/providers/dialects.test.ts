// What real servers do, and what they turn down, one conversation at a time.
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { converse } from '../../packages/agents/src/providers/index.ts';
import { Config } from '../../packages/core/src/index.ts';
import { act, startModels } from '../support/models.ts';
import { eventually } from '../support/service.ts';

let models;
beforeAll(async () => {
  models = await startModels();
});
beforeEach(() => models.reset());
afterEach(() => jest.restoreAllMocks());
afterAll(() => models.stop());

const read = { name: 'read', input: { path: 'a.js' } };
const bodies = () => models.calls.map(({ body }) => body);
const rejection = (message) => act.status(400, { type: 'invalid_request_error', message });
const serve = (handler) => models.on('review', handler);

function conversation(name, settings = {}, { tools = true, task = 'Task.', paid = async () => {} } = {}) {
  const model = Config.parse({ models: { [name]: { ...models.config()[name], ...settings } } }).models[name];
  const turn = converse(
    { ...model, name },
    {
      prompt: { instructions: 'Instructions.', background: 'Background.', task },
      schema: { name: 'review', json: { title: 'review' } },
      tools: tools ? [{ name: 'read', description: 'Reads.', parameters: { type: 'object', properties: {} } }] : [],
      signal: new AbortController().signal,
      paid,
    },
  );
  return {
    ask: () => turn({ toolResults: [], message: null, allowTools: tools }),
    close: ({ toolCalls }, output = 'Result.') =>
      turn({ toolResults: toolCalls.map(({ id }) => ({ id, output })), message: 'Answer.', allowTools: false }),
  };
}

async function failureOf(name, settings) {
  try {
    return await conversation(name, settings).ask();
  } catch (error) {
    return error;
  }
}
const streaming = (deltas, finish_reason = 'stop') =>
  act.reshaped('', () => [
    ...deltas.map((delta) => ({ choices: [{ delta }] })),
    { choices: [{ delta: {}, finish_reason }] },
  ]);

/** Begins a call that the test answers by hand. Its idle limit runs out when the test says so, and never by a stall. */
async function heldCall(name) {
  const timers = jest.spyOn(globalThis, 'setTimeout');
  const usage = [];
  let stream;
  serve(() =>
    act.raw('A reply.', (response, lines) => {
      stream = { response, lines };
    }),
  );
  const answer = conversation(name, { idleTimeout: '77m' }, { paid: async (used) => void usage.push(used) }).ask();
  await eventually(() => stream);
  const idle = timers.mock.calls.findIndex(([, ms]) => ms === 77 * 60_000);
  const restarts = jest.spyOn(timers.mock.results[idle].value, 'refresh').mock.calls;
  return { ...stream, answer, usage, restarts, runOut: timers.mock.calls[idle][0] };
}

describe.each([
  ['claude', '/v1/messages'],
  ['gpt', '/v1/responses'],
  ['local', '/v1/chat/completions'],
])('%s', (name, route) => {
  test.each(['/v1/?team=a', `${route}?team=a`])('a baseUrl that ends in %s reaches the route', async (ending) => {
    await conversation(name, { baseUrl: models.url + ending }).ask();
    expect(models.calls[0].url).toBe(`${route}?team=a`);
  });

  test('a stream that goes quiet is ended, and what it used is counted', async () => {
    const { response, lines, answer, usage, restarts, runOut } = await heldCall(name);
    response.write(lines.slice(0, -2).join(''));
    // Once for the headers, and once for the body.
    await eventually(() => restarts.length >= 2);
    runOut();
    await expect(answer).rejects.toMatchObject({ why: 'down', message: expect.stringContaining('idleTimeout') });
    expect(usage).toHaveLength(1);
    expect(usage[0].inputTokens).toBeGreaterThan(0);
    await eventually(() => models.calls[0].aborted);
  });

  test('is never sent half a character', async () => {
    serve(() => act.useTools(read));
    const { ask, close } = conversation(name, {}, { task: 'a😀'.slice(0, 2) });
    await close(await ask(), '😀b😀'.slice(1));
    expect(models.calls[1].prompt).toMatch(/a\uFFFD.*\uFFFDb😀/s);
    expect(JSON.stringify(bodies())).not.toMatch(/\\ud[89a-f]/);
  });

  test('a wrong model or key gets one line, without the key', async () => {
    serve(() => act.status(404, { message: 'No such\nmodel' }));
    expect((await failureOf(name)).message).toMatch(/^the model "\w+-stand-in" was not found.*No such model/);
    process.env.STAND_IN_KEY = 'letmein';
    serve(() => act.status(401, { message: 'Bad key letmein (le****in)' }));
    const { why, message } = await failureOf(name, { apiKeyEnv: 'STAND_IN_KEY' });
    delete process.env.STAND_IN_KEY;
    expect([why, message]).toEqual([
      'key',
      expect.stringMatching(/check STAND_IN_KEY.*Bad key \[redacted\] \[redacted\]/),
    ]);
  });

  test.each([
    [400, 'invalid_request_error', 'Your credit balance is too low to access the API.', 'quota'],
    [400, 'invalid_request_error', 'You have reached your specified workspace API usage limits.', 'quota'],
    [429, 'budget_exceeded', 'Budget has been exceeded!', 'quota'],
    [403, undefined, 'Key limit exceeded (total limit)', 'quota'],
    [400, 'invalid_request_error', 'Output blocked by content filtering policy', 'refusal'],
    [400, 'invalid_request_error', 'Invalid prompt: your prompt was flagged as violating our policy.', 'refusal'],
    [403, undefined, 'The model requires moderation. Your input was flagged for "violence"', 'refusal'],
    [503, undefined, 'The content filter is unavailable.', 'down'],
  ])('that answers %s %s "%s" is sorted as %s', async (status, type, message, why) => {
    serve(() => act.status(status, { type, message }));
    expect((await failureOf(name)).why).toBe(why);
  });

  test('is waited for until its spending limit renews', async () => {
    serve(() =>
      rejection('You have reached your API usage limits. You will regain access on 2999-06-01 at 00:00 UTC.'),
    );
    const { why, retryAfterMs } = await failureOf(name);
    expect([why, new Date(Date.now() + retryAfterMs).toISOString().slice(0, 16)]).toEqual([
      'quota',
      '2999-06-01T00:00',
    ]);
  });

  test.each(['letme\nin', '“letmein”', 'letme\u200bin'])('with the key %j is not taken to be down', async (key) => {
    process.env.STAND_IN_KEY = key;
    const failure = await failureOf(name, { apiKeyEnv: 'STAND_IN_KEY' });
    delete process.env.STAND_IN_KEY;
    expect(failure).toMatchObject({ why: 'key', message: expect.stringMatching(/^STAND_IN_KEY holds a line break/) });
  });

  test.each([
    ['https://', /NODE_EXTRA_CA_CERTS/],
    ['http://me:letmein@', /^baseUrl cannot hold a user or a password; name a key with apiKeyEnv$/],
  ])('is not taken to be down when its baseUrl wrongly begins with %s', async (start, said) => {
    const failure = await failureOf(name, { baseUrl: models.url.replace('http://', start) });
    expect(failure).toMatchObject({ why: 'settings', message: expect.stringMatching(said) });
  });

  test('does not repeat the key in its baseUrl, in any spelling', async () => {
    serve(({ url }) => act.status(404, { message: `Nothing at ${url} for let/me/in==` }));
    const { message } = await failureOf(name, { baseUrl: `${models.url}/v1?code=let/me%2Fin==` });
    expect(message).toContain('?code=[redacted] for [redacted]');
  });
});

describe('a count that is the size of a context, for text that may have as few tokens,', () => {
  const counted = (...counts) => {
    serve(() => act.say(`reply ${models.calls.length}`, { usage: { input: counts.shift(), cached: 0, output: 9 } }));
    return conversation('local', { contextTokens: 25_000 }, { task: 'aGVsbG8x'.repeat(1_800) }).ask();
  };

  test.each([4_095, 4_096, 4_098, 12_288, 12_502, 16_002, 25_000])('is a cut if it stays at %s', async (count) => {
    await expect(counted(count, count)).rejects.toMatchObject({ why: 'overflow' });
  });

  test('is true if it grows with the prompt, and the first reply stands', async () => {
    expect([(await counted(4_096, 4_110)).text, models.calls.length]).toEqual(['reply 1', 2]);
  });

  test('is the only one to be asked for again', async () => {
    expect([(await counted(4_100)).text, models.calls.length]).toEqual(['reply 1', 1]);
  });
});

describe('a compatible server', () => {
  test('starts the idle limit anew with each comment', async () => {
    const { response, lines, answer, restarts } = await heldCall('local');
    for (const comments of [1, 2, 3]) {
      response.write(': wait\n\n');
      // The headers count too.
      await eventually(() => restarts.length > comments);
    }
    response.end(lines.join(''));
    expect((await answer).text).toBe('A reply.');
  });

  test('gets its reasoning back in whole blocks', async () => {
    const piece = (fields) => ({ reasoning_details: [{ type: 'reasoning.text', format: 'f', ...fields }] });
    const sealed = (data) => ({ type: 'reasoning.encrypted', index: 0, data });
    serve(() =>
      streaming([
        piece({ index: 0, text: 'Let ', signature: '' }),
        piece({ index: 0, text: 'me.' }),
        piece({ index: 0, signature: 'one' }),
        piece({ index: 1, text: 'More.', signature: 'two' }),
        { reasoning_details: [sealed('a'), sealed('b')] },
      ]),
    );
    const { ask, close } = conversation('local');
    await close(await ask());
    expect(bodies()[1].messages[2].reasoning_details).toEqual([
      { type: 'reasoning.text', format: 'f', index: 0, text: 'Let me.', signature: 'one' },
      { type: 'reasoning.text', format: 'f', index: 1, text: 'More.', signature: 'two' },
      sealed('a'),
      sealed('b'),
    ]);
  });

  test.each([
    ['takes anything', () => null, [true, true]],
    ['binds thinking to the tools', ({ tools }) => !tools && 'Invalid signature in thinking block', [true, true]],
    [
      'takes no tools beside a format',
      ({ tools }) => tools && 'json mode cannot be combined with tool calling',
      [false, true],
    ],
    [
      'is a gateway to Bedrock',
      ({ tools, tool_choice }) =>
        tools ? tool_choice && 'No support for tool_choice=none' : 'No tool calling without tools',
      [true, false],
    ],
  ])('that %s gives its last answer', async (_, objection, sent) => {
    serve(({ body, toolResults }) => {
      if (toolResults.length === 0) return act.useTools(read);
      return objection(body) ? rejection(objection(body)) : 'Done.';
    });
    const { ask, close } = conversation('local');
    expect(await close(await ask())).toMatchObject({ text: 'Done.', unconstrained: false });
    expect(['tools', 'response_format'].map((key) => key in bodies().at(-1))).toEqual(sent);
  });

  test('that takes no schema is asked for plain JSON, and no oftener for a schema', async () => {
    serve(({ body }) =>
      body.response_format.type === 'json_schema' ? rejection('This response_format type is unavailable now') : '{}',
    );
    const { ask, close } = conversation('local', {}, { tools: false });
    expect((await close(await ask())).advice).toContain('schemaMode: json_object');
    expect(bodies().map(({ response_format }) => response_format.type)).toEqual([
      'json_schema',
      'json_object',
      'json_object',
    ]);
  });

  test.each([
    [
      [
        {
          error: { code: 400, message: 'The input token count (9) exceeds the maximum number of tokens allowed (8).' },
        },
      ],
      'overflow',
    ],
    [[{ error: { code: 400, message: 'API key not valid. Please pass a valid API key.' } }], 'key'],
    [{ object: 'error', message: "This model's maximum context length is 8 tokens." }, 'overflow'],
  ])('whose error is %j is understood', async (body, why) => {
    serve(() =>
      act.raw('', (response) =>
        response.writeHead(400, { 'content-type': 'application/json' }).end(JSON.stringify(body)),
      ),
    );
    expect((await failureOf('local')).why).toBe(why);
  });

  test.each([
    ['with ids', ['a', 'b']],
    ['without', ['', '']],
  ])('may give every tool call the index 0, %s', async (_, ids) => {
    const pieces = ids.flatMap((id, at) => [
      { index: 0, id, function: { name: 'read', arguments: '{"path":' } },
      { index: 0, function: { arguments: `"${at}"}` } },
    ]);
    serve(() => streaming(pieces.map((piece) => ({ tool_calls: [piece] }))));
    const { toolCalls } = await conversation('local').ask();
    expect(toolCalls.map(({ input }) => input)).toEqual(['{"path":"0"}', '{"path":"1"}']);
    expect(toolCalls[0].id).not.toBe(toolCalls[1].id);
  });

  test.each(['eos_token', 'end_turn', 'STOP'])(
    'may stream parts, of which thinking is no answer, and stop with %s',
    async (finish) => {
      const thinking = { type: 'thinking', thinking: [{ type: 'text', text: 'Hm.' }] };
      serve(() =>
        streaming([{ content: [thinking] }, { content: [{ type: 'text', text: '{' }] }, { content: '}' }], finish),
      );
      expect((await conversation('local').ask()).text).toBe('{}');
    },
  );

  test.each([
    ['MAX_TOKENS', 'unusable'],
    ['SAFETY', 'refusal'],
    ['content_filter: PROHIBITED_CONTENT', 'refusal'],
    ['guardrail_intervened', 'refusal'],
    ['model_length', 'overflow'],
    ['error', 'down'],
  ])('that stops with %s has not answered', async (finish, why) => {
    serve(() => streaming([{ content: '{}' }], finish));
    expect((await failureOf('local')).why).toBe(why);
  });
});

describe('Anthropic', () => {
  test('says why it refuses', async () => {
    const stop_details = { type: 'refusal', category: 'cyber', explanation: 'It looks like an exploit.' };
    const detailed = (event) =>
      event.type === 'message_delta' ? { ...event, delta: { ...event.delta, stop_details } } : event;
    serve(() => act.reshaped('', (events) => events.map(detailed), { ending: 'refusal' }));
    expect(await failureOf('claude')).toMatchObject({
      why: 'refusal',
      message: expect.stringMatching(/cyber: It looks like an exploit.*fallback/),
    });
  });

  test('gets back its thinking in the same places, and no empty text', async () => {
    const [thought, text] = [
      { type: 'thinking', thinking: '', signature: 's' },
      (words) => ({ type: 'text', text: words }),
    ];
    const blocks = [thought, text(''), thought, text('\n'), thought, text('Done.'), text('')].flatMap(
      (content_block, index) => [
        { type: 'content_block_start', index, content_block },
        { type: 'content_block_stop', index },
      ],
    );
    serve(() => act.reshaped('', ([start, ...end]) => [start, ...blocks, ...end]));
    const { ask, close } = conversation('claude');
    await close(await ask());
    expect(bodies()[1].messages[1].content).toEqual([thought, text(' '), thought, text('\n'), thought, text('Done.')]);
  });

  test('does not think at the effort none, or else as little as it can', async () => {
    serve(({ body }) =>
      body.thinking.type === 'disabled' ? rejection('"thinking.type.disabled" is not supported') : '{}',
    );
    await conversation('claude', { effort: 'none' }).ask();
    expect(bodies().map(({ thinking, output_config }) => [thinking.type, output_config.effort])).toEqual([
      ['disabled', undefined],
      ['adaptive', 'low'],
    ]);
  });

  test('has room to think at the highest efforts', async () => {
    for (const settings of [{ effort: 'high' }, { effort: 'xhigh' }, { effort: 'max', maxOutputTokens: 9_000 }])
      await conversation('claude', settings).ask();
    expect(bodies().map(({ max_tokens }) => max_tokens)).toEqual([32_000, 64_000, 9_000]);
  });
});

describe('OpenAI', () => {
  test.each([
    ['gpt-5.5', false],
    ['gpt-35-turbo', false],
    ['gpt-5.6-terra', true],
    ['gpt-6-sol', true],
  ])('%s has a breakpoint after what chunks share: %s', async (model, marked) => {
    await conversation('gpt', { model }).ask();
    const parts = [{ text: 'Background.\n\n', prompt_cache_breakpoint: { mode: 'explicit' } }, { text: 'Task.' }];
    expect(bodies()[0].input).toMatchObject([{ content: marked ? parts : 'Background.\n\nTask.' }]);
  });

  test('is asked without a breakpoint where it rejects one', async () => {
    const isMarked = (body) => /prompt_cache_(breakpoint|options)/.test(JSON.stringify(body));
    serve(({ body }) => (isMarked(body) ? rejection('prompt_cache_breakpoint is not supported on this model') : '{}'));
    await conversation('gpt', { model: 'gpt-6-sol' }, { tools: false }).ask();
    expect(bodies().map(isMarked)).toEqual([true, false]);
  });

  test.each([
    ['11.054s', 11_054],
    ['250ms', 250],
    ['1m2.5s', 62_500],
    ['35 seconds', 35_000],
  ])('is given the %s that a rate limit in its stream asks for', async (wait, retryAfterMs) => {
    const error = { code: 'rate_limit_exceeded', message: `Limit 30000 reached. Please try again in ${wait}. See 5s.` };
    serve(() =>
      act.reshaped('', ([start]) => [
        start,
        { type: 'response.failed', response: { status: 'failed', output: [], error } },
      ]),
    );
    expect(await failureOf('gpt')).toMatchObject({ why: 'rate-limit', retryAfterMs });
  });
});
