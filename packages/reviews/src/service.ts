import type { Client } from '@temporalio/client';
import type { Config } from '@tribunal/core';
import type { Store } from '@tribunal/store';
import type { Logger } from 'pino';
import type { Metrics } from './metrics.ts';

/** What every operation on reviews is given. The API and the worker each hold one. */
export interface Service {
  /** It can be replaced while the service runs. Read it when a request or an activity begins, and not at start. */
  readonly config: Config;
  store: Store;
  temporal: Client;
  log: Logger;
  metrics: Metrics;
  /** Masks secrets in every string of a value. */
  redact<Value>(value: Value): Promise<Value>;
}

/** A call to Temporal that hangs must not hold up a request or the reconciler. */
export const withTemporalDeadline = <Result>({ temporal }: Service, call: () => Promise<Result>): Promise<Result> =>
  temporal.connection.withDeadline(Date.now() + 3_000, call);

export function temporalAnswers(service: Service): Promise<boolean> {
  const { workflowService, options } = service.temporal;
  const asked = withTemporalDeadline(service, () =>
    workflowService.describeNamespace({ namespace: options.namespace }),
  );
  return asked.then(Boolean, () => false);
}

export function pageUrl({ publicUrl }: Config, reviewId: string): string | null {
  return publicUrl ? `${publicUrl.replace(/\/+$/, '')}/#/reviews/${reviewId}` : null;
}
