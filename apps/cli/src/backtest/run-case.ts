// Takes one case through the service: its review, and then the judgment of that review.
import type { Client } from '@tribunal/client';
import {
  Hindsight,
  isOver,
  isWorking,
  Refusal,
  type Review,
  type ReviewRequestInput,
  totalUsage,
} from '@tribunal/core';
import { whyUnscorable } from '@tribunal/evaluation';
import {
  type CaseRecord,
  type Commit,
  dossierOf,
  isControl,
  judgedFixes,
  mostTellingFirst,
  reviewedFrom,
  subjectOf,
} from '@tribunal/evaluation/backtest';
import { describeRange, GitError, upload } from '@tribunal/targets/client';
import { intersection, sum, uniqBy } from 'es-toolkit';
import type { History } from './history.ts';

export interface CaseContext {
  client: Client;
  history: History;
  project: string;
  /** The digest of the seats and the policy that this backtest measures. */
  setup: string;
  /** Called whenever the case's record has changed. */
  save(): void;
}

type IdField = 'reviewId' | 'judgmentId';

/** The service can read its config again at any time, and a retry has the seats of its day. */
async function requireSameSetup({ client, project, setup }: CaseContext): Promise<void> {
  if ((await client.estimate(project, 0)).setup === setup) return;
  throw new Refusal('conflict', 'The seats or the policy have changed since this backtest began. Put them back.');
}

/** Picks up what an earlier run began, unless that is gone or was cancelled. A retry buys only the missing replies. */
async function resumed(context: CaseContext, one: CaseRecord, id: string | undefined): Promise<Review | undefined> {
  const { client } = context;
  const known = id === undefined ? undefined : await client.review(id).catch(unlessGone);
  if (!known) return undefined;
  one.usage[known.id] = totalUsage([known.usage]);
  if (isWorking(known) || !whyUnscorable(known)) return known;
  if (known.retriedAs) return resumed(context, one, known.retriedAs);
  if (!known.actions.includes('retry')) return isOver(known) ? undefined : known;
  await requireSameSetup(context);
  return client.decide(known.id, { action: 'retry', reason: 'A backtest goes on.' });
}

function unlessGone(error: unknown): undefined {
  if (error instanceof Refusal && error.kind === 'not-found') return undefined;
  throw error;
}

async function finished(
  context: CaseContext,
  one: CaseRecord,
  field: IdField,
  request: () => Promise<ReviewRequestInput>,
) {
  const { client, project, save } = context;
  // Fresh, so that nothing which other seats found in the same commit is taken over.
  const submit = async () => {
    await requireSameSetup(context);
    return client.submit({ ...(await request()), project, fresh: true, priority: 'low' }, { mustLearnId: true });
  };
  let review = (await resumed(context, one, one[field])) ?? (await submit());
  one[field] = review.id;
  save();
  while (isWorking(review)) review = await client.review(review.id, { wait: true });
  one.usage[review.id] = totalUsage([review.usage]);
  const failure = whyUnscorable(review);
  if (failure) throw new Refusal('unavailable', failure);
  return review;
}

/** Two trees and the commit's own messages. No commit is sent, so nothing leads from them to later history. */
async function asItWas({ client, history, project }: CaseContext, commit: Commit): Promise<ReviewRequestInput> {
  const { repository } = history;
  const [parent] = commit.parents;
  const treeOf = (id: string) => repository.run(['rev-parse', `${id}^{tree}`]);
  const [base, head] = [parent ? await treeOf(parent) : null, await treeOf(commit.id)];
  await upload(repository, base ? [base, head] : [head], client.receiver(project));
  const { description } = await describeRange({ repository, base: history.baseOf(commit), head: commit.id });
  const title = subjectOf(commit).slice(0, 200);
  return { target: { type: 'snapshot', base, head }, protocol: 'consensus', title, description };
}

async function withHindsight({ history }: CaseContext, one: CaseRecord): Promise<ReviewRequestInput> {
  const [commit, fixes] = [history.get(one.commit), one.fixes.slice(0, judgedFixes).map((id) => history.get(id))];
  const filesOf = await history.filesOf([commit, ...fixes]);
  const fixed = intersection(filesOf(commit), fixes.flatMap(filesOf)).slice(0, 100);
  const shown = async (given: Commit) => ({
    message: given.message,
    diff: mostTellingFirst(await history.diffOf(given, { context: 10 }), fixed),
  });
  // A merge and the commit that it brings in are one fix.
  const later = uniqBy(await Promise.all(fixes.map(shown)), ({ diff }) => diff);
  const text = dossierOf(await shown(commit), later, one.reviewed?.findings ?? []);
  return { target: { type: 'text', text }, protocol: 'hindsight', title: `Judgment of ${one.commit.slice(0, 12)}` };
}

async function secondsOf(client: Client, id: string): Promise<number> {
  const { items = [] } = (await client.events(id, 0).catch(unlessGone)) ?? {};
  const end = items.find(({ type }) => type === 'waiting' || type === 'ended') ?? items.at(-1);
  return items[0] && end ? (Date.parse(end.at) - Date.parse(items[0].at)) / 1_000 : 0;
}

/** Fills in the record as far as it gets. An interruption leaves the review running, for the next run to pick up. */
export async function runCase(context: CaseContext, one: CaseRecord): Promise<void> {
  const { client, history, save } = context;
  one.failure = undefined;
  try {
    if (!one.reviewed) {
      const review = await finished(context, one, 'reviewId', () => asItWas(context, history.get(one.commit)));
      const attempts = Object.keys(one.usage);
      const seconds = sum(await Promise.all(attempts.map((id) => secondsOf(client, id))));
      one.reviewed = { ...reviewedFrom(review, seconds), attempts };
      save();
      // Otherwise it would wait in the approvers' queue.
      if (!isOver(review)) await client.cancel(review.id);
    }
    if (!isControl(one) && !one.judged) {
      const { sections, seats } = await finished(context, one, 'judgmentId', () => withHindsight(context, one));
      one.judged = { ...Hindsight.parse(JSON.parse(sections[0]?.body ?? 'null')), by: seats[0]?.name ?? '' };
    }
  } catch (error) {
    if (!(error instanceof Refusal || error instanceof GitError)) throw error;
    one.failure = error.message;
  } finally {
    save();
  }
}
