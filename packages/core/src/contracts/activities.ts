// What the workflows and the worker agree on. These shapes are in saved histories: add to them, never change them.

import type { ReviewSummary } from '../api/review.ts';
import type { Decision } from '../review/decision.ts';

export interface SeatRoute {
  id: string;
  role: string;
  queue: string;
  attempts: number;
  timeoutMs: number;
}

export interface ReviewInput {
  id: string;
  seats: SeatRoute[];
  fixRounds: number;
  hasChecks: boolean;
  /** For a protocol that repeats itself, the most times that it may. */
  iterations?: number | undefined;
  checksQueue: string;
  decisionTimeoutMs: number;
}

/** One version of one review's ledger. */
export interface LedgerRef {
  id: string;
  version: number;
}

/** As much of a ledger as a workflow needs in order to choose its next step. */
export interface LedgerSummary {
  version: number;
  failed: boolean;
  blocking: number;
  fixable: number;
}

/** How far the attempt had come that a retry goes on from. */
export interface Resumption {
  roundsSpent: number;
  hasBaseline: boolean;
  /** The checks have yet to run on the current revision. */
  unchecked: boolean;
  /** A person has granted a round that has yet to be spent. */
  granted: boolean;
}

export interface Question extends LedgerRef {
  seat: string;
  part: string;
}

export interface SeatFailure {
  seat: string;
  part: string;
  reason: string;
  /** The seat was not at fault, so no quorum may make up for it. */
  fatal: boolean;
}

/** Short steps, which run as local activities. Each refuses what is out of turn by the store; see step-order.ts. */
export interface LedgerActivities {
  /** Null while a review that this one follows is still at work. */
  freeze(id: string): Promise<{ standing: LedgerSummary; settled: boolean; resumption?: Resumption } | null>;
  /** Returns the parts that each seat must answer or, if there are none, how things stand after the step. */
  openStep(
    ledger: LedgerRef,
    step: string,
    round: number,
    seats: string[],
  ): Promise<{ parts: string[] } | LedgerSummary>;
  closeStep(ledger: LedgerRef, failures: SeatFailure[]): Promise<LedgerSummary>;
  /**
   * Sets the gate. `judged` says that the protocol has worked since the last time, so a verdict is due. `repeated` says
   * that the wait had begun already, under a worker that died before it could tell Temporal.
   */
  conclude(
    ledger: LedgerRef,
    rest: Conclusion,
  ): Promise<{ standing: LedgerSummary; waiting: boolean; repeated?: boolean }>;
  /** Lets a signal, or the deadline, compete for a wait. A null signal only looks. Returns what has won, if anything. */
  decide(ledger: LedgerRef, wait: number, bid: { signal: unknown } | 'deadline'): Promise<Decided | null>;
  abandon(id: string, cause: { cancelled: boolean; reason: string }): Promise<void>;
}

export interface Conclusion {
  judged: boolean;
  wait: number;
  deadline: number;
}

export interface Decided {
  action: Decision['action'];
  standing: LedgerSummary;
}

export interface SeatActivities {
  /** Returns further parts that the seat must answer: the halves of one that overflowed, or what it skipped. */
  ask(question: Question): Promise<string[]>;
}

export interface CheckActivities {
  runChecks(ledger: LedgerRef): Promise<LedgerSummary>;
}

export interface Announcement {
  /** Tells this change of the review's state from its others. */
  event: string;
  /** The review as it was at that moment. */
  review: ReviewSummary;
  /** Set when only one submission is new to the state. */
  submission?: number;
}

/** Names a stored announcement, so that nothing of the review enters a history. */
export interface AnnouncementRef {
  event: string;
  review: { id: string };
}

export interface AnnouncementActivities {
  listAudiences(announcement: AnnouncementRef): Promise<string[]>;
  tell(announcement: AnnouncementRef, audience: string): Promise<void>;
}

/** The `type` of the failures that `ask` raises. */
export type AskFailure = 'SeatFailed' | 'BudgetSpent' | 'Interrupted' | 'Fault';
