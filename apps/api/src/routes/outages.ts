import { OutageRetries, OutageRetryRequest } from '@tribunal/core';
import { retryOutage, type Service } from '@tribunal/reviews';
import type { Api } from '../api.ts';
import { Problem } from '../problems.ts';

export function outageRoutes(api: Api, service: Service): void {
  api.post(
    '/retries',
    {
      schema: {
        summary: 'Retry the reviews of an outage; needs the admin role',
        description:
          "Retries each review that a model's outage, rate limit, quota, key or settings, or a shared budget, left " +
          'incomplete, unless a retry or a newer push has replaced it. Answers `{ items, next }`. Send the request ' +
          'again with `cursor` until `next` is null.',
        body: OutageRetryRequest,
        response: { 200: OutageRetries, default: Problem },
      },
    },
    ({ body, actor }) => retryOutage(service, body, actor),
  );
}
