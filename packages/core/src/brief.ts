import type { FrozenTarget } from './change.ts';
import type { Limits } from './config.ts';
import type { Policy, ProtocolName } from './policy.ts';
import type { ReviewOptions } from './request.ts';
import type { Independence, Seat } from './seating.ts';

/** Everything that a review is run with. Frozen at submission, so that no later config change reaches it. */
export interface Brief {
  protocol: ProtocolName;
  target: FrozenTarget;
  options: ReviewOptions;
  title: string;
  description: string;
  policy: Policy;
  limits: Limits;
  seats: Seat[];
  independence: Independence;
  /** The content comes from a fork, so nothing in it is fixed or run. */
  untrusted: boolean;
  /** Equal for two reviews whose seats would read a file alike. */
  readingKey: string;
  /** Earlier reviews whose open findings and finished reading this one takes over, newest first. */
  follows: string[];
  /** An earlier review that has already judged this very content, and what it judged. */
  adopts: { review: string; as: 'fixed-revision' | 'same-patch' } | null;
  notes: string[];
}
