import type { ModelOf } from '@tribunal/core';
import OpenAI from 'openai';
import { readChatStream } from './chat-stream.ts';
import { clientOptions, endpointOf, rejects, withoutCustomHeaders } from './http.ts';
import { type Conversation, type ConversationRequest, schemaInWords } from './provider.ts';
import { metered } from './reply-limits.ts';

type SchemaMode = ModelOf<'openai-compatible'>['schemaMode'];

/** What a server is asked with once it has rejected a response format. The reply is checked all the same. */
const plainerThan: Partial<Record<SchemaMode, SchemaMode>> = { json_schema: 'json_object', json_object: 'prompt' };

/**
 * What is sent with a turn that may call no tool, after one that could. No form suits every server. Gateways to Claude
 * need the tools that the history was written with, Bedrock's takes no `tool_choice: none`, and others take no tools
 * beside a response format.
 */
const closingForms = ['both', 'format', 'tools'] as const;

export function openaiCompatible(model: ModelOf<'openai-compatible'>, opening: ConversationRequest): Conversation {
  const { prompt, schema, signal } = opening;
  const options = clientOptions(model);
  const client = new OpenAI({
    ...options,
    ...endpointOf(model.baseUrl, /\/chat\/completions$/),
    organization: null,
    project: null,
    defaultHeaders: { ...withoutCustomHeaders('OPENAI_CUSTOM_HEADERS'), authorization: `Bearer ${options.apiKey}` },
  });
  const formats = {
    json_schema: {
      response_format: { type: 'json_schema', json_schema: { name: schema.name, schema: schema.json, strict: true } },
    },
    json_object: { response_format: { type: 'json_object' } },
    prompt: {},
  } as const;
  const tools = opening.tools.map((tool) => ({ type: 'function' as const, function: tool }));
  // Not every server enforces a schema, or shows it to the model, so the prompt spells it out too.
  const messages: OpenAI.Chat.ChatCompletionMessageParam[] = [
    { role: 'system', content: `${prompt.instructions}\n\n${schemaInWords(schema)}` },
    { role: 'user', content: `${prompt.background}\n\n${prompt.task}` },
  ];
  let { schemaMode } = model;

  const send = (form: (typeof closingForms)[number]) =>
    client.chat.completions.create(
      {
        model: model.model,
        messages,
        stream: true,
        stream_options: { include_usage: true },
        ...(form !== 'format' && { tools }),
        ...(form !== 'tools' && formats[schemaMode]),
        ...(form === 'both' && { tool_choice: 'none' }),
        ...(model.maxOutputTokens && { [model.maxTokensField]: model.maxOutputTokens }),
        ...(model.effort && { reasoning_effort: model.effort }),
      },
      { signal },
    );

  /** A request that is rejected costs nothing, so each form is tried in turn. */
  async function sendClosing([form = 'format', ...others]: readonly (typeof closingForms)[number][]) {
    for (;;) {
      try {
        return await send(form);
      } catch (error) {
        if (others.length > 0 && rejects(error, /tool|function|thinking/i)) return sendClosing(others);
        const plainer = form === 'tools' ? undefined : plainerThan[schemaMode];
        if (!plainer || !rejects(error, /response.?format|json.?(schema|object|mode)|structured output/i)) throw error;
        schemaMode = plainer;
      }
    }
  }

  return async ({ toolResults, message, allowTools }) => {
    for (const { id, output } of toolResults) messages.push({ role: 'tool', tool_call_id: id, content: output });
    if (message) messages.push({ role: 'user', content: message });

    // On vLLM and Ollama a response format suppresses tool calls, so a turn that may make them has none.
    const withTools = allowTools && tools.length > 0;
    const hasCalled = messages.some(({ role }) => role === 'tool');
    const forms = tools.length === 0 ? [] : hasCalled ? closingForms : (['format', 'tools'] as const);
    const { text, fields, calls, execution } = await metered(model, opening, messages, async (tally) => {
      const stream = await (withTools ? send('tools') : sendClosing(forms));
      tally.opened = true;
      return readChatStream(stream, tally);
    });

    messages.push({ ...fields, role: 'assistant', content: text, ...(calls.length > 0 && { tool_calls: calls }) });
    return {
      text,
      toolCalls: calls.map((call) => ({ id: call.id, name: call.function.name, input: call.function.arguments })),
      execution,
      unconstrained: withTools,
      ...(schemaMode !== model.schemaMode && { advice: `set schemaMode: ${schemaMode}, which the server takes` }),
    };
  };
}
