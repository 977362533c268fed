export type { Purse } from './consultation.ts';
export { Docket } from './docket.ts';
export { costOf } from './price.ts';
export { ModelFailure } from './providers/provider.ts';
export { redactor } from './redaction.ts';
export { type ReplyBook, Sitting, seatIn } from './sitting.ts';
export { stepNamed } from './steps/index.ts';
export { matchBatches } from './steps/match-batches.ts';
