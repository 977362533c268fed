export { announce } from './announce.ts';
export { consensus } from './consensus.ts';
export { debate } from './debate.ts';
export { gates } from './gates.ts';
export { lenses } from './lenses.ts';
export { panel } from './panel.ts';
// Histories know this workflow as `attend`.
export { syncPullRequest as attend } from './sync-pull-request.ts';
