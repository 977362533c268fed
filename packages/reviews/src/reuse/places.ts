// Finds an earlier review's findings in the content that is now under review.
import type { StepContext } from '@tribunal/agents';
import type { ChangedFile, Finding, FrozenTarget, Place } from '@tribunal/core';
import {
  anchoredLines,
  linesAfterEdit,
  locationsOf,
  nearestTo,
  type Source,
  sourceLines,
  unlessRemoved,
} from '@tribunal/targets';
import { memoize } from 'es-toolkit';

/** What is read or worked out for one file, or for one piece of code, serves every finding on it. */
export class PlaceFinder {
  /** `differing` are the files that differ from the `earlier` revision, if that is known. */
  constructor(
    private readonly now: StepContext,
    private readonly earlier: FrozenTarget,
    private readonly differing: ReadonlySet<string> | null,
  ) {}

  readonly #before = memoize((path: string) =>
    unlessRemoved(async (): Promise<Source> => {
      const { head, encodings } = this.earlier;
      const lines = sourceLines(path, await this.now.snapshots.read(head, path), encodings);
      return { path, blob: null, lines, changed: undefined };
    }),
  );
  readonly #linesAfterEdit = memoize((before: Source) =>
    memoize((source: Source) => linesAfterEdit(before.lines, source.lines)),
  );
  readonly #rowsOf = memoize(({ hunks }: ChangedFile) => hunks.flatMap(({ lines }) => lines).join('\n'));
  readonly #gainers = new Map<string, Source | null>();

  /** A finding follows its file to `path`. If its lines have left that file, it follows them into one that has gained them. */
  async placeOf(finding: Finding, path: string): Promise<Place> {
    const before = await this.#before(finding.path);
    const text = (before && anchoredLines(before, finding)) ?? undefined;
    const own = this.#placeIn(await this.now.source(path), finding, before, text);
    const quoted = finding.quote.trim().split('\n')[0]?.trim();
    if (own.lines || !quoted || !finding.anchored || (finding.side === 'old' && own.blob !== null)) return own;

    const key = JSON.stringify([quoted, finding.side, text ?? finding.code]);
    if (!this.#gainers.has(key)) this.#gainers.set(key, await this.#gainerOf(finding, quoted, text));
    const gainer = this.#gainers.get(key);
    if (!gainer) return own;
    const lines = nearestTo(finding, locationsOf(gainer, finding, text));
    return { path: gainer.path, blob: gainer.blob, lines, isCopy: true };
  }

  /** Where a finding's lines are in its own file. Among several copies, the diff from the earlier file tells which is its. */
  #placeIn(source: Source, finding: Finding, before: Source | null, text?: string[]): Place {
    const { path, blob } = source;
    const [now, then] = [locationsOf(source, finding, text), before ? locationsOf(before, finding, text) : []];
    const nearest = nearestTo(finding, now);
    if (!nearest || finding.side === 'old' || (now.length === 1 && then.length <= 1))
      return { path, blob, lines: nearest };
    const line = before && this.#linesAfterEdit(before)(source).get(finding.startLine);
    const own = now.find(({ startLine }) => startLine === line);
    return own ? { path, blob, lines: own } : { path, blob, lines: nearest, isCopy: true };
  }

  /** The first changed file that holds a finding's lines more often than it did. */
  async #gainerOf(finding: Finding, quoted: string, text?: string[]): Promise<Source | null> {
    for (const file of (await this.now.change()).files) {
      const isAsItWas = finding.side === 'new' && this.differing?.has(file.path) === false;
      if (isAsItWas || !this.#rowsOf(file).includes(quoted)) continue;
      const [source, then] = [await this.now.source(file.path), await this.#before(file.path)];
      const countIn = (one: Source | null) => (one ? locationsOf(one, finding, text).length : 0);
      if (countIn(source) > countIn(then)) return source;
    }
    return null;
  }
}
