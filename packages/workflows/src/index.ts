export { announce } from './announce.ts';
export { consensus } from './consensus.ts';
