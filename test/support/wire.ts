// The three providers' streaming formats, as far as their SDKs read them.
import { randomUUID } from 'node:crypto';

/** A constant, as many mocks and gateways give. A reply may bring its own. */
const usualUsage = { input: 100, cached: 40, output: 20 };

const textOf = (content) =>
  typeof content === 'string' ? content : (content ?? []).map((part) => part.text ?? textOf(part.content)).join('\n');
const halves = (text) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];

const anthropic = {
  read: (body) => ({
    step: body.output_config?.format?.schema?.title ?? /the schema "([\w-]+)"/.exec(textOf(body.system))?.[1],
    texts: [
      textOf(body.system),
      ...body.messages.filter(({ role }) => role === 'user').map(({ content }) => textOf(content)),
    ],
    toolResults: body.messages
      .flatMap(({ content }) => (Array.isArray(content) ? content : []))
      .filter(({ type }) => type === 'tool_result')
      .map(({ content }) => content),
    mayUseTools: body.tool_choice?.type === 'auto',
  }),
  events({ text, tools, ending, id = `msg_${randomUUID()}`, thinking, usage = usualUsage }, model) {
    const blocks = [
      ...(thinking
        ? [
            [
              { type: 'thinking', thinking: '', signature: '' },
              { type: 'thinking_delta', thinking },
              { type: 'signature_delta', signature: 'sealed' },
            ],
          ]
        : []),
      ...(text
        ? [[{ type: 'text', text: '' }, ...halves(text).map((piece) => ({ type: 'text_delta', text: piece }))]]
        : []),
      ...tools.map(({ name, input }) => [
        { type: 'tool_use', id: `toolu_${randomUUID()}`, name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]),
    ];
    const tokens = {
      input_tokens: usage.input - usage.cached,
      cache_read_input_tokens: usage.cached,
      output_tokens: 1,
    };
    const stop_reason =
      { refusal: 'refusal', length: 'max_tokens' }[ending] ?? (tools.length > 0 ? 'tool_use' : 'end_turn');
    const close = {
      cut: [],
      error: [{ type: 'error', error: { type: 'overloaded_error', message: 'Overloaded' } }],
    }[ending] ?? [
      { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: usage.output } },
      { type: 'message_stop' },
    ];
    return [
      {
        type: 'message_start',
        message: { id, type: 'message', role: 'assistant', model, content: [], stop_reason: null, usage: tokens },
      },
      ...blocks.flatMap(([content_block, ...deltas], index) => [
        { type: 'content_block_start', index, content_block },
        ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
        { type: 'content_block_stop', index },
      ]),
      ...close,
    ];
  },
};

const responses = {
  read: (body) => ({
    step: body.text?.format?.name,
    texts: [
      body.instructions,
      ...body.input.flatMap((item) => (item.role === 'user' ? textOf(item.content) : (item.output ?? []))),
    ],
    toolResults: body.input.filter(({ type }) => type === 'function_call_output').map(({ output }) => output),
    mayUseTools: body.tool_choice === 'auto',
  }),
  events({ text, tools, ending, id = `resp_${randomUUID()}`, thinking, usage = usualUsage }, model) {
    const content = [
      ending === 'refusal' ? { type: 'refusal', refusal: 'No.' } : { type: 'output_text', text, annotations: [] },
    ];
    const output = [
      ...(thinking
        ? [
            {
              type: 'reasoning',
              id: 'rs_1',
              summary: [{ type: 'summary_text', text: thinking }],
              encrypted_content: 'sealed',
            },
          ]
        : []),
      ...tools.map(({ name, input }) => ({
        type: 'function_call',
        call_id: `call_${randomUUID()}`,
        name,
        arguments: JSON.stringify(input),
      })),
      ...(tools.length > 0 ? [] : [{ type: 'message', id: 'msg_1', role: 'assistant', status: 'completed', content }]),
    ];
    const tokens = {
      input_tokens: usage.input,
      input_tokens_details: { cached_tokens: usage.cached },
      output_tokens: usage.output,
    };
    const end = (status, more = {}) => [
      { type: `response.${status}`, response: { id, model, status, output, usage: tokens, ...more } },
    ];
    const close =
      {
        cut: [],
        error: end('failed', { error: { code: 'server_error', message: 'Overloaded' } }),
        length: end('incomplete', { incomplete_details: { reason: 'max_output_tokens' } }),
      }[ending] ?? end('completed');
    return [
      { type: 'response.created', response: { id, model, status: 'in_progress', output: [] } },
      ...output.map((item, output_index) => ({ type: 'response.output_item.done', output_index, item })),
      ...close,
    ];
  },
};

const chat = {
  read: (body) => ({
    step: body.response_format?.json_schema?.name ?? /the schema "([\w-]+)"/.exec(body.messages[0].content)?.[1],
    texts: body.messages.filter(({ role }) => role !== 'assistant').map(({ content }) => textOf(content)),
    toolResults: body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content),
    // As on vLLM and Ollama, a response format suppresses tool calls.
    mayUseTools: Boolean(body.tools) && !body.response_format,
  }),
  events({ text, tools, ending, id = `chatcmpl-${randomUUID()}`, thinking, unmetered, usage = usualUsage }, model) {
    const chunk = (delta, finish_reason = null) => ({ id, model, choices: [{ index: 0, delta, finish_reason }] });
    const calls = tools.flatMap(({ name, input }, index) =>
      halves(JSON.stringify(input)).map((piece, half) =>
        chunk({
          tool_calls: [
            half
              ? { index, function: { arguments: piece } }
              : { index, id: `call_${randomUUID()}`, function: { name, arguments: piece } },
          ],
        }),
      ),
    );
    const tokens = {
      prompt_tokens: usage.input,
      prompt_tokens_details: { cached_tokens: usage.cached },
      completion_tokens: usage.output,
    };
    const finish = ending === 'length' ? 'length' : tools.length > 0 ? 'tool_calls' : 'stop';
    const close = { cut: [], error: [{ error: { code: 502, message: 'Overloaded' } }] }[ending] ?? [
      chunk({}, finish),
      ...(unmetered ? [] : [{ id, model, choices: [], usage: tokens }]),
    ];
    return [
      chunk({ role: 'assistant', ...(thinking && { reasoning_content: thinking }) }),
      ...(ending === 'refusal' ? [chunk({ refusal: 'No.' })] : halves(text).map((content) => chunk({ content }))),
      ...calls,
      ...close,
    ];
  },
};

export const wireFormats = { '/v1/messages': anthropic, '/v1/responses': responses, '/v1/chat/completions': chat };
