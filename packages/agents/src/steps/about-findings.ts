// What every step whose items are findings has in common.
import type { Finding, Seat } from '@tribunal/core';
import { halveList, pack } from '@tribunal/targets';
import type { Docket } from '../docket.ts';
import { rootRules } from '../prompts/context.ts';
import { describeFinding } from '../prompts/findings.ts';
import { roomFor } from '../room.ts';

/** Each finding is shown with at least this much of the code around it. */
const codeBytes = 4_000;

export async function sharedPrompt(docket: Docket, instructions: string) {
  return { instructions, context: rootRules(await docket.change()) ?? 'The project states no rules of its own.' };
}

export async function roomOf(docket: Docket, seats: Seat[], instructions: string): Promise<number> {
  return roomFor(docket.brief, seats, await sharedPrompt(docket, instructions));
}

/** Lists of finding ids that fit, with one file's findings next to each other. */
export async function batchFindings(docket: Docket, seats: Seat[], instructions: string, findings: readonly Finding[]) {
  if (findings.length === 0) return [];
  const ordered = findings.toSorted((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
  const size = (finding: Finding) => describeFinding(finding).length + codeBytes;
  return pack(ordered, size, await roomOf(docket, seats, instructions)).map((batch) => batch.map(({ id }) => id));
}

export const findingsNamed = ({ ledger }: Docket, ids: readonly string[]): Finding[] =>
  ledger.findings.filter(({ id }) => ids.includes(id));

export const halveFindings = async (ids: string[]): Promise<string[][] | null> => halveList(ids);
