// The source of a review, in pieces small enough for a page.

import {
  type ChangedFile,
  type DiffFile,
  type DiffPiece,
  type DiffSource,
  diffPieceRows,
  type Excerpt,
  Refusal,
} from '@tribunal/core';
import type { Store, StoredReview } from '@tribunal/store';
import { diffRowsOf, excerptOf, loadChange, Snapshots, sourceLines, treeChange } from '@tribunal/targets';
import type { Service } from '../service.ts';
import { readRecord } from './record.ts';

/** Snapshots refuse a missing object as a faulty upload. For a review that was accepted, it means retention. */
async function unlessRemoved<Result>({ id }: StoredReview, reading: Promise<Result>): Promise<Result> {
  try {
    return await reading;
  } catch (error) {
    if (!(error instanceof Refusal) || error.kind !== 'invalid') throw error;
    throw new Refusal('not-found', `The source of review ${id} is no longer kept (retention.sources).`);
  }
}

async function changedFiles(store: Store, review: StoredReview, of: DiffSource): Promise<ChangedFile[]> {
  const snapshots = new Snapshots(store.objects(review.project));
  const { target, limits } = await store.reviews.spec(review.id);
  if (of === 'change') return (await unlessRemoved(review, loadChange(snapshots, target))).files;
  const head = (await store.ledgers.find(review.id))?.ledger.revision ?? target.head;
  return unlessRemoved(
    review,
    treeChange(snapshots, { ...target, base: target.head, head }, () => null, limits),
  );
}

export async function diffFiles({ store }: Service, review: StoredReview, of: DiffSource): Promise<DiffFile[]> {
  return (await changedFiles(store, review, of)).map(({ hunks, digest, ...file }) => {
    const count = (mark: string) =>
      hunks.reduce((sum, { lines }) => sum + lines.filter((line) => line[0] === mark).length, 0);
    return { ...file, additions: count('+'), deletions: count('-') };
  });
}

export async function diffPiece(
  { store }: Service,
  review: StoredReview,
  { of, path, offset }: { of: DiffSource; path: string; offset: number },
): Promise<DiffPiece> {
  const file = (await changedFiles(store, review, of)).find((candidate) => candidate.path === path);
  if (!file) throw new Refusal('not-found', `The ${of} of review ${review.id} has no file "${path}".`, 'path');
  const rows = diffRowsOf(file);
  return { rows: rows.slice(offset, offset + diffPieceRows), offset, total: rows.length };
}

/** Looks for a finding's lines in the revision on which it was raised, and then in the review's others. */
export async function findingExcerpt({ store }: Service, review: StoredReview, findingId: string): Promise<Excerpt> {
  const { spec, ledger } = await readRecord(store, review);
  const finding = ledger.findings.find(({ id }) => id === findingId);
  if (!finding) throw new Refusal('not-found', `Review ${review.id} has no finding ${findingId}.`);
  const { path, raisedInRound } = finding;
  const snapshots = new Snapshots(store.objects(review.project));

  async function inRound(round: number) {
    const fix = ledger.fixes[round - 1];
    const files = fix
      ? await treeChange(
          snapshots,
          { ...spec.target, base: fix.baseRevision, head: fix.fixedRevision },
          () => null,
          spec.limits,
        )
      : (await loadChange(snapshots, spec.target)).files;
    const lines = sourceLines(
      path,
      await snapshots.read(fix?.fixedRevision ?? spec.target.head, path),
      spec.target.encodings,
    );
    return { path, blob: null, lines, changed: files.find((file) => file.path === path) };
  }

  const rounds = finding.anchored ? new Set([raisedInRound, 0, ...ledger.fixes.map((_, index) => index + 1)]) : [];
  for (const round of rounds) {
    const excerpt = excerptOf(await unlessRemoved(review, inRound(round)), finding);
    if (excerpt) return { ...excerpt, round };
  }
  return { round: raisedInRound, rows: [], omitted: 0, offset: null };
}
