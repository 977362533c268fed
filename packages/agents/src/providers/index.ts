import type { Model } from '@tribunal/core';
import { anthropic } from './anthropic.ts';
import { command } from './command.ts';
import { failureFrom } from './http.ts';
import { openai } from './openai.ts';
import { openaiCompatible } from './openai-compatible.ts';
import type { Conversation, Opening } from './provider.ts';

function providerFor(model: Model, opening: Opening): Conversation {
  switch (model.provider) {
    case 'anthropic':
      return anthropic(model, opening);
    case 'openai':
      return openai(model, opening);
    case 'openai-compatible':
      return openaiCompatible(model, opening);
    case 'command':
      return command(model, opening);
  }
}

/** A conversation whose turns either complete, or throw a `ModelFailure`, or throw why they were aborted. */
export function converse(model: Model, opening: Opening): Conversation {
  const turn = providerFor(model, opening);
  return (input) =>
    turn(input).catch((error) => {
      opening.signal.throwIfAborted();
      throw failureFrom(error, model);
    });
}
