// Claude and OpenAI's models on the clouds. Each cloud's SDK is loaded when one of its models is first asked.
import type { ModelOf } from '@tribunal/core';
import { anthropic, type MessagesClient } from '../anthropic.ts';
import { openai } from '../openai.ts';
import { type Conversation, type ConversationRequest, schemaInWords } from '../provider.ts';
import { cloudFailure } from './failures.ts';
import { type CloudModel, idOf } from './settings.ts';

type Claude = ModelOf<'bedrock' | 'vertex' | 'foundry'>;
type Start = (request: ConversationRequest) => Conversation;

async function claudeClient(model: Claude): Promise<MessagesClient> {
  if (model.provider === 'bedrock') return (await import('./bedrock.ts')).bedrockClient(model);
  if (model.provider === 'vertex') return (await import('./vertex.ts')).vertexClient(model);
  return (await import('./foundry.ts')).foundryClient(model);
}

function askClaude(model: Claude, request: ConversationRequest, client: MessagesClient): Conversation {
  const inWords = model.schemaMode === 'prompt';
  const { prompt, schema } = request;
  const instructions = inWords ? `${prompt.instructions}\n\n${schemaInWords(schema)}` : prompt.instructions;
  const stream: MessagesClient['messages']['stream'] = (body, options) => {
    const { effort } = body.output_config ?? {};
    const sent = { ...body, model: idOf(model), ...(inWords && { output_config: effort ? { effort } : undefined }) };
    return client.messages.stream<typeof body>(sent, options);
  };
  const opening = { ...request, prompt: { ...prompt, instructions } };
  return anthropic({ ...model, provider: 'anthropic' }, opening, { messages: { stream } });
}

async function connect(model: CloudModel): Promise<Start> {
  if (model.provider === 'azure') {
    const client = await (await import('./azure.ts')).azureClient(model);
    return (request) => openai({ ...model, provider: 'openai' }, request, client);
  }
  const client = await claudeClient(model);
  return (request) => askClaude(model, request, client);
}

/** By the model's settings. A client is kept because it holds the cloud's short-lived credentials. */
const connections = new Map<string, Promise<Start>>();

export function cloud(model: CloudModel, request: ConversationRequest): Conversation {
  const key = JSON.stringify(model);
  let turn: Conversation | undefined;
  return async (input) => {
    try {
      const connection = connections.get(key) ?? connect(model);
      connections.set(key, connection);
      turn ??= (await connection)(request);
      return await turn(input);
    } catch (error) {
      const failure = cloudFailure(error, model);
      // Credentials that have been replaced since are found by a new client.
      if (failure.why === 'key' || failure.why === 'down') connections.delete(key);
      throw failure;
    }
  };
}
