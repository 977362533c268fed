// Gathers the facts from which core decides what of an earlier review still holds.
import type { StepContext } from '@tribunal/agents';
import type { Comparison, Finding, Ledger, Place, ReviewSpec } from '@tribunal/core';
import {
  lineAfterEdit,
  locationsOf,
  relocate,
  revisionDelta,
  revisionFacts,
  type Source,
  sourceLines,
  unlessRemoved,
} from '@tribunal/targets';

interface Ended {
  spec: ReviewSpec;
  ledger: Ledger;
}

/** Where a finding's lines are in its own file. Among several copies, the diff from the earlier file tells which is its. */
function placeIn(source: Source, finding: Finding, before: Source | null): Place {
  const { path, blob } = source;
  const [now, then] = [locationsOf(source, finding), before ? locationsOf(before, finding) : []];
  const nearest = relocate(source, finding);
  if (!nearest || finding.side === 'old' || (now.length === 1 && then.length <= 1))
    return { path, blob, lines: nearest };
  const line = before && lineAfterEdit(before.lines, source.lines, finding.startLine);
  const own = now.find(({ startLine }) => startLine === line);
  return own ? { path, blob, lines: own } : { path, blob, lines: nearest, isCopy: true };
}

/** A finding follows its file's new name. If its lines have left that file, it follows them into one that has gained them. */
async function placeOf(now: StepContext, earlier: Ended, finding: Finding, path: string): Promise<Place> {
  const before = (at: string) =>
    unlessRemoved(async (): Promise<Source> => {
      const { head, encodings } = earlier.spec.target;
      const lines = sourceLines(at, await now.snapshots.read(head, at), encodings);
      return { path: at, blob: null, lines, changed: undefined };
    });
  const own = placeIn(await now.source(path), finding, await before(finding.path));
  const quoted = finding.quote.trim().split('\n')[0]?.trim();
  if (own.lines || !quoted) return own;

  for (const file of (await now.change()).files) {
    if (!file.hunks.some(({ lines }) => lines.some((line) => line.includes(quoted)))) continue;
    const [source, then] = [await now.source(file.path), await before(file.path)];
    const hasGained = locationsOf(source, finding).length > (then ? locationsOf(then, finding).length : 0);
    if (hasGained && (finding.side === 'new' || own.blob === null)) {
      return { path: file.path, blob: source.blob, lines: relocate(source, finding), isCopy: true };
    }
  }
  return own;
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
  const places = new Map<Finding, Place>();
  for (const finding of ledger.findings) {
    places.set(finding, await placeOf(now, earlier, finding, renamed.get(finding.path) ?? finding.path));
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
