import { ApplicationFailure } from '@temporalio/activity';
import { type ForgeActivities, messageOf, type SyncFailure } from '@tribunal/core';
import { ForgeError } from '@tribunal/forges';
import { isKnownTarget, type Service, searchForge, syncPullRequest } from '@tribunal/reviews';
import { withHeartbeat } from '../heartbeat.ts';

export function forgeActivities(service: Service): ForgeActivities {
  return {
    attendTo: (target, options) =>
      withHeartbeat(async () => {
        if (await isKnownTarget(service.store, target)) return syncPullRequest(service, target, options);
        const failure: SyncFailure = { waitMs: 0, missing: true };
        throw ApplicationFailure.create({ message: 'No webhook told of this merge queue entry.', details: [failure] });
      }).catch((error) => {
        if (!(error instanceof ForgeError)) throw error;
        const failure: SyncFailure = { waitMs: error.waitMs, missing: error.missing };
        throw ApplicationFailure.create({ message: messageOf(error), details: [failure] });
      }),

    searchForge: (search) =>
      withHeartbeat(() => searchForge(service, search)).catch((error) => {
        service.log.warn({ repository: search.repository, error: messageOf(error) }, 'publishing failed');
        if (!(error instanceof ForgeError)) throw error;
        const { message, missing, waitMs } = error;
        throw ApplicationFailure.create({ message, nonRetryable: missing, nextRetryDelay: waitMs || undefined });
      }),
  };
}
