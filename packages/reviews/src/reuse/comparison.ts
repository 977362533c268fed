// Gathers the facts from which core decides what of an earlier review still holds.
import type { StepContext } from '@tribunal/agents';
import type { Comparison, Finding, Ledger, Place, ReviewSpec } from '@tribunal/core';
import { revisionDelta, revisionFacts } from '@tribunal/targets';
import { PlaceFinder } from './places.ts';

interface Ended {
  spec: ReviewSpec;
  ledger: Ledger;
}

/** The files whose edit differs between two changes, those that only one of them holds included. */
function editedBetween(earlier: Ledger, now: Ledger): string[] {
  const [then, current] = [earlier, now].map(
    ({ coverage }) => new Map(coverage.map((file) => [file.path, file.digest])),
  );
  const paths = new Set([...earlier.coverage, ...now.coverage].map(({ path }) => path));
  return [...paths].filter((path) => then?.get(path) !== current?.get(path));
}

/** Compares an earlier review's content with that of a review which has not begun. */
export async function compare(now: StepContext, earlier: Ended): Promise<Comparison> {
  const { spec, ledger } = earlier;
  const { snapshots } = now;
  const { target, limits } = now.spec;
  const delta = await revisionDelta(snapshots, spec.target.head, target.head, limits);
  const renames = (delta ?? []).flatMap(({ from, path, before, after }) =>
    from === undefined ? [] : { from, path, isPure: before?.id === after?.id },
  );

  const renamed = new Map(renames.map(({ from, path }) => [from, path]));
  const finder = new PlaceFinder(now, spec.target, delta && new Set(delta.map(({ path }) => path)));
  const places = new Map<Finding, Place>();
  for (const finding of ledger.findings) {
    places.set(finding, await finder.placeOf(finding, renamed.get(finding.path) ?? finding.path));
  }
  const bases = [
    ...(ledger.readings ?? []).map(({ basis }) => basis),
    ...ledger.findings.flatMap(({ restsOn }) => restsOn ?? []),
  ];
  const cures = ledger.findings.flatMap(({ resolvedOn }) => resolvedOn.map(({ path }) => path));
  const entries = await snapshots.entries(target.head, cures);

  const onlyRenamed = new Set(renames.flatMap(({ from, path, isPure }) => (isPure ? [from, path] : [])));
  const edited = editedBetween(ledger, now.ledger).filter((path) => !onlyRenamed.has(path));
  const differing = (delta ?? []).map(({ path }) => path).filter((path) => !onlyRenamed.has(path));
  return {
    ...(await revisionFacts(snapshots, { target, revision: target.head, changed: delta }, bases)),
    blobOf: (path) => entries.get(path)?.id ?? null,
    placeOf: (finding) => places.get(finding) ?? { path: finding.path, blob: null, lines: null },
    edited,
    changed: [...new Set([...edited, ...differing])],
  };
}
