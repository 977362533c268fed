import { type Brief, type Change, identityOf, type Seat } from '@tribunal/core';
import { digestOf } from '@tribunal/targets';
import { stringify as inKeyOrder } from 'safe-stable-stringify';

type Setup = Pick<Brief, 'protocol' | 'options' | 'policy' | 'seats' | 'untrusted'>;

/** What shapes a seat's judgment. Raising a timeout, a budget or a limit must not buy a new roll of the dice. */
const temperament = ({ id, role, model }: Seat) => [
  id,
  role,
  model.provider,
  identityOf(model),
  model.provider === 'command' ? model.workspace : [model.effort, model.tools],
];

/** The same whatever order a config or a request lists its keys in. */
function setupOf({
  protocol,
  options: { fix, author, ...options },
  policy: { budget, ...policy },
  seats,
  untrusted,
}: Setup) {
  return inKeyOrder([protocol, options, policy, seats.map(temperament), untrusted]);
}

/** Submissions with the same key share a review. The title and description are left out, so rewording buys nothing. */
export const reviewKey = (brief: Brief): string => digestOf(setupOf(brief), brief.options.fix, brief.target.digest);

/**
 * Names one revision on one base under one setup, whether or not fixing was asked for. A diff's trees leave out what
 * it removes, so they name nothing beyond that very diff.
 */
export const revisionKey = (brief: Brief, revision: string): string =>
  digestOf(setupOf(brief), brief.target.type === 'diff' ? brief.target.digest : brief.target.base, revision);

export const sameSetup = (a: Setup, b: Setup): boolean => setupOf(a) === setupOf(b);

/** Equal for two reviews whose reviewers would read a file alike. */
export function readingKey(
  { protocol, options: { fix, author, ...options }, seats }: Setup,
  { rules }: Pick<Change, 'rules'>,
): string {
  const readers = seats.filter(({ role }) => role === 'reviewer');
  return digestOf(inKeyOrder([protocol, options, readers.map(temperament), rules]));
}
