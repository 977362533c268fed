import { Gate, ProtocolName } from '@tribunal/core';
import { Filter } from '../parts/filter.tsx';
import { ReviewTable } from '../parts/review-table.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useProjects, useReviews } from '../queries.ts';
import { href, type Params, type Route, useTitle } from '../routing.ts';

export function Queue({ params: { project, gate, protocol, subject, cursor } }: { params: Route['params'] }) {
  useTitle('Queue');
  const filter = { project, gate, protocol, subject };
  const hrefWith = (change: Params) => href(['queue'], { ...filter, ...change });
  const set = (name: string) => (value: string) => location.assign(hrefWith({ [name]: value }));
  return (
    <>
      <div className="heading">
        <h1>Queue</h1>
        <div className="filters">
          {subject && <Filter label="Subject" any="All" value={subject} options={[]} onChange={set('subject')} />}
          <Filter label="Project" any="All" value={project} options={useProjects()} onChange={set('project')} />
          <Filter label="Gate" any="All" value={gate} options={Gate.options} onChange={set('gate')} />
          <Filter
            label="Protocol"
            any="All"
            value={protocol}
            options={ProtocolName.options}
            onChange={set('protocol')}
          />
        </div>
      </div>
      <Loaded query={useReviews({ ...filter, cursor })} what="reviews">
        {(page) => {
          if (page.items.length > 0)
            return <ReviewTable page={page} cursor={cursor} hrefAt={(at) => hrefWith({ cursor: at })} />;
          return cursor || Object.values(filter).some(Boolean) ? (
            <Empty title="No review matches">
              <a href={href(['queue'])}>Clear the filters</a>
            </Empty>
          ) : (
            <Empty title="No reviews yet">
              Start one with <code>tribunal review --base main</code>.
            </Empty>
          );
        }}
      </Loaded>
    </>
  );
}
