import type { ModelOf } from '@tribunal/core';
import OpenAI from 'openai';
import { entraTokens } from './entra.ts';
import { cloudOptions, idOf, keyOf } from './settings.ts';

/** Azure's v1 API is OpenAI's own, but that a request's `model` names a deployment. */
export async function azureClient(model: ModelOf<'azure'>): Promise<OpenAI> {
  const client = new OpenAI({
    ...cloudOptions(model),
    apiKey: keyOf(model) ?? (await entraTokens()),
    organization: null,
    project: null,
  });
  const create = client.responses.create.bind(client.responses);
  const toDeployment = (body: OpenAI.Responses.ResponseCreateParams, options?: OpenAI.RequestOptions) =>
    create({ ...body, model: idOf(model) }, options);
  client.responses.create = toDeployment as typeof create;
  return client;
}
