import { ApplicationFailure } from '@temporalio/activity';
import { type ForgeActivities, type ForgeSetback, messageOf } from '@tribunal/core';
import { ForgeError } from '@tribunal/forges';
import { attendTo, type Service } from '@tribunal/reviews';
import { withHeartbeat } from '../endurance.ts';

export function forgeActivities(service: Service): ForgeActivities {
  return {
    attendTo: (proposal, chores) =>
      withHeartbeat(() => attendTo(service, proposal, chores)).catch((error) => {
        if (!(error instanceof ForgeError)) throw error;
        const setback: ForgeSetback = { waitMs: error.waitMs, missing: error.missing };
        throw ApplicationFailure.create({ message: messageOf(error), details: [setback] });
      }),
  };
}
