import { plural, type ReviewPage, type ReviewSummary } from '@tribunal/core';
import { reviewHref } from '../routing.ts';
import { GateBadge, SeverityBadge, titleOf } from './badges.tsx';
import { Ago, Deadline } from './time.tsx';

function Row({ review, inbox }: { review: ReviewSummary; inbox: boolean }) {
  const { id, project, subject, protocol, target, severity, blocking, deadline, reason, stage } = review;
  return (
    <tr>
      <td className="lead">
        {!inbox && <GateBadge review={review} />}
        {inbox && severity && <SeverityBadge severity={severity} />}
      </td>
      <td className="what">
        <a href={reviewHref(id)} data-stop>
          {titleOf(review)}
        </a>
        <p>{reason ?? (stage ? `In progress: ${stage}` : 'Not started yet')}</p>
      </td>
      <td className="where">
        {project}
        <p>{subject}</p>
      </td>
      <td className="how">
        {protocol}
        <p>
          {plural(target.files, 'file')}
          {blocking > 0 && review.gate !== 'pass' && `, ${blocking} blocking`}
        </p>
      </td>
      <td className="when">{inbox && deadline ? <Deadline at={deadline} /> : <Ago at={review.createdAt} />}</td>
    </tr>
  );
}

interface TableProps {
  page: ReviewPage;
  inbox?: boolean;
  cursor: string | undefined;
  hrefAt(cursor?: string): string;
}

export function ReviewTable({ page, inbox = false, cursor, hrefAt }: TableProps) {
  return (
    <>
      <table className={inbox ? 'reviews card inbox' : 'reviews card'}>
        <thead>
          <tr>
            <th className="lead">{inbox ? 'Severity' : 'Gate'}</th>
            <th>Review</th>
            <th className="where">Project</th>
            <th className="how">Protocol</th>
            <th className="when">{inbox ? 'Deadline' : 'Submitted'}</th>
          </tr>
        </thead>
        <tbody>
          {page.items.map((review) => (
            <Row key={review.id} review={review} inbox={inbox} />
          ))}
        </tbody>
      </table>
      {(cursor || page.next) && (
        <p className="pager">
          {cursor && (
            <a className="button" href={hrefAt()} onClick={() => scrollTo(0, 0)}>
              First page
            </a>
          )}
          {page.next && (
            <a className="button" href={hrefAt(page.next)} onClick={() => scrollTo(0, 0)}>
              Next page
            </a>
          )}
        </p>
      )}
    </>
  );
}
