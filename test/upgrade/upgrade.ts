// Stops a released service amid its reviews, and starts today's code on the same data folder.
// scripts/check-upgrade.sh builds the release and passes the path of its command.
import assert from 'node:assert/strict';
import { repository } from '../support/files.ts';
import { act, startModels } from '../support/models.ts';
import { clientOf, eventually, installation, serve } from '../support/service.ts';
import { withTemporal } from '../support/temporal.ts';

const [releasedBin] = process.argv.slice(2);
assert(releasedBin, 'Run scripts/check-upgrade.sh.');

const models = await startModels();
const config = { models: models.config(), shutdownGrace: '1s', policy: { selfApproval: false } };
const installed = installation(config, { ownTemporal: true });

/** Each review has a file of its own name, by which its model calls are told from the others'. */
const buggy = (...names) => ({
  type: 'files',
  files: names.map((name) => ({ path: `${name}.js`, content: `run(); // BUG ${name}\n` })),
});
const isAbout = (name, { prompt }) => prompt.includes(`${name}.js`);
const label = ({ step, seat }) => [step, seat].filter(Boolean).join(' ');
const asked = (name) =>
  models.calls
    .filter((call) => isAbout(name, call))
    .map(label)
    .sort();

/** The call that is in flight in each review when the release stops. */
const inFlight = { reading: 'review B', predecessor: 'review B', fixing: 'fix', rejudging: 'rejudge B' };

const inTemporal = (id, read) =>
  withTemporal((client) => read(client.workflow.getHandle(id)), `127.0.0.1:${installed.temporal().port}`);

/** An activity saves its reply before it ends, so with one left pending, every other reply is saved. */
async function untilOnlyOneCallIsOpen(name, { id }) {
  await eventually(() => asked(name).includes(inFlight[name]));
  await eventually(() =>
    inTemporal(id, async (handle) => (await handle.describe()).raw.pendingActivities.length === 1),
  );
}

async function startReviews(service) {
  for (const step of ['review', 'fix', 'rejudge']) {
    models.on(step, (call) =>
      Object.entries(inFlight).some(([name, held]) => isAbout(name, call) && label(call) === held)
        ? act.hang()
        : undefined,
    );
  }
  const [reading, predecessor, fixing, rejudging, approved, granted] = await Promise.all([
    service.submit({ target: buggy('reading') }),
    service.submit({ target: buggy('predecessor') }),
    service.submit({ target: buggy('fixing'), fix: true }),
    service.submit({ target: buggy('rejudging'), fix: true }),
    service.review({ target: buggy('approved') }),
    service.review({ target: buggy('granted') }),
  ]);
  assert.deepEqual([approved.status, granted.status], ['waiting', 'waiting']);
  const running = { reading, predecessor, fixing, rejudging };
  await Promise.all(Object.entries(running).map(([name, review]) => untilOnlyOneCallIsOpen(name, review)));

  // The release waits for a predecessor by polling on a timer.
  const followUp = await service.submit({ target: buggy('predecessor', 'successor'), since: predecessor.id });
  await eventually(() =>
    inTemporal(followUp.id, async (handle) =>
      (await handle.fetchHistory()).events.some((event) => event.timerStartedEventAttributes),
    ),
  );
  assert.deepEqual(asked('successor'), []);
  return { ...running, approved, granted, followUp };
}

async function refuteFinding(service) {
  const repo = repository({ 'caller.js': 'find(id);\n' });
  repo.commit({ 'refuted.js': 'query(id); // BUG injection CRITICAL only-A\n', 'caller.js': 'find(Number(id));\n' });
  models.on('verify', ({ entries }) => ({
    results: entries.map(({ id }) => ({ id, result: 'REFUTED', evidence: ['Its only caller converts it.'] })),
  }));
  const review = await service.settled((await service.submitCommit(repo, { subject: 'pull/1' })).id);
  assert.deepEqual([review.gate, review.findings.map(({ state }) => state)], ['pass', ['refuted']]);
  return { repo, review };
}

function check(what, actual, expected) {
  assert.deepEqual(actual, expected, `${what}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual)}`);
  console.log(`ok  ${what}`);
}

async function finishReviews(service, approver, reviews) {
  const ownApproval = await service.decide(reviews.approved.id, 'approve');
  check('a submitter still cannot approve their own review', ownApproval.status, 403);
  await approver.decide(reviews.approved.id, 'approve');
  await approver.decide(reviews.granted.id, 'fix');

  const { items: audit } = await service.get('/v1/audit');
  const { identity } = await approver.get('/v1/me');
  const { submissions, decisions } = await service.settled(reviews.approved.id);
  check(
    'new records hold an identity beside old ones that have none',
    [submissions[0], audit.at(-1), decisions[0], audit[0]].map(({ by, byIdentity }) => [by, byIdentity ?? null]),
    [
      ['admin', null],
      ['admin', null],
      ['lead', identity],
      ['lead', identity],
    ],
  );

  const gates = {};
  for (const [name, { id }] of Object.entries(reviews)) gates[name] = (await service.settled(id)).gate;
  const ending = (name) => [gates[name], asked(name)];
  const rejudged = ['rejudge A', 'rejudge B'];
  check('a running review buys only what it lacks', ending('reading'), ['waiting', ['match', 'review B']]);
  check('a review that was fixing', ending('fixing'), ['fix-ready', ['fix', ...rejudged]]);
  check('a review that was judging its fix', ending('rejudging'), ['fix-ready', ['rejudge B']]);
  check('a waiting review that is approved', ending('approved'), ['pass', []]);
  check('a waiting review that is granted a fix', ending('granted'), ['fix-ready', ['fix', ...rejudged]]);

  const readers = (lastPath) =>
    models
      .callsTo('review')
      .flatMap(({ seat, files }) => (files.at(-1).path === lastPath ? seat : []))
      .sort();
  check('a predecessor buys only what it lacks', [gates.predecessor, readers('predecessor.js')], ['waiting', ['B']]);
  const { findings } = await service.settled(reviews.followUp.id);
  check(
    "its follow-up reads what is new, and holds both reviews' findings",
    [gates.followUp, readers('successor.js'), findings.flatMap(({ blocking, path }) => (blocking ? path : [])).sort()],
    ['waiting', ['A', 'B'], ['predecessor.js', 'successor.js']],
  );
}

async function pushAgain(service, { repo, review }) {
  const same = await service.submitCommit(repo, { subject: 'pull/1' });
  check('the same content finds its review', [same.id, same.gate, asked('refuted')], [review.id, 'pass', []]);

  // The release did not record which files a refutation rests on, so any other content must reopen it.
  repo.commit({ 'notes.txt': 'notes\n' });
  const next = await service.settled((await service.submitCommit(repo, { subject: 'pull/1' })).id);
  check(
    'a refutation is judged again at the next push',
    [next.gate, next.findings.map(({ verification }) => verification?.result), models.callsTo('verify').length],
    ['waiting', ['UPHELD'], 1],
  );
}

let service;
try {
  service = await serve(installed, { program: releasedBin });
  const { token } = await service.as('lead', 'approve');
  const refutation = await refuteFinding(service);
  const reviews = await startReviews(service);
  assert.equal((await service.stop()).code, 0);

  models.reset();
  service = await serve(installed);
  await finishReviews(service, clientOf(service.url, token), reviews);
  await pushAgain(service, refutation);
} catch (error) {
  console.error(service?.output.stderr);
  throw error;
} finally {
  await service?.stop();
  await models.stop();
}
