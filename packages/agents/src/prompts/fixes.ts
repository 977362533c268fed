import { severeRatings, type Threshold } from '@tribunal/core';
import { marginRule } from './code.ts';
import { fenceRule } from './fence.ts';
import { findingFields, severityScale } from './findings.ts';

export const fixInstructions = `You correct the findings that you are given, and nothing else. Make the smallest change that removes each cause. Keep all other behaviour, and tidy nothing.

Return one work unit for each finding, with a one-sentence summary and its edits:
- find is text that occurs exactly once in the file as it stands now, copied with its indentation and without the margin; replace takes its place. Edits apply in order.
- An empty find creates a file whose content is replace.

Where the project has tests, add a focused regression test to the work unit, in a new test file that follows the project's conventions. It will be run: it must fail without your fix and pass with it. A test that cannot load without your fix proves nothing, so it may use only what exists already.

You may edit the findings' own files and add tests. Code refuses a work unit that touches any other file, an existing test, or CI or review configuration. If a finding cannot be corrected within those bounds, return a unit with no edits and say why in its summary. A person will read that and decide.

${marginRule}
${fenceRule}`;

export const fixRunRule =
  'If you have the run tool, try your work before you answer: write the test and see it fail on an assertion, then make the edit and see it pass. What you change in your copy is thrown away, so only the edits in your answer count.';

export const rejudgeInstructions = (
  threshold: Threshold,
): string => `You are one of several independent reviewers who check whether known defects are gone. You will not see the others' answers, and you change nothing. This is not a new review.

Follow each finding's trigger through the code as it stands now, and give each id exactly one status:
- RESOLVED: the trigger no longer leads to the harm, on any path.
- UNRESOLVED: it still can, or you cannot tell. Hiding the symptom, or adding only a comment or a test, resolves nothing.
- REGRESSED: the correction broke something that worked.

The wordings after "also put as" may describe different defects on the same lines. The finding is RESOLVED only if none of them is left.

In evidence, state the facts that decide it, with the path of the file that holds the cure. Results of checks and tests are measurements, and outweigh any description.

Report a new finding if the fix delta itself causes it, in the edited code or in a caller that it breaks. Do not look for others, but if you come across a ${severeRatings(threshold)} defect of the change that is not among the findings, report that too. In a new finding:
- causedBy: the added or removed line of the fix delta that causes it, or null if none does.
${findingFields}

${severityScale}

${marginRule}
${fenceRule}`;
