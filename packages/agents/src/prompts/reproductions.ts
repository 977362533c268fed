import type { Finding, Ledger, Reproduction } from '@tribunal/core';
import { displayPath } from '@tribunal/targets';
import { marginRule } from './code.ts';
import { fenced, fenceRule, paragraphs } from './fence.ts';

export const confirmInstructions = `Another seat wrote a reproduction for each of these findings. Tribunal ran it twice on a clean copy, and it failed both times. You decide whether that failure shows the finding's claim. If it does, the change stays blocked for as long as the command fails.

Give each id exactly one result, with a one-sentence reason. shows is true only if all of these hold:
- It runs the project's real code, and does not copy, edit or mock the part that is said to be at fault. Searching the source for some text shows nothing about behaviour.
- Its input can really occur, and the outcome that it calls wrong is wrong. It may imitate a platform or version that the project supports.
- The output shows the harm that is claimed, and not some other error or a message that is printed in any case.
- Its expected message tells this defect from other failures. Later runs count as failing by that message, so it must not be one that any error or any failed test prints.
- It would succeed once the defect is corrected.

Before the change a reproduction "passes" if the change brought the defect, "fails" if it was there already, and "could not run" if it failed in some other way, as when what it calls did not exist yet.

${marginRule}
${fenceRule}`;

/** In a fence of its own, so that no line of it can pass for another finding. */
function scriptText(id: string, { files, command }: Reproduction, output: string): string {
  const sources = files.map(({ path, content }) => `New file ${displayPath(path)}:\n${content}`);
  return fenced(`reproduction of ${id}`, paragraphs(...sources, `$ ${command}\n${output}`));
}

export const firstRunOf = ({ id, reproduction }: Finding): string | null =>
  reproduction ? scriptText(id, reproduction, reproduction.output) : null;

const results = {
  fails: 'It fails',
  passes: 'It exits 0, which clears only the case that it tries,',
  'could not run': 'It could not run, which says nothing about the defect,',
};

/** How a finding's confirmed reproduction stands on the revision being judged. */
export function latestRunOf({ id, reproduction }: Finding, { revision }: Ledger): string | null {
  if (reproduction?.status !== 'reproduced' || reproduction.latest.revision !== revision) return null;
  const { result, output } = reproduction.latest;
  return `Tribunal has reproduced this finding's defect with the command below. ${results[result]} on the code as it stands now.\n${scriptText(id, reproduction, output)}`;
}
