import type { Ledger } from '@tribunal/core';
import { fenced } from './fence.ts';

/** How the checks stand on the revision being judged, against how they stood on the submitted one. */
export function checkResults({ checks, fixes }: Ledger): string | null {
  const lines = checks
    .filter(({ round }) => round === fixes.length)
    .map(({ name, status, output, round }) => {
      const before = checks.find((run) => run.round === 0 && run.name === name)?.status;
      const history =
        round === 0 || status === 'passed' ? '' : before === 'passed' ? ', broken by the fix' : ', as before any fix';
      return `check "${name}": ${status}${history}${output ? `\n${output}` : ''}`;
    });
  return lines.length > 0 ? fenced('check results', lines.join('\n\n')) : null;
}
