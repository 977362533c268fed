import { type Brief, type Change, identityOf, type Seat } from '@tribunal/core';
import { digestOf } from '@tribunal/targets';

type Setup = Pick<Brief, 'protocol' | 'options' | 'policy' | 'seats' | 'untrusted'>;

/** Independent of the order in which a config or a request happens to list its keys. */
function canonical(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).map(([key, inner]) => [key, canonical(inner)]);
}

/** What shapes a seat's judgment. Raising a timeout, a budget or a limit must not buy a new roll of the dice. */
const temperament = ({ id, role, model }: Seat) => [
  id,
  role,
  model.provider,
  identityOf(model),
  model.provider === 'command' ? model.workspace : [model.effort, model.tools],
];

function setupOf({
  protocol,
  options: { fix, author, ...options },
  policy: { budget, ...policy },
  seats,
  untrusted,
}: Setup) {
  return canonical([protocol, options, policy, seats.map(temperament), untrusted]);
}

/** Submissions with the same key share a review. The title and description are left out, so rewording buys nothing. */
export const reviewKey = (brief: Brief): string => digestOf(setupOf(brief), brief.options.fix, brief.target.digest);

/**
 * Names one revision on one base under one setup, whether or not fixing was asked for. A diff's trees leave out what
 * it removes, so they name nothing beyond that very diff.
 */
export const revisionKey = (brief: Brief, revision: string): string =>
  digestOf(setupOf(brief), brief.target.type === 'diff' ? brief.target.digest : brief.target.base, revision);

export const sameSetup = (a: Setup, b: Setup): boolean => digestOf(setupOf(a)) === digestOf(setupOf(b));

export function readingKey(
  { protocol, options: { fix, author, ...options }, seats }: Setup,
  { rules }: Pick<Change, 'rules'>,
): string {
  const readers = seats.filter(({ role }) => role === 'reviewer');
  return digestOf(canonical([protocol, options, readers.map(temperament), rules]));
}
