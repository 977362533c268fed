import Anthropic from '@anthropic-ai/sdk';
import type { ModelOf } from '@tribunal/core';
import { clientOptions } from './http.ts';
import { type Conversation, type ConversationRequest, cutOff, ModelFailure, outOfTokens, refused } from './provider.ts';

const cache_control = { type: 'ephemeral' } as const;

function checkStop(reason: string | null): void {
  if (reason === 'end_turn' || reason === 'stop_sequence' || reason === 'tool_use') return;
  if (reason === 'refusal') throw refused();
  if (reason === 'max_tokens') throw outOfTokens();
  if (reason === 'model_context_window_exceeded') throw new ModelFailure('overflow', 'the context window filled up');
  throw reason ? new ModelFailure('down', `the reply stopped with ${reason}`) : cutOff();
}

function effortOf({ effort }: ModelOf<'anthropic'>) {
  return effort === 'none' ? undefined : effort === 'minimal' ? 'low' : effort;
}

/** Anthropic's own SDK, or its SDK for a cloud. */
export type MessagesClient = { messages: Pick<Anthropic['messages'], 'stream'> };

const vendorClient = (model: ModelOf<'anthropic'>): MessagesClient =>
  new Anthropic({
    ...clientOptions(model),
    authToken: null,
    baseURL: model.baseUrl ?? 'https://api.anthropic.com',
    streamIdleTimeout: null,
  });

export function anthropic(
  model: ModelOf<'anthropic'>,
  { prompt, schema, tools, signal, paid }: ConversationRequest,
  client = vendorClient(model),
): Conversation {
  const effort = effortOf(model);
  // Append-only: changing an earlier message, the system prompt or the tools invalidates the model's thinking.
  const messages: Anthropic.MessageParam[] = [];
  let newest: { cache_control?: typeof cache_control } | undefined;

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

    const request = {
      model: model.model,
      max_tokens: model.maxOutputTokens,
      system: [{ type: 'text', text: prompt.instructions, cache_control }],
      messages,
      output_config: { format: { type: 'json_schema', schema: schema.json }, ...(effort && { effort }) },
      ...(effort && { thinking: { type: 'adaptive' } }),
      ...(tools.length > 0 && {
        tools: tools.map(({ parameters, ...tool }) => ({ ...tool, input_schema: { ...parameters, type: 'object' } })),
        tool_choice: { type: allowTools ? 'auto' : 'none' },
      }),
    } satisfies Anthropic.MessageStreamParams;
    const reply = await client.messages.stream(request, { signal }).finalMessage();

    const cachedTokens = reply.usage.cache_read_input_tokens ?? 0;
    const cacheWriteTokens = reply.usage.cache_creation_input_tokens ?? 0;
    const inputTokens = reply.usage.input_tokens + cachedTokens + cacheWriteTokens;
    await paid({ inputTokens, cachedTokens, cacheWriteTokens, outputTokens: reply.usage.output_tokens });
    checkStop(reply.stop_reason);

    // The API takes no empty message, which is what a reply of nothing would come back as.
    const said = reply.content.filter((block) => block.type !== 'text' || block.text.trim() !== '');
    messages.push({ role: 'assistant', content: said.length > 0 ? said : '(no reply)' });
    return {
      text: reply.content.map((block) => (block.type === 'text' ? block.text : '')).join(''),
      toolCalls: reply.content.flatMap((block) =>
        block.type === 'tool_use' ? { id: block.id, name: block.name, input: JSON.stringify(block.input) } : [],
      ),
      execution: `${reply.id} ${reply.model}`,
    };
  };
}
