import { type Anchor, type Change, type ChangedFile, citationsOf, type Ledger, type ReviewSpec } from '@tribunal/core';
import { chargeFor } from '@tribunal/pool';
import {
  anchorQuote,
  loadChange,
  modes,
  resolvePaths,
  type Snapshots,
  type Source,
  sourceLines,
  treeChange,
  withTakenBack,
} from '@tribunal/targets';
import type { Redact } from './redaction.ts';
import type { QuotedPlace } from './reply-schema.ts';

/** Keeps each result, but no failure, so that the next attempt reads again. */
function cached<Value, Key = void>(read: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const results = new Map<Key, Promise<Value>>();
  return (key) => {
    const result = results.get(key) ?? read(key);
    results.set(key, result);
    result.catch(() => results.delete(key));
    return result.then(chargeFor);
  };
}

/** One version of a review's ledger, with its spec and sources: everything that a step may read. */
export class StepContext {
  constructor(
    readonly id: string,
    readonly spec: ReviewSpec,
    readonly ledger: Ledger,
    readonly snapshots: Snapshots,
    readonly redact: Redact,
  ) {}

  /** The change as it was submitted. */
  readonly change = cached((): Promise<Change> => loadChange(this.snapshots, this.spec.target));

  /** What the author has taken back since the review that this one follows. */
  readonly takenBack = cached(async (): Promise<ChangedFile[]> => {
    const { takenBack } = this.ledger;
    return takenBack ? (await loadChange(this.snapshots, takenBack)).files : [];
  });

  /** The diffs that reviewers read. A chunk's segments are indices into these. */
  readonly filesToRead = cached(
    async (): Promise<ChangedFile[]> => withTakenBack((await this.change()).files, await this.takenBack()),
  );

  /** What all the fixes so far have changed. */
  readonly fixDelta = cached((): Promise<ChangedFile[]> => {
    const { target, limits } = this.spec;
    return treeChange(this.snapshots, { ...target, base: target.head, head: this.ledger.revision }, () => null, limits);
  });

  /** Tells which of the changed and the fixed files some sentences name. */
  readonly citations = cached(async () => {
    const edited = this.ledger.fixes.flatMap(({ workUnits }) => workUnits.flatMap(({ paths }) => paths));
    return citationsOf([...this.ledger.coverage.map(({ path }) => path), ...edited]);
  });

  /** A file of the revision being judged, with the submitted change to it. */
  readonly source = cached(async (path: string): Promise<Source> => {
    const entry = await this.snapshots.entry(this.ledger.revision, path);
    const readable = entry && entry.mode !== modes.tree && entry.mode !== modes.submodule;
    return {
      path,
      blob: entry?.id ?? null,
      lines: sourceLines(path, readable ? await this.snapshots.body(entry.id) : undefined, this.spec.target.encodings),
      changed: (await this.change()).files.find((file) => file.path === path),
    };
  });

  /** Returns a lookup of what some paths that a seat wrote mean in the revision being judged. */
  async resolvePaths(written: readonly string[]): Promise<(written: string) => string> {
    const shown = (await this.filesToRead()).map(({ path }) => path);
    return resolvePaths(written, { snapshots: this.snapshots, revision: this.ledger.revision, shown });
  }

  /**
   * Finds a reported quote, whose path has been resolved. `shown` are the diffs that the seat was reading: its
   * removed lines are among them, and so is the quote of a seat that named no real file.
   */
  async anchor(place: QuotedPlace, shown: readonly ChangedFile[]): Promise<Anchor> {
    const inFile = async (path: string) => {
      const source = await this.source(path);
      const anchor = anchorQuote(
        { ...source, changed: shown.find((file) => file.path === path) ?? source.changed },
        place,
      );
      // What was taken back can be quoted, but it is not in the change's own diff.
      const isUndone = this.ledger.fixes.length === 0 && (await this.takenBack()).some((file) => file.path === path);
      const own = isUndone ? anchorQuote(source, place) : anchor;
      return own.anchored ? own : { ...anchor, inDiff: false };
    };
    const { path } = place;
    const [named, { blob, changed }] = [await inFile(path), await this.source(path)];
    if (named.anchored || (blob !== null && path !== '') || changed) return named;
    const elsewhere = (await Promise.all(shown.map((file) => inFile(file.path)))).filter(({ anchored }) => anchored);
    const [only] = shown.length === 1 && elsewhere.length === 0 ? [await inFile(shown[0]?.path ?? path)] : elsewhere;
    return only && elsewhere.length <= 1 ? only : named;
  }
}
