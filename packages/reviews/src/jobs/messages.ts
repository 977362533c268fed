// What a service and the processes of its pool send each other.
import { ModelFailure } from '@tribunal/agents';
import { type Config, Refusal } from '@tribunal/core';
import type { Location } from '@tribunal/store';
import { stringify } from 'safe-stable-stringify';
import { StoreUnavailable } from '../store-retries.ts';

/** Arguments and results travel serialized by V8, since the pool would otherwise rebuild them on the event loop thrice. */
export interface Task {
  job: string;
  args: Uint8Array;
  store: Location;
  config: Config;
  embedded: boolean;
  secrets: readonly string[];
}

/** What a job does beside the store is done for it by the service, once the job has ended. */
export type Effect =
  { kind: 'deliver' | 'changed'; reviewId: string } | { kind: 'log' | 'metrics'; path: string[]; args: unknown[] };

interface SentError {
  kind: number;
  fields: string;
}

export type Outcome = { effects: Effect[] } & ({ result: Uint8Array } | { error: SentError });

/** The errors that callers tell apart. */
const errorKinds = [Refusal, ModelFailure, StoreUnavailable];

export function packError(thrown: unknown): SentError {
  const error = thrown instanceof Error ? thrown : new Error(String(thrown));
  const fields = stringify({ ...error, message: error.message, stack: error.stack }) ?? '{}';
  return { kind: errorKinds.findIndex((kind) => error instanceof kind), fields };
}

export const unpackError = ({ kind, fields }: SentError): Error =>
  Object.assign(Object.setPrototypeOf(new Error(), (errorKinds[kind] ?? Error).prototype), JSON.parse(fields));
