import { type Clearance, classify, type Ledger, type MatchGroup, type Observation, type Seat } from '@tribunal/core';
import { halveList, pack } from '@tribunal/targets';
import { groupBy, sumBy } from 'es-toolkit';
import { z } from 'zod';
import type { Docket } from '../docket.ts';
import { matchInstructions } from '../prompts/consensus.ts';
import { fenced } from '../prompts/fence.ts';
import { describe } from '../prompts/findings.ts';
import { choice } from '../reply-schema.ts';
import { roomFor } from '../room.ts';
import { type Step, withGaps } from '../step.ts';

type Entry = Observation | Clearance;

const Reply = z.object({
  groups: z.array(z.object({ ids: z.array(z.string()), relation: choice(['same', 'contradiction']) })),
});

const fixed = { instructions: matchInstructions, context: "The letter in a finding's id names its reviewer." };

const entryText = (entry: Entry) => describe(entry, 'severity' in entry ? [] : [`reviewer: ${entry.seat}`]);

/** In the order of the code, so that entries about one place stay together if they must be split. */
function entriesOf({ observations, clearances }: Ledger): Entry[] {
  const paths = new Set(observations.map(({ path }) => path));
  const relevant = clearances.filter(({ path }) => paths.has(path));
  return [...observations, ...relevant].sort((a, b) =>
    a.path === b.path ? a.startLine - b.startLine : a.path < b.path ? -1 : 1,
  );
}

/** Lists of ids that fit the matcher. A file's entries are parted only if they alone do not fit. */
function batches(docket: Docket, seats: Seat[]): string[][] {
  const room = roomFor(docket.brief, seats, fixed);
  const size = (entry: Entry) => Buffer.byteLength(entryText(entry));
  const byFile = Object.values(groupBy(entriesOf(docket.ledger), ({ path }) => `/${path}`));
  const stretches = byFile.flatMap((entries) => pack(entries, size, room));
  return pack(stretches, (entries) => sumBy(entries, size), room).map((batch) => batch.flat().map(({ id }) => id));
}

export const match: Step<string, z.infer<typeof Reply>, MatchGroup[]> = {
  name: 'match',
  reply: Reply,
  halve: async (ids) => (ids.length > 3 ? halveList(ids) : null),

  async parts(docket, seats) {
    const seatOf = new Map(entriesOf(docket.ledger).map(({ id, seat }) => [id, seat]));
    return batches(docket, seats).filter((ids) => new Set(ids.map((id) => seatOf.get(id))).size > 1);
  },

  async prompt({ docket, items }) {
    const entries = entriesOf(docket.ledger).filter(({ id }) => items.includes(id));
    return { ...fixed, task: `${fenced('entries', entries.map(entryText).join('\n\n'))}\n\nGroup these entries.` };
  },

  problems: ({ groups }, { items }) =>
    groups.flatMap(({ ids }) => ids).some((id) => !items.includes(id))
      ? ['a group names an id that was not shown']
      : [],

  accept: async ({ groups }) => ({ answer: groups }),

  async record({ ledger, brief }, { answers, gaps }) {
    if (gaps.length > 0) return withGaps(ledger, gaps);
    return classify(
      ledger,
      answers.flatMap(({ answer }) => answer),
      brief.policy.agreement,
    );
  },

  // One reviewer's findings have nothing to be compared with, but are classified all the same.
  unasked: ({ ledger, brief }) =>
    ledger.observations.length > 0 ? classify(ledger, [], brief.policy.agreement) : null,
};
