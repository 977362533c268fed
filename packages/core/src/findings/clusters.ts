// Which observations become one finding, given what the matcher said of them.

import type { Ledger } from '../review/ledger.ts';
import type { Clearance, Observation } from './finding.ts';

export interface MatchGroup {
  ids: string[];
  relation: 'same' | 'contradiction';
}

export interface Cluster {
  observations: Observation[];
  clearances: Clearance[];
  contradicted: boolean;
}

export const seatCount = (entries: readonly { seat: string }[]): number =>
  new Set(entries.map(({ seat }) => seat)).size;

/** Counts the seats whose quote was found in the target. The others do not count towards agreement. */
export const confirmingSeats = (entries: readonly Pick<Observation, 'seat' | 'anchored'>[]): number =>
  seatCount(entries.filter(({ anchored }) => anchored));

/** Whether two observations may share a finding: they are one reviewer's, or some group names both. */
function agreementIn(groups: readonly Observation[][]): (a: Observation, b: Observation) => boolean {
  const named = new Map<Observation, Set<Observation[]>>();
  for (const group of groups) {
    for (const member of group) named.set(member, (named.get(member) ?? new Set<Observation[]>()).add(group));
  }
  return (a, b) => a.seat === b.seat || [...(named.get(a) ?? [])].some((group) => named.get(b)?.has(group));
}

/**
 * An observation that speaks of two defects is in two groups, whose other members have nothing in common. So groups
 * are joined only if every pair in them was matched. Otherwise the shared observation goes where it is needed.
 */
function sameDefects(observations: readonly Observation[], groups: readonly Observation[][], agreement: number) {
  const agree = agreementIn(groups);
  const defectOf = new Map(observations.map((observation) => [observation, new Set([observation])]));
  const weight = (entries: readonly Observation[]) => Math.min(confirmingSeats(entries), agreement);

  for (const group of groups) {
    const joined: Observation[] = [];
    const apart = new Set<Set<Observation>>();
    for (const defect of new Set(group.flatMap((member) => defectOf.get(member) ?? []))) {
      const others = [...group, ...joined];
      if ([...defect].every((a) => others.every((b) => agree(a, b)))) joined.push(...defect);
      else apart.add(defect);
    }
    for (const member of group) {
      const defect = defectOf.get(member);
      if (!defect || !apart.has(defect) || weight([...joined, member]) === weight(joined)) continue;
      const staying = [...defect].filter((other) => other !== member && !joined.includes(other));
      if (weight(staying) === weight([...defect])) joined.push(member);
    }
    // Observations of a single reviewer are not merged.
    if (seatCount(joined) < 2) continue;
    const defect = new Set(joined);
    for (const member of joined) {
      defectOf.get(member)?.delete(member);
      defectOf.set(member, defect);
    }
  }
  return [...new Set(defectOf.values())];
}

/** Every observation ends in exactly one cluster. */
export function clustersOf(ledger: Ledger, groups: readonly MatchGroup[], agreement: number): Cluster[] {
  const named = (relation: MatchGroup['relation']) =>
    groups.flatMap((group) => (group.relation === relation ? [[...new Set(group.ids)]] : []));
  const observed = new Map(ledger.observations.map((observation) => [observation.id, observation]));
  const same = named('same').map((ids) => ids.flatMap((id) => observed.get(id) ?? []));

  const clusters = new Map<string, Cluster>();
  const enter = (observations: Observation[], clearances: Clearance[], contradicted: boolean) => {
    const cluster = { observations: observations.toSorted((a, b) => (a.id < b.id ? -1 : 1)), clearances, contradicted };
    for (const { id } of [...observations, ...clearances]) clusters.set(id, cluster);
  };
  for (const members of sameDefects(ledger.observations, same, agreement)) enter([...members], [], false);
  for (const clearance of ledger.clearances) enter([], [clearance], false);

  for (const ids of named('contradiction')) {
    const parts = [...new Set(ids.flatMap((id) => clusters.get(id) ?? []))];
    const observations = parts.flatMap((part) => part.observations);
    const clearances = parts.flatMap((part) => part.clearances);
    // A contradiction needs entries of at least two reviewers.
    if (observations.length > 0 && seatCount([...observations, ...clearances]) > 1)
      enter(observations, clearances, true);
  }
  return [...new Set(ledger.observations.flatMap(({ id }) => clusters.get(id) ?? []))];
}
