import { type Review, type ReviewFinding, spellOutControls } from '@tribunal/core';
import { inertLine } from '@tribunal/reports/inert';
import { reproduceCommand, transcriptOf } from '@tribunal/reports/reproduction';
import { Fold } from '../parts/fold.tsx';

/** What Tribunal ran for a finding, and what that printed. */
export function Reproduction({ review, finding }: { review: Review; finding: ReviewFinding }) {
  const { reproduction } = finding;
  if (!reproduction) return null;
  const isReproduced = reproduction.status === 'reproduced';
  const summary = <span>{isReproduced ? 'The command that shows it' : 'The command that did not show it'}</span>;
  return (
    <Fold className="file reproduction" startsOpen={isReproduced && finding.state === 'open'} summary={summary}>
      {reproduction.files.map(({ path, content }) => (
        <figure key={path} className="quote">
          <figcaption>{inertLine(path)}</figcaption>
          <pre>{spellOutControls(content.trimEnd())}</pre>
        </figure>
      ))}
      <figure className="quote">
        <figcaption>As Tribunal ran it</figcaption>
        <pre>{spellOutControls(transcriptOf(reproduction))}</pre>
      </figure>
      <p className="muted">
        Run it in your checkout: <code>{reproduceCommand(finding, review)}</code>
      </p>
    </Fold>
  );
}
