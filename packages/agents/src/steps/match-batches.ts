// How a ledger's entries are split among the questions put to the matcher.
import { type Clearance, type Ledger, type Observation, seatCount } from '@tribunal/core';
import { pack } from '@tribunal/targets';
import { groupBy, sumBy } from 'es-toolkit';
import { describe } from '../prompts/findings.ts';

type Entry = Observation | Clearance;

/** How many of the following stretches of a file each one is compared with. It keeps the questions linear in number. */
const reach = 7;

export const entryText = (entry: Entry): string =>
  describe(entry, 'severity' in entry ? [] : [`reviewer: ${entry.seat}`]);

const size = (entry: Entry) => Buffer.byteLength(entryText(entry));

/** In the order of the code, so that entries about one place stay together if they must be split. */
export function entriesOf({ observations, clearances }: Ledger): Entry[] {
  const paths = new Set(observations.map(({ path }) => path));
  const relevant = clearances.filter(({ path }) => paths.has(path));
  return [...observations, ...relevant].sort((a, b) =>
    a.path === b.path ? a.startLine - b.startLine : a.path < b.path ? -1 : 1,
  );
}

/** Cutting a file's entries in two would part the pairs that straddle the cut, so stretches are shown two at a time. */
function inPairs(entries: readonly Entry[], room: number): Entry[][] {
  const stretches = pack(entries, size, room / 2);
  return stretches.flatMap((stretch, index) =>
    stretches.slice(index + 1, index + 1 + reach).map((later) => [...stretch, ...later]),
  );
}

/** Lists of ids that fit in `room` bytes, each with entries of more than one reviewer. */
export function matchBatches(ledger: Ledger, room: number): string[][] {
  const byFile = Object.values(groupBy(entriesOf(ledger), ({ path }) => `/${path}`));
  const fileSize = (entries: Entry[]) => sumBy(entries, size);
  return pack(byFile, fileSize, room)
    .map((files) => files.flat())
    .flatMap((entries) => (fileSize(entries) > room ? inPairs(entries, room) : [entries]))
    .filter((entries) => seatCount(entries) > 1)
    .map((entries) => entries.map(({ id }) => id));
}
