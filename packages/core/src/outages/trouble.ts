import * as z from 'zod';

/**
 * Why a model gave no usable reply.
 * - down: it could not be reached, failed, or did not finish its reply
 * - rate-limit: it asks to be called later
 * - quota: its account has run out
 * - refusal: it declined this question
 * - key: its credentials were refused
 * - settings: it cannot work as it is configured, as with an unknown model or a missing program
 * - unusable: it replied, but not with anything that counts
 * - overflow: the question is too long for it
 */
export const ModelTrouble = z.enum([
  'down',
  'rate-limit',
  'quota',
  'refusal',
  'key',
  'settings',
  'unusable',
  'overflow',
]);
export type ModelTrouble = z.infer<typeof ModelTrouble>;

/** barred: the model may not take this seat. budget: a budget is spent. other: no model is to blame. */
export type Trouble = ModelTrouble | 'barred' | 'budget' | 'other';

/** A question that one model has failed for good. The worker stores these, and believes no workflow's word for one. */
export interface FailedQuestion {
  seat: string;
  part: string;
  model: string;
  isFallback: boolean;
  why: Trouble;
  message: string;
  /** When the provider says that it will answer again, or the budget renews. */
  until?: number | undefined;
}

/** Why a seat has no answer to a question. */
export type Obstacle = Pick<FailedQuestion, 'seat' | 'model' | 'why' | 'until'>;

/** Whether it says that the model answers no question at present. */
export const isOutage = (why: Trouble): boolean => why === 'down' || why === 'rate-limit' || why === 'quota';

/** Whether the seat's other questions of the step need not be put to the model either. */
export const vacatesSeat = (why: Trouble): boolean => isOutage(why) || why === 'barred';

/**
 * Whether the seat's next model may be asked. It never may once a model has replied, however badly. A fault in the
 * first model's key or settings is left for the operator to see, but one fallback's does not hold up the next.
 */
export function givesWay({ why, isFallback }: Pick<FailedQuestion, 'why' | 'isFallback'>): boolean {
  return vacatesSeat(why) || why === 'refusal' || (isFallback && ['key', 'settings', 'overflow'].includes(why));
}

export const passesByItself = ({ why, until }: Pick<Obstacle, 'why' | 'until'>): boolean =>
  why === 'down' || why === 'rate-limit' || ((why === 'quota' || why === 'budget') && until !== undefined);

/** For each model that has failed a question: its failure on that question, or else one that holds for all of them. */
export function failuresOn(all: readonly FailedQuestion[], seat: string, part: string): FailedQuestion[] {
  const byModel = new Map<string, FailedQuestion>();
  for (const failed of all.filter((one) => one.seat === seat)) {
    const isGeneral = vacatesSeat(failed.why) || failed.why === 'budget';
    if (failed.part === part || (isGeneral && !byModel.has(failed.model))) byModel.set(failed.model, failed);
  }
  return [...byModel.values()].sort((a, b) => Number(a.isFallback) - Number(b.isFallback));
}

/** Of the failures on one question, the one that says whether and when it can be answered. */
export function obstacleAmong(failures: readonly FailedQuestion[]): Obstacle | undefined {
  const [soonest] = failures.filter(passesByItself).sort((a, b) => (a.until ?? 0) - (b.until ?? 0));
  const deciding =
    failures.find((failed) => failed.why === 'budget' || (!failed.isFallback && !givesWay(failed))) ??
    soonest ??
    failures.find(({ why }) => why !== 'barred') ??
    failures[0];
  return deciding && { seat: deciding.seat, model: deciding.model, why: deciding.why, until: deciding.until };
}

const states: Record<Trouble, string> = {
  down: 'is down',
  'rate-limit': 'is rate-limited',
  quota: 'is out of quota',
  refusal: 'refused',
  key: 'has a key that is refused',
  settings: 'cannot work as it is configured',
  unusable: 'gave an unusable reply',
  overflow: 'has too small a context',
  barred: 'has another seat',
  budget: 'has no budget left',
  other: 'gave no reply',
};

/** Such as "gpt is down". */
export const describeTrouble = ({ model, why }: { model: string; why: Trouble }): string => `${model} ${states[why]}`;

/** What somebody must change. Null if nothing need be, or the failure's own message says it. */
export function remedyFor({ model, why, until }: Obstacle): string | null {
  const remedies: Partial<Record<Trouble, string>> = {
    quota: `Raise the quota of ${model}, or set models.${model}.fallback, and retry.`,
    refusal: `Set models.${model}.fallback to a model that will answer, or seat another, and retry.`,
    key: `Give ${model} a valid key, and retry.`,
    settings: `Correct models.${model}, and retry.`,
    unusable: `Retry, and if ${model} fails again, seat another model.`,
    overflow: `Give ${model} a larger context, or split the change.`,
    barred: `Set models.${model}.fallback to a model that has no seat, and retry.`,
    budget: until === undefined ? 'Raise that budget, and retry.' : 'Raise that budget, or retry once it has renewed.',
  };
  return remedies[why] ?? null;
}
