import { isSevere, type Severity, worstFirst } from '@tribunal/core';
import { sumBy } from 'es-toolkit';
import type { KnownDefect } from './case.ts';
import type { CreditedFinding } from './credit.ts';
import { type Estimate, f1From, intervalMethod, share } from './interval.ts';
import type { Rule, Shown } from './rules.ts';

/** A case that every reviewer finished. */
export interface Scorable {
  defects: Pick<KnownDefect, 'id' | 'severity'>[];
  findings: CreditedFinding[];
}

export interface Score extends Pick<Rule, 'kind' | 'name'> {
  /** Known defects, each counted once however often it was reported. */
  found: number;
  missed: number;
  /** Findings credited to no known defect. */
  unfounded: number;
  precision: Estimate | null;
  recall: Estimate | null;
  f1: Estimate | null;
  /** Of the known defects that are HIGH or CRITICAL, those reported as such: what the gate would stop. */
  severeRecall: Estimate | null;
  /** Of the clean changes, those that drew a finding, and those that drew a severe one. */
  falseAlarms: { changes: number; flagged: number; blocked: number; rate: Estimate | null };
}

function count({ defects }: Scorable, shown: readonly Shown[]) {
  const among = (known: Scorable['defects'], some: readonly Shown[]) => {
    const credited = new Set(some.flatMap((finding) => finding.defects));
    return known.filter(({ id }) => credited.has(id)).length;
  };
  const [severe, blocking] = [defects.filter(isSevere), shown.filter(isSevere)];
  return {
    known: defects.length,
    found: among(defects, shown),
    unfounded: shown.filter((finding) => finding.defects.length === 0).length,
    severe: { hits: among(severe, blocking), total: severe.length },
    blocked: blocking.length > 0,
  };
}

/** Null if the rule cannot be applied to every case. Findings lighter than `lightest` count neither way. */
export function score({ kind, name, shows }: Rule, cases: readonly Scorable[], lightest: Severity): Score | null {
  const counts: ReturnType<typeof count>[] = [];
  for (const scorable of cases) {
    const shown = shows(scorable.findings)?.filter((finding) => worstFirst(finding, { severity: lightest }) <= 0);
    if (!shown) return null;
    counts.push(count(scorable, shown));
  }
  const foundOutOf = (total: (one: (typeof counts)[number]) => number) =>
    share(counts.map((one) => ({ hits: one.found, total: total(one) })));
  const clean = counts.filter(({ known }) => known === 0);
  return {
    kind,
    name,
    found: sumBy(counts, ({ found }) => found),
    missed: sumBy(counts, ({ known, found }) => known - found),
    unfounded: sumBy(counts, ({ unfounded }) => unfounded),
    precision: foundOutOf(({ found, unfounded }) => found + unfounded),
    recall: foundOutOf(({ known }) => known),
    f1: f1From(foundOutOf(({ known, unfounded }) => known + unfounded)),
    severeRecall: share(counts.map(({ severe }) => severe)),
    falseAlarms: {
      changes: clean.length,
      flagged: clean.filter(({ unfounded }) => unfounded > 0).length,
      blocked: clean.filter(({ blocked }) => blocked).length,
      rate: share(clean.map(({ unfounded }) => ({ hits: Number(unfounded > 0), total: 1 }))),
    },
  };
}

export interface Scores {
  intervals: string;
  minSeverity: Severity;
  scores: Score[];
  /** Rules that need the verifier's word on findings that it was not asked about. */
  unmeasured: string[];
}

export function scoreAll(rules: readonly Rule[], cases: readonly Scorable[], minSeverity: Severity): Scores {
  const results = cases.length > 0 ? rules.map((rule) => ({ rule, result: score(rule, cases, minSeverity) })) : [];
  return {
    intervals: intervalMethod,
    minSeverity,
    scores: results.flatMap(({ result }) => result ?? []),
    unmeasured: results.flatMap(({ rule, result }) => (result ? [] : rule.name)),
  };
}
