import { AnthropicFoundry } from '@anthropic-ai/foundry-sdk';
import type { ModelOf } from '@tribunal/core';
import type { MessagesClient } from '../anthropic.ts';
import { entraTokens } from './entra.ts';
import { cloudOptions, keyOf } from './settings.ts';

export async function foundryClient(model: ModelOf<'foundry'>): Promise<MessagesClient> {
  const apiKey = keyOf(model);
  return new AnthropicFoundry({
    ...cloudOptions(model),
    ...(apiKey ? { apiKey } : { azureADTokenProvider: await entraTokens() }),
    streamIdleTimeout: null,
    resource: null,
    authToken: null,
  });
}
