import type { Severity } from '@tribunal/core';

export interface EvalFlags {
  project: string;
  fix: boolean;
  concurrency: number;
  minSeverity: Severity;
  check?: boolean;
  recorded?: string;
  batchBytes?: number;
  format: 'text' | 'json';
}
