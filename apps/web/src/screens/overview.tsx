import { Fate, type Figures, type Overview } from '@tribunal/core';
import { capitalised, compact, cost, count, counted, dollars } from '../format.ts';
import { Bar, DayChart, describe, Legend, slicesOf, sumOf } from '../parts/charts.tsx';
import { Filter } from '../parts/filter.tsx';
import { IncrementalList } from '../parts/incremental-list.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useProjects, useRead } from '../queries.ts';
import { href, type Params, type Route, useTitle } from '../routing.ts';

/** The service adds up every review of those days for each answer. */
const refreshMs = 5 * 60_000;

const reviewsIn = ({ reviews }: Figures) => sumOf(slicesOf(reviews));
const share = (part: number, whole: number) => (whole > 0 ? `${Math.round((part / whole) * 100)}%` : '–');

function Totals({ total }: { total: Figures }) {
  const { reviews, usage } = total;
  const ended = reviewsIn(total) - reviews.running - reviews.waiting - reviews.cancelled;
  const tiles = [
    ['Reviews', count(reviewsIn(total)), `${count(reviews.running)} running`],
    ['Passed', share(reviews.pass, ended), `${count(reviews.pass)} of ${count(ended)} that ended`],
    ['Waiting', count(reviews.waiting), 'on an author or an approver'],
    ['Cost', cost(usage), `${counted(usage.calls, 'call')}, ${compact(usage.inputTokens + usage.outputTokens)} tokens`],
  ];
  return (
    <dl className="tiles">
      {tiles.map(([name, figure, detail]) => (
        <div key={name} className="card">
          <dt>{name}</dt>
          <dd className="figure">{figure}</dd>
          <dd>{detail}</dd>
        </div>
      ))}
    </dl>
  );
}

function Days({ days, total }: Overview) {
  const unpriced = total.usage.costUsd === null ? [{ name: 'unknown', text: 'also calls whose price is unknown' }] : [];
  return (
    <>
      <section className="card panel">
        <h2>Gates by day</h2>
        <DayChart
          axis={compact}
          days={days.map(({ day, reviews }) => ({
            day,
            slices: slicesOf(reviews),
            summary: describe(slicesOf(reviews)),
          }))}
        />
        <Legend
          entries={slicesOf(total.reviews).map(({ name, value }) => ({ name, text: `${name} ${count(value)}` }))}
        />
      </section>
      <section className="card panel">
        <h2>Cost by day</h2>
        <DayChart
          axis={dollars}
          days={days.map(({ day, usage }) => ({
            day,
            slices: slicesOf({ cost: usage.pricedUsd }),
            summary: cost(usage),
            flagged: usage.costUsd === null,
          }))}
        />
        <Legend entries={[{ name: 'cost', text: 'known cost' }, ...unpriced]} />
      </section>
    </>
  );
}

function Projects({ projects }: Overview) {
  const busiest = projects.toSorted((a, b) => reviewsIn(b) - reviewsIn(a));
  const most = Math.max(...projects.map(reviewsIn));
  const highestCost = Math.max(...projects.map(({ usage }) => usage.pricedUsd));
  return (
    <section className="card panel">
      <h2>Gates and cost by project</h2>
      <IncrementalList items={busiest} atOnce={5}>
        {(figures) => (
          <div key={figures.project} className="project">
            <a href={href(['queue'], { project: figures.project })}>{figures.project}</a>
            <div>
              <Bar slices={slicesOf(figures.reviews)} most={most} />
            </div>
            <span>{counted(reviewsIn(figures), 'review')}</span>
            <div aria-hidden>
              <Bar
                slices={slicesOf({ cost: figures.usage.pricedUsd })}
                most={highestCost}
                label={cost(figures.usage)}
              />
            </div>
            <span>{cost(figures.usage)}</span>
          </div>
        )}
      </IncrementalList>
    </section>
  );
}

function Models({ models }: Overview) {
  return (
    <section className="card panel">
      <h2>What became of each model's findings</h2>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: on a phone it scrolls, which the keyboard must reach. */}
      <div className="scrolls" tabIndex={0}>
        <table className="figures">
          <thead>
            <tr>
              <th>Model</th>
              {Fate.options.map((fate) => (
                <th key={fate}>
                  <span className="key" data-tone={fate}>
                    {capitalised(fate)}
                  </span>
                </th>
              ))}
              <th>Cost</th>
            </tr>
          </thead>
          <tbody>
            {models.map(({ model, findings, usage }) => {
              const raised = sumOf(slicesOf(findings));
              return (
                <tr key={model}>
                  <th scope="row">
                    {model}
                    {raised > 0 && <Bar slices={slicesOf(findings)} />}
                  </th>
                  {Fate.options.map((fate) => (
                    <td key={fate}>
                      {raised > 0 ? count(findings[fate]) : '–'}
                      {findings[fate] > 0 && <small> ({share(findings[fate], raised)})</small>}
                    </td>
                  ))}
                  <td>{cost(usage)}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p className="muted">
        Confirmed by a second reviewer or the verifier, refuted by the verifier, or dismissed by a person. A finding
        carried into later reviews counts once.
      </p>
    </section>
  );
}

export function OverviewScreen({ params: { project, days = '30' } }: { params: Route['params'] }) {
  useTitle('Overview');
  const overview = useRead<Overview>('overview', { project, days }, { everyMs: refreshMs });
  const set = (change: Params) => location.assign(href(['overview'], { project, days, ...change }));
  return (
    <>
      <div className="heading">
        <h1>Overview</h1>
        <div className="filters">
          <Filter
            label="Project"
            any="All"
            value={project}
            options={useProjects()}
            onChange={(name) => set({ project: name })}
          />
          <Filter
            label="Days (UTC)"
            value={days}
            options={['7', '30', '90']}
            onChange={(last) => set({ days: last })}
          />
        </div>
      </div>
      <Loaded query={overview} what="the overview">
        {(figures) =>
          figures.projects.length === 0 ? (
            <Empty title="No reviews in these days">Gates, cost and each model's record appear here.</Empty>
          ) : (
            <div className="overview">
              <Totals total={figures.total} />
              <Days {...figures} />
              <Projects {...figures} />
              <Models {...figures} />
            </div>
          )
        }
      </Loaded>
    </>
  );
}
