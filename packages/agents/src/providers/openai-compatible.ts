import { randomUUID } from 'node:crypto';
import type { ModelOf } from '@tribunal/core';
import OpenAI from 'openai';
import { clientOptions } from './http.ts';
import {
  type Conversation,
  type ConversationRequest,
  cutOff,
  estimatedUsage,
  ModelFailure,
  outOfTokens,
  refused,
  schemaInWords,
} from './provider.ts';

type Fields = Record<string, unknown>;
type Call = OpenAI.Chat.ChatCompletionMessageFunctionToolCall;

/** Servers add fields of their own, such as reasoning or signatures, and refuse the next turn without them. */
function mergeDelta(message: Fields, delta: Fields): void {
  for (const [key, piece] of Object.entries(delta)) {
    const held = message[key];
    if (typeof held === 'string' && typeof piece === 'string') message[key] = held + piece;
    else if (Array.isArray(held) && Array.isArray(piece)) held.push(...piece);
    else if (piece !== null && piece !== undefined) message[key] = piece;
  }
}

/**
 * Ollama answers a prompt that is too long after cutting it to its context, or to half of that, and says nothing. What
 * gives it away is a count of tokens that lies at a power of two, and is too low for the text.
 */
function checkWhollyRead(tokens: number, messages: readonly unknown[]): void {
  const window = 2 ** Math.round(Math.log2(tokens));
  if (window < 2_048 || Math.abs(tokens - window) > 8 || JSON.stringify(messages).length < tokens * 4) return;
  const remedy = 'give the server a context of at least contextTokens (in Ollama, OLLAMA_CONTEXT_LENGTH)';
  throw new ModelFailure('overflow', `the server cut the prompt to ${tokens} tokens; ${remedy}`);
}

function mergeCall(
  calls: Call[],
  { index, id, function: piece, ...rest }: OpenAI.Chat.ChatCompletionChunk.Choice.Delta.ToolCall,
) {
  // Some servers send no index, and begin each call with its id.
  const at = index ?? (id && id !== calls.at(-1)?.id ? calls.length : Math.max(calls.length - 1, 0));
  const call = calls[at] ?? { id: `call_${at}`, type: 'function', function: { name: '', arguments: '' } };
  call.function.name ||= piece?.name ?? '';
  call.function.arguments += piece?.arguments ?? '';
  calls[at] = { ...call, ...rest, id: id || call.id, type: 'function' };
}

async function readStream(stream: AsyncIterable<OpenAI.Chat.ChatCompletionChunk>) {
  const fields: Fields = {};
  const calls: Call[] = [];
  let finish: string | null = null;
  let usage: OpenAI.CompletionUsage | undefined;
  // Without an id of its own, a reply would be taken for a copy of any other with the same text.
  let execution: string = randomUUID();
  for await (const chunk of stream) {
    const [choice] = chunk.choices ?? [];
    const { tool_calls: pieces, role, ...delta } = choice?.delta ?? {};
    mergeDelta(fields, delta);
    for (const piece of pieces ?? []) mergeCall(calls, piece);
    finish = choice?.finish_reason ?? finish;
    usage = chunk.usage ?? usage;
    if (chunk.id) execution = `${chunk.id} ${chunk.model}`;
  }
  return { fields, calls: calls.filter(Boolean), finish, usage, execution };
}

function checkFinish(finish: string | null, refusal: unknown): void {
  if (refusal || finish === 'content_filter') throw refused();
  if (finish === 'length') throw outOfTokens();
  if (finish === null) throw cutOff();
  if (!['stop', 'tool_calls', 'function_call', 'eos'].includes(finish)) {
    throw new ModelFailure('down', `the reply stopped with ${finish}`);
  }
}

/** The SDK adds OPENAI_CUSTOM_HEADERS to every client, and they may hold credentials. */
const withoutOpenAiHeaders = () =>
  Object.fromEntries(
    [...(process.env.OPENAI_CUSTOM_HEADERS ?? '').matchAll(/^\s*([\w-]+)\s*:/gm)].map(([, name]) => [name, null]),
  );

export function openaiCompatible(model: ModelOf<'openai-compatible'>, opening: ConversationRequest): Conversation {
  const { prompt, schema, tools, signal, paid } = opening;
  const options = clientOptions(model);
  const client = new OpenAI({
    ...options,
    baseURL: model.baseUrl,
    organization: null,
    project: null,
    defaultHeaders: { ...withoutOpenAiHeaders(), authorization: `Bearer ${options.apiKey}` },
  });
  const format = {
    json_schema: {
      response_format: { type: 'json_schema', json_schema: { name: schema.name, schema: schema.json, strict: true } },
    },
    json_object: { response_format: { type: 'json_object' } },
    prompt: {},
  } as const;
  // Not every server enforces a schema, or shows it to the model, so the prompt spells it out too.
  const messages: OpenAI.Chat.ChatCompletionMessageParam[] = [
    { role: 'system', content: `${prompt.instructions}\n\n${schemaInWords(schema)}` },
    { role: 'user', content: `${prompt.background}\n\n${prompt.task}` },
  ];

  return async ({ toolResults, message, allowTools }) => {
    for (const { id, output } of toolResults) messages.push({ role: 'tool', tool_call_id: id, content: output });
    if (message) messages.push({ role: 'user', content: message });

    // On vLLM and Ollama a response format suppresses tool calls, so a turn has one or the other.
    const withTools = allowTools && tools.length > 0;
    const stream = await client.chat.completions.create(
      {
        model: model.model,
        messages,
        stream: true,
        stream_options: { include_usage: true },
        ...(withTools
          ? { tools: tools.map((tool) => ({ type: 'function', function: tool })) }
          : format[model.schemaMode]),
        ...(model.maxOutputTokens && { [model.maxTokensField]: model.maxOutputTokens }),
        ...(model.effort && { reasoning_effort: model.effort }),
      },
      { signal },
    );
    const { fields, calls, finish, usage, execution } = await readStream(stream);

    if (usage) {
      await paid({
        inputTokens: usage.prompt_tokens ?? 0,
        cachedTokens: usage.prompt_tokens_details?.cached_tokens ?? 0,
        cacheWriteTokens: 0,
        outputTokens: usage.completion_tokens ?? 0,
      });
    } else if (finish !== null) {
      await paid(estimatedUsage(JSON.stringify(messages), JSON.stringify([fields, calls])));
    }
    if (usage?.prompt_tokens) checkWhollyRead(usage.prompt_tokens, messages);
    checkFinish(finish, fields.refusal);

    const text = typeof fields.content === 'string' ? fields.content : '';
    messages.push({ ...fields, role: 'assistant', content: text, ...(calls.length > 0 && { tool_calls: calls }) });
    return {
      text,
      toolCalls: calls.map((call) => ({ id: call.id, name: call.function.name, input: call.function.arguments })),
      execution,
      unconstrained: withTools,
    };
  };
}
