import type { ModelOf } from '@tribunal/core';
import { digestOf } from '@tribunal/targets';
import OpenAI from 'openai';
import { toResponseInputItems } from 'openai/lib/responses/ResponseInputItems';
import { clientOptions } from './http.ts';
import { type Conversation, type ConversationRequest, cutOff, ModelFailure, outOfTokens, refused } from './provider.ts';

type Response = OpenAI.Responses.Response;
type OutputItem = OpenAI.Responses.ResponseOutputItem;

/** The SDK ends a stream that was cut off without throwing, so only a terminal event counts. */
async function readStream(stream: AsyncIterable<OpenAI.Responses.ResponseStreamEvent>) {
  const items: OutputItem[] = [];
  for await (const event of stream) {
    if (event.type === 'error') throw Object.assign(new Error(event.message), { code: event.code });
    if (event.type === 'response.output_item.done') items.push(event.item);
    if (
      event.type === 'response.completed' ||
      event.type === 'response.incomplete' ||
      event.type === 'response.failed'
    ) {
      // Only the items' own events carry encrypted reasoning.
      return { response: event.response, output: items.length > 0 ? items : event.response.output };
    }
  }
  throw cutOff();
}

function checkStatus({ status, error, incomplete_details: incomplete }: Response): void {
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  if (status === 'completed') return;
  if (incomplete?.reason === 'max_output_tokens') throw outOfTokens();
  if (incomplete?.reason === 'content_filter') throw refused();
  throw new ModelFailure('down', `the response ended as ${incomplete?.reason ?? status}`);
}

function vendorClient(model: ModelOf<'openai'>): OpenAI {
  const elsewhere = model.baseUrl ? { organization: null, project: null } : {};
  return new OpenAI({
    ...clientOptions(model),
    ...elsewhere,
    baseURL: model.baseUrl ?? 'https://api.openai.com/v1',
  });
}

export function openai(
  model: ModelOf<'openai'>,
  { prompt, schema, tools, signal, paid }: ConversationRequest,
  client = vendorClient(model),
): Conversation {
  const input: OpenAI.Responses.ResponseInputItem[] = [
    { role: 'user', content: `${prompt.background}\n\n${prompt.task}` },
  ];

  return async ({ toolResults, message, allowTools }) => {
    for (const { id, output } of toolResults) input.push({ type: 'function_call_output', call_id: id, output });
    if (message) input.push({ role: 'user', content: message });

    const stream = await client.responses.create(
      {
        model: model.model,
        instructions: prompt.instructions,
        input,
        text: { format: { type: 'json_schema', name: schema.name, schema: schema.json, strict: true } },
        max_output_tokens: model.maxOutputTokens,
        prompt_cache_key: digestOf(prompt.instructions, prompt.background).slice(0, 32),
        // The provider stores nothing, so its encrypted reasoning is sent back with the next turn.
        store: false,
        include: ['reasoning.encrypted_content'],
        stream: true,
        ...(model.effort && { reasoning: { effort: model.effort } }),
        ...(tools.length > 0 && {
          tools: tools.map((tool) => ({ type: 'function', strict: true, ...tool })),
          tool_choice: allowTools ? 'auto' : 'none',
        }),
      },
      { signal },
    );
    const { response, output } = await readStream(stream);

    const details: { cached_tokens?: number; cache_write_tokens?: number } = response.usage?.input_tokens_details ?? {};
    await paid({
      inputTokens: response.usage?.input_tokens ?? 0,
      cachedTokens: details.cached_tokens ?? 0,
      cacheWriteTokens: details.cache_write_tokens ?? 0,
      outputTokens: response.usage?.output_tokens ?? 0,
    });
    checkStatus(response);

    const parts = output.flatMap((item) =>
      item.type === 'message' && item.phase !== 'commentary' ? item.content : [],
    );
    if (parts.some((part) => part.type === 'refusal')) throw refused();
    input.push(...toResponseInputItems(output));
    return {
      text: parts.map((part) => (part.type === 'output_text' ? part.text : '')).join(''),
      toolCalls: output.flatMap((item) =>
        item.type === 'function_call' ? { id: item.call_id, name: item.name, input: item.arguments } : [],
      ),
      execution: `${response.id} ${response.model}`,
    };
  };
}
