import type { ReviewOptions } from '../../api/request.ts';
import type { Section } from '../../api/review.ts';
import { lineRef } from '../../findings/finding.ts';
import type { Ledger } from '../../review/ledger.ts';
import type { ReviewSpec } from '../../review/spec.ts';
import { section } from '../protocol.ts';
import type { ArtifactClaim, LensesRecord } from './record.ts';

export const builtInLenses = ['logic', 'evidence', 'risk'];

export const lensFile = (lens: string): string => `review-${lens}.md`;
const [verificationFile, verdictFile] = ['verification.md', 'verdict.md'];
/** What a whole run writes, and so what an earlier one may have left in a folder. */
export const sectionFiles = [...builtInLenses.map(lensFile), verificationFile, verdictFile];

export function sourceStatus({ ref, workingTree }: ReviewOptions): string {
  if (ref?.snapshot) return `Snapshot of ${ref.name}: succeeded. The verifier reads tree ${ref.snapshot}.`;
  const status = ref ? `Snapshot of ${ref.name}: failed.` : 'Snapshot of a ref: not requested.';
  return `${status} The verifier reads ${workingTree ? "the working tree's tracked files" : 'the submitted content'}.`;
}

const listed = (title: string, items: readonly string[]) =>
  items.length > 0 ? ['', `${title}:`, ...items.map((item) => `- ${item}`)] : [];

export const resultWord = ({ result }: NonNullable<ArtifactClaim['verification']>): string =>
  result === 'UNVERIFIABLE' ? 'UNVERIFIABLE-HERE' : result;

function lensSections({ reports, claims }: LensesRecord, { findings }: Ledger, { seats }: ReviewSpec): Section[] {
  return reports.flatMap(({ seat, summary, alternative }) => {
    const topic = seats.find(({ id }) => id === seat)?.topic ?? seat;
    const issues = findings
      .filter(({ category }) => category === topic)
      .map((issue) => [issue.id, issue.severity, lineRef(issue), issue.claim, ...issue.evidence].join(' '));
    const assessed = claims
      .filter((claim) => claim.seat === seat)
      .map(({ id, assessment, claim }) => `${id} ${assessment} ${claim}`);
    const lines = [
      summary,
      ...listed('Claims', assessed),
      ...listed('Issues', issues),
      ...listed('Strongest alternative', alternative ? [alternative] : []),
    ];
    return section(`Lens: ${topic}`, lines, lensFile(topic));
  });
}

export function lensesSections(record: LensesRecord, ledger: Ledger, spec: ReviewSpec): Section[] {
  const { ruling, claims } = record;
  const checked = [...ledger.findings, ...claims].flatMap(({ id, claim, verification }) =>
    verification
      ? [`Claim: ${id} ${claim}`, `Result: ${resultWord(verification)}. ${verification.evidence.join(' ')}`, '']
      : [],
  );
  const verdict = ledger.verdicts.at(-1)?.verdict;
  const judgment = ruling && [
    `${verdict ?? ruling.verdict}: ${ruling.headline}`,
    verdict && verdict !== ruling.verdict ? `The judge said ${ruling.verdict}, which the record does not allow.` : null,
    ruling.choice ? `Choice: ${ruling.choice}` : null,
    ...listed('Must fix', ruling.mustFix),
    ...listed('Open questions', ruling.openQuestions),
    ...listed('Dissent', ruling.dissent),
    '',
    ruling.report,
  ];
  // Verifications carried from an earlier review are not this run's.
  const verified = claims.some(({ verification }) => verification);
  return [
    ...section('Judgment', judgment ?? [], verdictFile),
    ...section('Verification', verified ? [sourceStatus(spec.options), '', ...checked] : [], verificationFile),
    ...lensSections(record, ledger, spec),
  ];
}
