export type { UsageMeter } from './agent.ts';
export { costOf } from './price.ts';
export { matchBatches } from './protocols/consensus/match-batches.ts';
export { ModelFailure } from './providers/provider.ts';
export { type Redact, redactor } from './redaction.ts';
export { StepContext } from './step-context.ts';
export { type ReplyStore, StepRunner, seatIn } from './step-runner.ts';
export { modelSteps } from './steps/index.ts';
