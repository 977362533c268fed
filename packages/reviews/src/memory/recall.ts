import type { StepContext } from '@tribunal/agents';
import { chooseMemories, type Ledger, type Memory, plural } from '@tribunal/core';
import type { Records } from '@tribunal/store';

/** The newest memories of a change's files that are looked at, to choose from. */
const mostConsidered = 200;

/** Adds to an opening ledger what approvers have said of the files that its seats are about to see. */
export async function withMemories(records: Records, project: string, context: StepContext): Promise<Ledger> {
  const { ledger, spec } = context;
  const toSee = new Set([
    ...ledger.coverage.flatMap(({ path, state }) => (state === 'pending' ? path : [])),
    ...ledger.findings.flatMap(({ path, awaitsJudgment }) => (awaitsJudgment ? path : [])),
  ]);
  const dismissedHere = new Set(
    ledger.findings.flatMap(({ fingerprint, dismissal }) => (dismissal ? fingerprint : [])),
  );
  const found = await records.memories.about(project, [...toSee], mostConsidered);
  const candidates = found.filter(({ fingerprint }) => !dismissedHere.has(fingerprint));

  const present = new Set<Memory>();
  for (const memory of candidates) {
    if ((await context.anchor({ ...memory, startLine: 1, endLine: 1 }, [])).anchored) present.add(memory);
  }
  const memories = await context.redact(
    chooseMemories(candidates, (memory) => present.has(memory), spec.limits.memoryBytes),
  );
  const shown = `Seats were shown why an approver dismissed ${plural(memories.length, 'finding')} in these files before`;
  const notes = memories.length > 0 ? [`${shown}: ${memories.map(({ id }) => id).join(', ')}.`] : [];
  return { ...ledger, memories, notes: [...ledger.notes, ...notes] };
}
