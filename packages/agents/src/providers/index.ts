import type { Model } from '@tribunal/core';
import { anthropic } from './anthropic.ts';
import { command } from './command.ts';
import { failureFrom } from './http.ts';
import { openai } from './openai.ts';
import { openaiCompatible } from './openai-compatible.ts';
import type { Conversation, ConversationRequest } from './provider.ts';

function providerFor(model: Model, request: ConversationRequest): Conversation {
  switch (model.provider) {
    case 'anthropic':
      return anthropic(model, request);
    case 'openai':
      return openai(model, request);
    case 'openai-compatible':
      return openaiCompatible(model, request);
    case 'command':
      return command(model, request);
  }
}

/** A conversation whose turns either complete, or throw a `ModelFailure`, or throw why they were aborted. */
export function converse(model: Model, request: ConversationRequest): Conversation {
  const turn = providerFor(model, request);
  return (input) =>
    turn(input).catch((error) => {
      request.signal.throwIfAborted();
      throw failureFrom(error, model);
    });
}
