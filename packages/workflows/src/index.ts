export { announce } from './announce.ts';
export { attend } from './attend.ts';
export { consensus } from './consensus.ts';
