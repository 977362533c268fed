export { announce } from './announce.ts';
export { attend } from './attend.ts';
export { consensus } from './consensus.ts';
export { debate } from './debate.ts';
export { gates } from './gates.ts';
export { lenses } from './lenses.ts';
export { panel } from './panel.ts';
