export * from './case.ts';
export * from './credit.ts';
export * from './interval.ts';
export * from './outcome.ts';
export * from './recorded.ts';
export * from './report.ts';
export * from './rules.ts';
export * from './score.ts';
