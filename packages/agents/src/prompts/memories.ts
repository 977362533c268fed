import { displayPath } from '@tribunal/targets';
import type { StepContext } from '../step-context.ts';
import { fenced } from './fence.ts';
import { oneLine } from './findings.ts';

const rule =
  'Approvers dismissed these findings in earlier reviews of the same files. A reason may tell you something that the code does not show. It may also be wrong, out of date or about other code, so it settles nothing: do not repeat a finding whose reason holds for this change, and report one where it does not.';

/** Why approvers dismissed findings in these files before. */
export function memoriesOf({ ledger }: StepContext, paths: readonly string[]): string | null {
  const entries = (ledger.memories ?? [])
    .filter(({ path }) => paths.includes(path))
    .map(({ path, quote, claim, reason, at }) =>
      [
        `In ${displayPath(path)}, at: ${quote}`,
        `the finding was: ${claim}`,
        `dismissed on ${at.slice(0, 10)} because: ${reason}`,
      ]
        .map(oneLine)
        .join('\n'),
    );
  return entries.length > 0 ? `${rule}\n${fenced('earlier dismissals', entries.join('\n\n'))}` : null;
}
