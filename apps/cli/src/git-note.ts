import { type Action, Refusal, type Review } from '@tribunal/core';
import { inertLine } from '@tribunal/reports';
import { Checkout, GitError } from '@tribunal/targets/client';
import { type Io, say } from './io.ts';

function noteOn({ id, protocol, verdict, target, decisions, findings }: Review): string {
  const decision = decisions.at(-1);
  const accepted = findings.filter(({ blocking }) => blocking);
  const lines = [
    `TRIBUNAL OVERRIDE ${decision?.at}: ${decision?.by} chose to ${decision?.action}: ${decision?.reason}`,
    `Review ${id} (${protocol}, ${verdict ?? 'no verdict'}) of ${target.digest}`,
    `Findings acknowledged: ${accepted.length}`,
    ...accepted.map((finding) => `- ${finding.id} ${finding.label ?? finding.severity} ${finding.claim}`),
  ];
  return `${lines.map(inertLine).join('\n')}\n`;
}

/** Checks that a note can be written before the decision is made, and returns what writes it afterwards. */
export async function gitNoteWriter(io: Io, action: Action): Promise<(review: Review) => Promise<void>> {
  if (action !== 'approve' && action !== 'override')
    throw new Refusal('invalid', '--git-note goes with approve or override.');
  const repository = (await Checkout.find(io.cwd, io.env))?.repository;
  if (!repository) throw new Refusal('invalid', `--git-note needs a git repository, and ${io.cwd} is not in one.`);
  const commit = await repository.commit('HEAD', '--git-note');
  return async (review) => {
    try {
      // On standard input, since the findings are a model's words.
      await repository.run(['notes', 'append', '--file=-', commit], noteOn(review));
      say(io, `Noted on commit ${commit.slice(0, 12)}. To share it: git push origin refs/notes/commits`);
    } catch (error) {
      if (!(error instanceof GitError)) throw error;
      throw new Refusal('invalid', `The decision is recorded, but git could not write the note: ${error.message}`);
    }
  };
}
