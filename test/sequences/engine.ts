// The service's own submission, workflow, activity and store code, run in one process so that a review takes
// milliseconds. Four edges are replaced: Temporal by direct calls, the providers by a script, ripgrep by a loop, and
// the sandbox by a look at the files. load.ts puts the files of edges/ in their places.
import { setImmediate as tick } from 'node:timers/promises';
import { CancelledFailure } from '@temporalio/common';
import { reviewActivities } from '../../apps/worker/src/activities/reviews.ts';
import { Config, DecisionRequest, ReviewRequest } from '../../packages/core/src/index.ts';
import * as reviews from '../../packages/reviews/src/index.ts';
import { healthKey } from '../../packages/reviews/src/outages/health.ts';
import { Store } from '../../packages/store/src/index.ts';
import { emptyTree } from '../../packages/targets/src/git/objects.ts';
import { Snapshots } from '../../packages/targets/src/index.ts';
import * as exported from '../../packages/workflows/src/index.ts';
import { parserProgram } from '../support/code.ts';
import { busy, crashes, hooks, running } from './edges/running.ts';
import { realDefectsIn } from './world.ts';

const workflows = { ...exported };
const executions = new Map();

const temporal = {
  connection: { withDeadline: (_deadline, call) => call() },
  workflow: {
    async start(type, { workflowId: id, args }) {
      if (executions.has(id)) return;
      const execution = { handlers: {}, cancelled: new AbortController() };
      executions.set(id, execution);
      running
        .run({ id, execution, cancelled: execution.cancelled }, () => workflows[type](...args))
        .catch((error) => error instanceof CancelledFailure || crashes.push(error));
    },
    getHandle: (id) => ({
      async signal(name, ...args) {
        executions.get(id)?.handlers[name](...args);
        executions.get(id)?.wake?.();
      },
      async cancel() {
        executions.get(id)?.cancelled.abort(new CancelledFailure('Cancelled'));
        executions.get(id)?.wake?.();
      },
    }),
  },
};

/** Waits until every review waits for a person, hangs in a model call or is over. */
async function settle() {
  const hanging = () => [...executions.values()].reduce((sum, execution) => sum + (execution.hanging ?? 0), 0);
  for (await tick(); busy.size > hanging(); await tick()) {
    await new Promise((resolve) => {
      hooks.onProgress = resolve;
    });
  }
  if (crashes.length > 0) throw crashes.splice(0)[0];
}

/** With fallbacks, every model names the same spare, and `second` also names the other reviewer under another name. */
function configWith({ fallbacks = false, blockAt = 'HIGH' }) {
  const model = (name, ...fallback) => ({
    provider: 'openai',
    model: name,
    attempts: 1,
    ...(fallbacks && { fallback }),
  });
  return Config.parse({
    models: {
      first: model('first', 'spare', 'third'),
      second: model('second', 'alias', 'spare', 'third'),
      third: model('third', 'spare'),
      spare: model('spare'),
      alias: model('openai/first'),
    },
    seats: { reviewers: ['first', 'second'], matcher: 'third', verifier: 'third', fixer: 'third' },
    policy: { blockAt },
    projects: { 'running/*': { policy: { run: true } } },
  });
}

async function filesOf(snapshots, revision) {
  const files = {};
  for await (const { path, body } of snapshots.contents(revision)) files[path] = String(body).trimEnd().split('\n');
  return files;
}

/** Its one command, `show NAME`, fails while that defect is real. */
const workspaces = {
  sandbox: { runObstacle: async () => null },
  inCopy: ({ snapshots, revision }, work) =>
    work({
      add: async () => {},
      async runLine(command) {
        const real = realDefectsIn(Object.values(await filesOf(snapshots, revision)).flat());
        const strikes = real.some((line) => line.startsWith(`risk(${command.split(' ')[1]},`));
        return strikes ? { status: 'failed', output: 'it strikes' } : { status: 'passed', output: '' };
      },
    }),
};

/** A service with an empty store. `converse(opening, reviewId, model)` plays every seat. */
export async function startEngine(converse) {
  const store = await Store.open({ file: ':memory:' });
  const silent = () => {};
  const service = {
    config: configWith({}),
    store,
    temporal,
    log: { info: silent, warn: silent, error: ({ err }) => crashes.push(err) },
    metrics: reviews.createMetrics(),
    redact: async (value) => value,
    run: (_scope, job, ...args) => job(service, ...args),
  };
  const explorer = reviews.explorerFor(service, parserProgram);
  hooks.activities = Object.assign({}, ...Object.values(reviewActivities(service, { explorer, workspaces }, '')));
  hooks.activities.retryIfDue = (id) => reviews.retryIfDue(service, id);
  hooks.converse = converse;
  const actor = { name: 'lead', role: 'admin', projects: null };
  const show = async (id) => reviews.viewOf(service, await store.reviews.get(id), actor);
  const settled = async ({ id }) => settle().then(() => show(id));

  /** As if so much time had passed that no model is passed over any more. */
  async function rest() {
    for (const [name, model] of Object.entries(service.config.models))
      await store.modelHealth.forget(healthKey({ ...model, name }));
  }

  return {
    service,
    show,
    configure(settings) {
      service.config = configWith(settings);
    },
    async patchedFiles({ id, project }) {
      return filesOf(new Snapshots(store.objects(project)), (await store.ledgers.find(id)).ledger.revision);
    },
    /** Lets a review's timer fire, and returns the review that then stands in its place. */
    async waitOut(id) {
      const review = await store.reviews.get(id);
      const autoRetry = review.autoRetry && { ...review.autoRetry, at: new Date().toISOString() };
      await store.reviews.update(review, { autoRetry });
      await rest();
      executions.get(`${id}.auto-retry`).wake?.('timeout');
      return show((await settled({ id })).retriedAs ?? id);
    },
    async submit(project, { base, head }, more) {
      const snapshots = new Snapshots(store.objects(project));
      const treeOf = (files) =>
        snapshots.write(
          emptyTree().id,
          Object.entries(files).map(([path, lines]) => ({
            path,
            mode: '100644',
            body: Buffer.from(`${lines.join('\n')}\n`),
          })),
        );
      const target = { type: 'snapshot', base: await treeOf(base), head: await treeOf(head) };
      return settled(await reviews.submitReview(service, ReviewRequest.parse({ target, project, ...more }), actor));
    },
    async decide(id, action, findings = []) {
      const request = DecisionRequest.parse({ action, findings, reason: 'For the test.' });
      return settled(await reviews.decide(service, await store.reviews.get(id), request, actor));
    },
    cancel: async (id) => settled(await reviews.cancelReview(service, await store.reviews.get(id), actor)),
    async expire(id) {
      // The worker believes a timer only once the stored deadline has come.
      await store.reviews.update(await store.reviews.get(id), { deadline: new Date().toISOString() });
      executions.get(id).wake('timeout');
      const review = await settled({ id });
      if (!review.expired) throw new Error(`Review ${id} did not expire.`);
      return review;
    },
    /** Ends whatever still waits or hangs, and forgets it. */
    async clear() {
      for (const id of executions.keys()) await temporal.workflow.getHandle(id).cancel();
      await settle();
      executions.clear();
      await rest();
    },
    stop: () => Promise.all([store.close(), explorer.close()]),
  };
}
