import Anthropic from '@anthropic-ai/sdk';
import { type ModelOf, maxOutputTokensOf } from '@tribunal/core';
import { clientOptions, endpointOf, rejects } from './http.ts';
import { type Conversation, type ConversationRequest, cutOff, ModelFailure, outOfTokens, refused } from './provider.ts';
import { metered, type Tally } from './reply-limits.ts';

const cache_control = { type: 'ephemeral' } as const;

function checkStop({ stop_reason: reason, stop_details: details }: Anthropic.Message): void {
  if (reason === 'end_turn' || reason === 'stop_sequence' || reason === 'tool_use') return;
  if (reason === 'refusal') throw refused([details?.category, details?.explanation].filter(Boolean).join(': '));
  if (reason === 'max_tokens') throw outOfTokens();
  if (reason === 'model_context_window_exceeded') throw new ModelFailure('overflow', 'the context window filled up');
  throw reason ? new ModelFailure('down', `the reply stopped with ${reason}`) : cutOff();
}

/** Left to themselves, the newer models think. */
function thinkingAt(effort: ModelOf<'anthropic'>['effort']) {
  if (!effort) return {};
  if (effort === 'none') return { thinking: { type: 'disabled' } } as const;
  return { thinking: { type: 'adaptive' }, effort: effort === 'minimal' ? 'low' : effort } as const;
}

async function readStream(
  stream: ReturnType<MessagesClient['messages']['stream']>,
  tally: Tally,
): Promise<Anthropic.Message> {
  const report = (usage: Partial<Anthropic.Usage> = {}) => {
    const [cachedTokens, cacheWriteTokens] = [
      usage.cache_read_input_tokens ?? 0,
      usage.cache_creation_input_tokens ?? 0,
    ];
    const inputTokens = (usage.input_tokens ?? 0) + cachedTokens + cacheWriteTokens;
    tally.reported = { inputTokens, cachedTokens, cacheWriteTokens };
  };
  stream.on('connect', () => Object.assign(tally, { opened: true }));
  for await (const event of stream) {
    if (event.type === 'message_start') report(event.message.usage);
    if (event.type === 'content_block_delta') {
      const { type, ...written } = event.delta;
      tally.add(Object.values(written).join(''));
    }
  }
  const reply = await stream.finalMessage();
  report(reply.usage);
  tally.reported.outputTokens = reply.usage.output_tokens ?? 0;
  return reply;
}

/**
 * A reply as the API takes it back. It refuses empty text and an empty message, but also thinking that has changed its
 * place, so blank text before a block of thinking stays.
 */
function replayed({ content }: Anthropic.Message): Anthropic.MessageParam['content'] {
  const lastThinking = content.findLastIndex(({ type }) => type === 'thinking' || type === 'redacted_thinking');
  const blocks = content.flatMap((block, index) => {
    if (block.type !== 'text' || block.text.trim() !== '') return block;
    return index < lastThinking ? { ...block, text: block.text || ' ' } : [];
  });
  return blocks.length > 0 ? blocks : '(no reply)';
}

/** Anthropic's own SDK, or its SDK for a cloud. */
export type MessagesClient = { messages: Pick<Anthropic['messages'], 'stream'> };

const vendorClient = (model: ModelOf<'anthropic'>): MessagesClient =>
  new Anthropic({
    ...clientOptions(model),
    authToken: null,
    ...endpointOf(model.baseUrl ?? 'https://api.anthropic.com', /\/v1(\/messages)?$/),
    streamIdleTimeout: null,
  });

export function anthropic(
  model: ModelOf<'anthropic'>,
  opening: ConversationRequest,
  client = vendorClient(model),
): Conversation {
  const { prompt, schema, tools, signal } = opening;
  let { effort } = model;
  // Append-only: changing an earlier message, the system prompt or the tools invalidates the model's thinking.
  const messages: Anthropic.MessageParam[] = [];
  let newest: { cache_control?: typeof cache_control } | undefined;

  function ask(allowTools: boolean): Promise<Anthropic.Message> {
    const { thinking, ...level } = thinkingAt(effort);
    const request = {
      model: model.model,
      max_tokens: maxOutputTokensOf(model),
      system: [{ type: 'text', text: prompt.instructions, cache_control }],
      messages,
      output_config: { format: { type: 'json_schema', schema: schema.json }, ...level },
      ...(thinking && { thinking }),
      ...(tools.length > 0 && {
        tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: { ...parameters, type: 'object' } })),
        tool_choice: { type: allowTools ? 'auto' : 'none' },
      }),
    } satisfies Anthropic.MessageStreamParams;
    return metered(model, opening, request, (tally) => readStream(client.messages.stream(request, { signal }), tally));
  }

  return async ({ toolResults, message, allowTools }) => {
    const content: (Anthropic.TextBlockParam | Anthropic.ToolResultBlockParam)[] =
      messages.length === 0
        ? [
            { type: 'text', text: prompt.background, cache_control },
            { type: 'text', text: prompt.task },
          ]
        : toolResults.map(({ id, output }) => ({ type: 'tool_result', tool_use_id: id, content: output }));
    if (message) content.push({ type: 'text', text: message });
    messages.push({ role: 'user', content });
    // Writing to the cache costs extra, so the moving marker starts only once a model has shown that it uses tools.
    if (toolResults.length > 0) {
      delete newest?.cache_control;
      newest = Object.assign(content.at(-1) ?? {}, { cache_control });
    }

    const reply = await ask(allowTools).catch((error) => {
      // Some models cannot stop thinking, and for them the least effort is the nearest.
      if (effort !== 'none' || !rejects(error, /thinking/i)) throw error;
      effort = 'low';
      return ask(allowTools);
    });
    checkStop(reply);

    messages.push({ role: 'assistant', content: replayed(reply) });
    return {
      text: reply.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      toolCalls: reply.content.flatMap((block) =>
        block.type === 'tool_use' ? { id: block.id, name: block.name, input: JSON.stringify(block.input) } : [],
      ),
      execution: `${reply.id} ${reply.model}`,
      ...(effort !== model.effort && { advice: 'set effort: low, since it always thinks' }),
    };
  };
}
