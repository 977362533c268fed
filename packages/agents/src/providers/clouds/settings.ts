import { keyVariableOf, type ModelOf } from '@tribunal/core';
import { clientOptions, endpointOf, withoutCustomHeaders } from '../http.ts';

export type CloudModel = ModelOf<'bedrock' | 'vertex' | 'foundry' | 'azure'>;

/** What the cloud knows the model as. */
export const idOf = (model: CloudModel): string => ('deployment' in model && model.deployment) || model.model;

/** Without one, the cloud's SDK looks for credentials in its usual places. */
export const keyOf = (model: CloudModel): string | undefined =>
  process.env[keyVariableOf(model) ?? '']?.trim() || undefined;

/** Azure's portal shows a resource's address alone, or with one dated route on it. Any other path is a gateway's. */
function baseUrlOf({ provider }: CloudModel, given: string): string {
  if (provider !== 'azure' && provider !== 'foundry') return given;
  const url = new URL(given);
  const at = url.pathname === '/' ? 0 : url.pathname.search(/\/(openai|anthropic|api\/projects)(\/|$)/);
  if (at < 0) return given;
  url.pathname = url.pathname.slice(0, at) + (provider === 'azure' ? '/openai/v1' : '/anthropic');
  url.searchParams.delete('api-version');
  return url.href;
}

/** The options that every cloud's client takes. Nothing in them is meant for the model's maker. */
export function cloudOptions(model: CloudModel) {
  const { apiKey: _, ...options } = clientOptions(model);
  const variable = model.provider === 'azure' ? 'OPENAI_CUSTOM_HEADERS' : 'ANTHROPIC_CUSTOM_HEADERS';
  const endpoint = model.baseUrl && endpointOf(baseUrlOf(model, model.baseUrl), /\/(v1\/messages|responses)$/);
  return { ...options, ...endpoint, defaultHeaders: withoutCustomHeaders(variable) };
}
