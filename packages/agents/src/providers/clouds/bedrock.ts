import { AnthropicBedrock, AnthropicBedrockMantle } from '@anthropic-ai/bedrock-sdk';
import type { ModelOf } from '@tribunal/core';
import type { MessagesClient } from '../anthropic.ts';
import { cloudOptions, idOf, keyOf } from './settings.ts';

/** Bedrock has two endpoints, each with ids of its own. Mantle's have neither a region before them nor a version after. */
const isOnMantle = (id: string) => id.startsWith('anthropic.') && !/-v\d+(:\w+)*$/.test(id);

export function bedrockClient(model: ModelOf<'bedrock'>): MessagesClient {
  const options = {
    ...cloudOptions(model),
    streamIdleTimeout: null,
    awsRegion: model.region,
    apiKey: keyOf(model) ?? null,
  };
  return isOnMantle(idOf(model)) ? new AnthropicBedrockMantle(options) : new AnthropicBedrock(options);
}
