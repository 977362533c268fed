// The entry of the bundle that load.ts makes.
export { StepRunner } from '../../packages/agents/src/index.ts';
export { freezeTarget, planStep, recordStep } from '../../packages/reviews/src/index.ts';
export { startEngine } from './engine.ts';
export { runSequences } from './moves.ts';
export { Seats } from './seats.ts';
