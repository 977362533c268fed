// What a review's workflow and the worker agree on. These shapes are in saved histories: only add to them.
// Anybody at Temporal's port can play a workflow, so an activity takes from its input only which review is meant.
import type { Decision } from '../review/decision.ts';
import type { CodeStep, ModelStep, StepName } from './steps.ts';

export interface ReviewInput {
  id: string;
  /** The task queue of the steps that run a project's code. */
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
  /** The steps that have something to do. */
  due: StepName[];
}

/** Where one seat's questions go for one step. */
export interface SeatRoute {
  seat: string;
  model: string;
  queue: string;
  attempts: number;
  timeoutMs: number;
}

/** The questions of a step: every seat answers every part. */
export interface Questions {
  /** For each seat, the route to its own model, and those to its fallbacks in order. */
  routes: (SeatRoute & { fallbacks?: SeatRoute[] })[];
  parts: string[];
}

export interface Question extends LedgerRef {
  seat: string;
  part: string;
  /** Which of the seat's models is asked; by default, its first. */
  model?: string;
}

export interface SeatFailure {
  seat: string;
  part: string;
  reason: string;
  /** The seat was not at fault, so no quorum may make up for it. */
  fatal: boolean;
}

/** These may chunk or diff a large change, and then need heartbeats. */
export interface StepActivities {
  /** Writes the first ledger. Null while a review that this one follows is still at work; a signal says when it is not. */
  freezeTarget(id: string): Promise<LedgerSummary | null>;
  /** Returns the questions or, if the step needs no model after all, the ledger after it. */
  planStep(ledger: LedgerRef, step: ModelStep): Promise<Questions | LedgerSummary>;
  /** Enters the saved replies, and the failures, in the next ledger. */
  recordStep(ledger: LedgerRef, failures: SeatFailure[]): Promise<LedgerSummary>;
}

/** What one of them returns as a local activity, if it has too much to read or must wait. It is safe to begin again. */
export type HeavyStep = 'too heavy';

export interface EndingActivities {
  abandonReview(id: string, cause: { cancelled: boolean; reason: string }): Promise<void>;
}

/** Each returns further parts that the seat must answer: the halves of one that overflowed, or what it skipped. */
export type ModelActivities = Record<ModelStep, (question: Question) => Promise<string[]>>;

/**
 * The `type` of their failures. After `ModelDeclined` the seat's next model may take that question, and after
 * `ModelAway` all that are left of the step.
 */
export type ModelCallFailure = 'SeatFailed' | 'ModelDeclined' | 'ModelAway' | 'BudgetSpent' | 'Interrupted' | 'Fault';

export type CodeActivities = Record<CodeStep, (ledger: LedgerRef) => Promise<LedgerSummary>>;

/** The wait that a review enters if its gate needs a person. Waits are numbered from 1. */
export interface Wait {
  wait: number;
  deadline: number;
}

export interface Conclusion {
  summary: LedgerSummary;
  waiting: boolean;
  /** The wait had begun already, under a worker that died before it could tell Temporal. */
  repeated?: boolean;
}

/** A signal or the deadline. A null signal only asks whether a decision is stored. */
export type DecisionTrigger = { signal: unknown } | 'deadline';

export interface Decided {
  action: Decision['action'];
  summary: LedgerSummary;
}

/** A few queries each, so they run as local activities. */
export interface GateActivities {
  /** Derives the verdict and the gate, and makes them the review's. */
  concludeReview(ledger: LedgerRef, wait: Wait): Promise<Conclusion>;
  /** Lets a signal or the deadline compete for a wait's one decision. Returns what has won, if anything. */
  takeDecision(ledger: LedgerRef, wait: number, trigger: DecisionTrigger): Promise<Decided | null>;
}

export interface RetryActivities {
  /** Returns how many milliseconds the review has yet to wait, or null if it no longer waits. */
  retryIfDue(id: string): Promise<number | null>;
}

export interface RetentionActivities {
  applyRetention(): Promise<void>;
}
