import { type ModelOf, maxOutputTokensOf, type TokenCounts } from '@tribunal/core';
import { digestOf } from '@tribunal/targets';
import { mapValues } from 'es-toolkit';
import OpenAI from 'openai';
import { toResponseInputItems } from 'openai/lib/responses/ResponseInputItems';
import { clientOptions, endpointOf, rejects } from './http.ts';
import {
  type Conversation,
  type ConversationRequest,
  cutOff,
  type JsonSchema,
  ModelFailure,
  outOfTokens,
  type Prompt,
  refused,
} from './provider.ts';
import { metered, type Tally } from './reply-limits.ts';

type Response = OpenAI.Responses.Response;
type OutputItem = OpenAI.Responses.ResponseOutputItem;

function usageOf({ usage }: Response): TokenCounts {
  const details: { cached_tokens?: number; cache_write_tokens?: number } = usage?.input_tokens_details ?? {};
  return {
    inputTokens: usage?.input_tokens ?? 0,
    cachedTokens: details.cached_tokens ?? 0,
    cacheWriteTokens: details.cache_write_tokens ?? 0,
    outputTokens: usage?.output_tokens ?? 0,
  };
}

/** The SDK ends a stream that was cut off without throwing, so only a terminal event counts. */
async function readStream(stream: AsyncIterable<OpenAI.Responses.ResponseStreamEvent>, tally: Tally) {
  const items: OutputItem[] = [];
  // An item is counted as it is written, and again when it is whole, since some come with no deltas.
  let counted = 0;
  for await (const event of stream) {
    if (event.type === 'error') throw Object.assign(new Error(event.message), { code: event.code });
    if ('delta' in event && typeof event.delta === 'string') {
      tally.add(event.delta);
      counted += event.delta.length;
    }
    if (event.type === 'response.output_item.done') {
      tally.add(JSON.stringify(event.item).slice(counted));
      counted = 0;
      items.push(event.item);
    }
    if (
      event.type === 'response.completed' ||
      event.type === 'response.incomplete' ||
      event.type === 'response.failed'
    ) {
      if (event.response.usage || event.type !== 'response.failed') tally.reported = usageOf(event.response);
      // Only the items' own events carry encrypted reasoning.
      return { response: event.response, output: items.length > 0 ? items : event.response.output };
    }
  }
  throw cutOff();
}

/** A strict schema must require every property, so one that is optional may be null in its place. */
function allRequired(schema: JsonSchema): JsonSchema {
  const { properties, required = [] } = schema as { properties: Record<string, JsonSchema>; required?: string[] };
  return {
    ...schema,
    properties: mapValues(properties, (type, name) =>
      required.includes(name) ? type : { anyOf: [type, { type: 'null' }] },
    ),
    required: Object.keys(properties),
  };
}

function checkStatus({ status, error, incomplete_details: incomplete }: Response): void {
  if (error) throw Object.assign(new Error(error.message), { code: error.code });
  if (status === 'completed') return;
  if (incomplete?.reason === 'max_output_tokens') throw outOfTokens();
  if (incomplete?.reason === 'content_filter') throw refused();
  throw new ModelFailure('down', `the response ended as ${incomplete?.reason ?? status}`);
}

/** From gpt-5.6 the cache matches only at breakpoints, which older models reject. */
function hasBreakpoints(name: string): boolean {
  const [, major = 0, minor = 0] = /gpt-(\d)(?:\.(\d+))?(?!\d)/.exec(name) ?? [];
  return Number(major) > 5 || (Number(major) === 5 && Number(minor) >= 6);
}

/** The breakpoint ends what all chunks of a review share. */
function question({ background, task }: Prompt, breakpoint: boolean): OpenAI.Responses.ResponseInputItem {
  if (!breakpoint) return { role: 'user', content: `${background}\n\n${task}` };
  return {
    role: 'user',
    content: [
      { type: 'input_text', text: `${background}\n\n`, prompt_cache_breakpoint: { mode: 'explicit' } },
      { type: 'input_text', text: task },
    ],
  };
}

function vendorClient(model: ModelOf<'openai'>): OpenAI {
  const elsewhere = model.baseUrl ? { organization: null, project: null } : {};
  return new OpenAI({
    ...clientOptions(model),
    ...elsewhere,
    ...endpointOf(model.baseUrl ?? 'https://api.openai.com/v1', /\/responses$/),
  });
}

export function openai(
  model: ModelOf<'openai'>,
  opening: ConversationRequest,
  client = vendorClient(model),
): Conversation {
  const { prompt, schema, tools, signal } = opening;
  const later: OpenAI.Responses.ResponseInputItem[] = [];
  let breakpoint = hasBreakpoints(model.model);

  function ask(allowTools: boolean) {
    const request = {
      model: model.model,
      instructions: prompt.instructions,
      input: [question(prompt, breakpoint), ...later],
      text: { format: { type: 'json_schema', name: schema.name, schema: schema.json, strict: true } },
      max_output_tokens: maxOutputTokensOf(model),
      prompt_cache_key: digestOf(prompt.instructions, prompt.background).slice(0, 32),
      // Writing to the cache costs extra, and without tools no later turn is likely to read the task from it.
      ...(breakpoint && tools.length === 0 && { prompt_cache_options: { mode: 'explicit' } }),
      // The provider stores nothing, so its encrypted reasoning is sent back with the next turn.
      store: false,
      include: ['reasoning.encrypted_content'],
      stream: true,
      ...(model.effort && { reasoning: { effort: model.effort } }),
      ...(tools.length > 0 && {
        tools: tools.map((tool) => ({
          type: 'function',
          strict: true,
          ...tool,
          parameters: allRequired(tool.parameters),
        })),
        tool_choice: allowTools ? 'auto' : 'none',
      }),
    } satisfies OpenAI.Responses.ResponseCreateParamsStreaming;
    return metered(model, opening, request, async (tally) => {
      const stream = await client.responses.create(request, { signal });
      tally.opened = true;
      return readStream(stream, tally);
    });
  }

  return async ({ toolResults, message, allowTools }) => {
    for (const { id, output } of toolResults) later.push({ type: 'function_call_output', call_id: id, output });
    if (message) later.push({ role: 'user', content: message });

    const { response, output } = await ask(allowTools).catch((error) => {
      if (!breakpoint || !rejects(error, /prompt_cache/)) throw error;
      breakpoint = false;
      return ask(allowTools);
    });
    checkStatus(response);

    const parts = output.flatMap((item) =>
      item.type === 'message' && item.phase !== 'commentary' ? item.content : [],
    );
    if (parts.some((part) => part.type === 'refusal')) throw refused();
    later.push(...toResponseInputItems(output));
    return {
      text: parts.map((part) => (part.type === 'output_text' ? part.text : '')).join(''),
      toolCalls: output.flatMap((item) =>
        item.type === 'function_call' ? { id: item.call_id, name: item.name, input: item.arguments } : [],
      ),
      execution: `${response.id} ${response.model}`,
    };
  };
}
