import type { Review } from '@tribunal/core';
import { diagnosticsOf, headlineOf } from './diagnostics.ts';
import { inertJson, inertLine } from './inert.ts';

const severities = { CRITICAL: 'critical', HIGH: 'major', MEDIUM: 'minor', LOW: 'info', INFO: 'info' };

/** GitLab's Code Quality report. Whatever holds the gate is a blocker. */
export const codeQualityReport = (review: Review): string =>
  inertJson(
    diagnosticsOf(review).map((diagnostic) => {
      const { rule, level, severity, path, lines, fingerprint } = diagnostic;
      return {
        description: inertLine(headlineOf(diagnostic)),
        check_name: `tribunal/${rule}`,
        fingerprint,
        severity: level === 'error' ? 'blocker' : severities[severity],
        location: { path, lines: { begin: lines?.start ?? 1, end: lines?.end ?? 1 } },
      };
    }),
  );
