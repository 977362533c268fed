// How every report words a finding's reproduction.
import type { Reproduction, Review, ReviewFinding, RunResult } from '@tribunal/core';

const onBase: Record<RunResult, string> = {
  fails: 'It fails before the change too, so the defect is older than the change.',
  passes: 'It succeeds before the change.',
  'could not run': '',
};

const since: Record<RunResult, string> = {
  fails: '',
  passes: 'It now succeeds.',
  'could not run': 'It can no longer run, which says nothing about the defect.',
};

export function reproductionDetail({ status, reason, latest, ...reproduction }: Reproduction): string {
  const more = status === 'reproduced' ? [onBase[reproduction.onBase ?? 'could not run'], since[latest.result]] : [];
  return [reason, ...more].filter(Boolean).join(' ');
}

export const reproductionSummary = (reproduction: Reproduction): string =>
  `${reproduction.status}. ${reproductionDetail(reproduction)}`;

/** The reproduction whose command a report shows: one that Tribunal ran and a second seat confirmed. */
export const confirmedReproduction = ({ reproduction }: ReviewFinding): Reproduction | null =>
  reproduction?.status === 'reproduced' ? reproduction : null;

/** The command with what it printed when it last failed. */
export const transcriptOf = ({ command, output, latest }: Reproduction): string =>
  `$ ${command}\n${latest.result === 'fails' ? latest.output : output}`.trimEnd();

export const reproduceCommand = (finding: ReviewFinding, review: Pick<Review, 'id'>): string =>
  `tribunal reproduce ${review.id} ${finding.id}`;
