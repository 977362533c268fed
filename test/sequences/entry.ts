// The entry of the bundle that load.ts makes.
export { StepRunner } from '../../packages/agents/src/index.ts';
export { Config } from '../../packages/core/src/index.ts';
export { retryOverdue } from '../../packages/reviews/src/background/reconciler.ts';
export * from '../../packages/reviews/src/index.ts';
export { ledgersOf } from '../../packages/reviews/src/steps/ledger-repository.ts';
export { startEngine } from './engine.ts';
export { runSequences } from './moves.ts';
export { Seats } from './seats.ts';
