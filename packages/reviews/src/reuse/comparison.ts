// Gathers the facts from which core decides what of an earlier review still holds.
import type { StepContext } from '@tribunal/agents';
import type { Comparison, Finding, Ledger, Place, ReviewSpec, Search } from '@tribunal/core';
import { fileDigests, modes, relocate, revisionDelta } from '@tribunal/targets';
import { uniqBy } from 'es-toolkit';

type Delta = Awaited<ReturnType<typeof revisionDelta>>;

/** A finding follows its file's new name. If its file is gone, it follows its lines into any file that adds them. */
async function placeOf(now: StepContext, finding: Finding, renamed: ReadonlyMap<string, string>): Promise<Place> {
  const at = async (path: string): Promise<Place> => {
    const source = await now.source(path);
    return { path, blob: source.blob, lines: relocate(source, finding) };
  };
  const own = await at(renamed.get(finding.path) ?? finding.path);
  if (own.blob !== null || own.lines) return own;

  const quoted = finding.quote.trim().split('\n')[0] ?? '';
  for (const { path, hunks } of (await now.change()).files) {
    if (!quoted || !hunks.some(({ lines }) => lines.some((line) => line.includes(quoted)))) continue;
    const elsewhere = await at(path);
    if (elsewhere.lines) return elsewhere;
  }
  return own;
}

const keyOf = (search: Search) => JSON.stringify([search.query, search.path]);

/** For each search, the files of a delta that match it now. */
async function matchesIn({ snapshots }: StepContext, delta: NonNullable<Delta>, searches: readonly Search[]) {
  const wanted = uniqBy(searches, keyOf).map((search) => ({ ...search, key: keyOf(search), found: [] as string[] }));
  for (const { path, after } of wanted.length > 0 ? delta : []) {
    if (!after || after.mode === modes.submodule) continue;
    const text = (await snapshots.body(after.id)).toString().toLowerCase();
    for (const { query, path: folder, found } of wanted) {
      const isBelow = folder === '' || `${path}/`.startsWith(`${folder}/`);
      if (isBelow && text.includes(query.toLowerCase())) found.push(path);
    }
  }
  return new Map(wanted.map(({ key, found }) => [key, found]));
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
export async function compare(
  now: StepContext,
  { spec, ledger }: { spec: ReviewSpec; ledger: Ledger },
): Promise<Comparison> {
  const { snapshots } = now;
  const { target, limits } = now.spec;
  const delta = await revisionDelta(snapshots, spec.target.head, target.head, limits);
  const renames = (delta ?? []).flatMap(({ from, path, before, after }) =>
    from === undefined ? [] : { from, path, isPure: before?.id === after?.id },
  );

  const renamed = new Map(renames.map(({ from, path }) => [from, path]));
  const places = new Map<Finding, Place>();
  for (const finding of ledger.findings) places.set(finding, await placeOf(now, finding, renamed));

  const bases = [
    ...(ledger.readings ?? []).map(({ basis }) => basis),
    ...ledger.findings.flatMap((one) => one.restsOn ?? []),
  ];
  const paths = bases.flatMap(({ files }) => files.map(({ path }) => path));
  const digests = await fileDigests(snapshots, target, target.head, [...new Set(paths)]);
  const cures = ledger.findings.flatMap(({ resolvedOn }) => resolvedOn.map(({ path }) => path));
  const entries = await snapshots.entries(target.head, cures);
  const searches = bases.flatMap((basis) => basis.searches);
  const matches = delta && (await matchesIn(now, delta, searches));

  const onlyRenamed = new Set(renames.flatMap(({ from, path, isPure }) => (isPure ? [from, path] : [])));
  const edited = editedBetween(ledger, now.ledger).filter((path) => !onlyRenamed.has(path));
  const differing = (delta ?? []).map(({ path }) => path).filter((path) => !onlyRenamed.has(path));
  return {
    digestOf: (path) => digests.get(path) ?? null,
    blobOf: (path) => entries.get(path)?.id ?? null,
    changedMatches: (search) => matches?.get(keyOf(search)) ?? null,
    placeOf: (finding) => places.get(finding) ?? { path: finding.path, blob: null, lines: null },
    edited,
    changed: [...new Set([...edited, ...differing])],
  };
}
