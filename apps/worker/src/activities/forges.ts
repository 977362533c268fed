import { ApplicationFailure } from '@temporalio/activity';
import { type ForgeActivities, messageOf, type SyncFailure } from '@tribunal/core';
import { ForgeError } from '@tribunal/forges';
import { type Service, syncPullRequest } from '@tribunal/reviews';
import { withHeartbeat } from '../endurance.ts';

export function forgeActivities(service: Service): ForgeActivities {
  return {
    attendTo: (target, options) =>
      withHeartbeat(() => syncPullRequest(service, target, options)).catch((error) => {
        if (!(error instanceof ForgeError)) throw error;
        const failure: SyncFailure = { waitMs: error.waitMs, missing: error.missing };
        throw ApplicationFailure.create({ message: messageOf(error), details: [failure] });
      }),
  };
}
