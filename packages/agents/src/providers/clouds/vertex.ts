import { AnthropicVertex } from '@anthropic-ai/vertex-sdk';
import type { ModelOf } from '@tribunal/core';
import { GoogleAuth, OAuth2Client } from 'google-auth-library';
import type { MessagesClient } from '../anthropic.ts';
import { cloudOptions, keyOf } from './settings.ts';

export function vertexClient(model: ModelOf<'vertex'>): MessagesClient {
  const { region, projectId } = model;
  const token = keyOf(model);
  // Given the project, the library does not go looking for one.
  const signIn = token
    ? { authClient: new OAuth2Client({ credentials: { access_token: token } }) }
    : { googleAuth: new GoogleAuth({ projectId, scopes: 'https://www.googleapis.com/auth/cloud-platform' }) };
  const options = { ...cloudOptions(model), streamIdleTimeout: null };
  return new AnthropicVertex({ ...options, ...signIn, region, projectId });
}
