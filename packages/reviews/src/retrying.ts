import { type Actor, admitDecision, type DecisionRequest, settingsFor } from '@tribunal/core';
import type { StoredReview } from '@tribunal/store';
import { loadChange, Snapshots } from '@tribunal/targets';
import { admit } from './admission.ts';
import { seatReview } from './briefing.ts';
import { enterDecision } from './decision-row.ts';
import { readingKey } from './keys.ts';
import { traceLineage } from './lineage.ts';
import { readRecord } from './record.ts';
import type { Service } from './service.ts';
import { readSubject } from './subjects.ts';
import { greet } from './transitions.ts';

/** The old content and policy, with today's seats and budgets: those are what an operator mends after an outage. */
async function renewedBrief({ config, store }: Service, review: StoredReview) {
  const old = await store.reviews.brief(review.id);
  const policy = { ...old.policy, budget: settingsFor(config, review.project).policy.budget };
  const { seats, independence } = seatReview(config, review.project, { ...old, policy });
  const brief = { ...old, policy, seats, independence, limits: config.limits };
  const change = await loadChange(new Snapshots(store.objects(review.project)), old.target);
  return { ...brief, readingKey: readingKey(brief, change) };
}

/** Returns the review that takes up an incomplete or expired one. */
export async function retry(
  service: Service,
  found: StoredReview,
  request: DecisionRequest,
  actor: Actor,
): Promise<StoredReview> {
  const { config, store } = service;
  const { project, subject, priority } = found;
  admitDecision(request, actor, await readRecord(store, found));
  const brief = await renewedBrief(service, found);

  return store.transaction(async (records) => {
    await records.reviews.lockProject(project);
    const review = await records.reviews.lock(found.id);
    const record = await readRecord(records, review);
    admitDecision(request, actor, record);
    const { latest, ofSubject } = await readSubject(records, project, subject, brief.protocol);
    const lineage = await traceLineage(records, project, brief, {
      predecessors: [review, ...latest],
      ofSubject,
      retrying: review,
    });
    const next = await admit(records, config, { project, subject, priority, brief }, lineage);

    if (await enterDecision(records, review, { ...request, by: actor.name })) {
      // The submissions go with it, so that callbacks, statuses and the ban on self-approval do too.
      for (const { id, reviewId, superseded, ...submission } of record.submissions) {
        const copy = await records.submissions.add(next, { ...submission, late: submission.late || superseded });
        if (superseded) await records.submissions.supersede([copy.id]);
        else await greet(records, next, copy);
      }
    }
    return next;
  });
}
