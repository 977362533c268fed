import { type Finding, stateOf } from '../findings/finding.ts';

const placeOf = ({ fingerprint, category, severity }: Finding) => JSON.stringify([fingerprint, category, severity]);

/** Findings on the same lines are numbered afresh in each follow-up, so the number is left out. */
function wordingsOf(finding: Finding): string[] {
  const place = placeOf({ ...finding, fingerprint: finding.fingerprint.replace(/(-\d+)+$/, '') });
  return [finding, ...finding.observations].map(({ claim }) => `${place} ${claim}`);
}

/**
 * Tells whether another review's finding is none of `known`. What stands or was dismissed is known by its lines. What
 * models have cleared is known only in the words that they were shown, since those lines may hold a second defect.
 */
export function isNewsTo(known: readonly Finding[]): (finding: Finding) => boolean {
  const wasCleared = (finding: Finding) => stateOf(finding) === 'resolved' || stateOf(finding) === 'refuted';
  const places = new Set(known.flatMap((finding) => (wasCleared(finding) ? [] : placeOf(finding))));
  const wordings = new Set(known.flatMap(wordingsOf));
  return (finding) => !places.has(placeOf(finding)) && !wordingsOf(finding).every((wording) => wordings.has(wording));
}
