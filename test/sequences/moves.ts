// Random sequences of pushes, local reviews, outages, changes of config, reproductions, challenges, retries and
// decisions on one pull request, each held to oracle.ts.
import { expect } from 'expect';
import fc from 'fast-check';
import { fences, filesIn } from '../support/script.ts';
import { startEngine } from './engine.ts';
import { Oracle } from './oracle.ts';
import { Seats } from './seats.ts';
import { World } from './world.ts';

const weighted = (weights) =>
  fc.oneof(...Object.entries(weights).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) })));
const numbers = fc.tuple(fc.nat(19), fc.nat(19), fc.nat(19));
const seldom = fc.nat(3).map((roll) => roll === 0);
const troubles = fc.option(
  fc.record({
    step: weighted({
      review: 3,
      match: 1,
      verify: 1,
      rejudge: 2,
      fix: 2,
      confirm: 1,
      challenge: 1,
      'second-opinion': 1,
    }),
    hangs: seldom,
    why: weighted({ down: 5, quota: 1, refusal: 1, key: 1, unusable: 1 }),
    models: fc.constantFrom(
      ['second', 'third'],
      ['first', 'second', 'third'],
      ['second', 'third', 'spare'],
      ['second', 'spare'],
    ),
  }),
  { freq: 2 },
);
const sometimesTrouble = fc.tuple(troubles, fc.boolean()).map(([trouble, isOn]) => (isOn ? trouble : null));

const edit = fc.tuple(
  weighted({
    plant: 3,
    cure: 1,
    touch: 1,
    guard: 2,
    unguard: 3,
    revertFile: 2,
    revertPush: 1,
    rename: 2,
    append: 1,
    note: 1,
  }),
  numbers,
);
const event = fc.record({
  happens: fc.oneof(
    { weight: 5, arbitrary: fc.record({ push: fc.array(edit, { minLength: 1, maxLength: 2 }), locallyFirst: seldom }) },
    {
      weight: 2,
      arbitrary: fc.record({ update: weighted({ unrelated: 3, guard: 1, unguard: 2 }), rebase: fc.boolean(), numbers }),
    },
    { weight: 5, arbitrary: fc.record({ respond: fc.nat(99), which: fc.nat(9) }) },
  ),
  trouble: sometimesTrouble,
  // The operator adds the fallbacks and takes them away at any time.
  fallbacks: fc.boolean(),
  changesBlockAt: fc.nat(9).map((roll) => roll === 5),
});
const sequence = fc.tuple(
  fc.array(numbers, { minLength: 1, maxLength: 3 }),
  fc.array(event, { minLength: 4, maxLength: 10 }),
  weighted({ reading: 1, running: 1 }),
);

/** What people can do about a review as it stands. */
function responsesTo({ status, gate, expired, actions, autoRetry, findings }) {
  if (status === 'running') return ['cancel'];
  if (autoRetry) return ['wait', 'wait', 'wait', 'rerun', 'cancel', ...actions];
  if (gate === 'incomplete' || expired) return ['retry', 'retry', 'retry', 'rerun', 'rerun', ...actions];
  if (gate === 'fix-ready') return ['apply', 'apply', 'rerun'];
  if (status !== 'waiting') return ['rerun'];
  const mayChallenge = findings.some(({ blocking, challengeable }) => blocking && challengeable);
  const usual = ['dismiss', 'dismiss', 'approve', 'fix', 'fix', 'challenge', 'challenge'];
  const offered = [...usual.filter((action) => actions.includes(action)), ...actions];
  return [...offered.filter((action) => action !== 'challenge' || mayChallenge), 'cancel', 'expire'];
}

class PullRequest {
  world = new World();
  oracle = new Oracle(this.world);
  seats = new Seats();
  #commits = [];
  #serial = 0;
  #blockAt = 'HIGH';

  constructor(engine, project, seen) {
    Object.assign(this, { engine, project, seen });
  }

  #submit() {
    const content = this.world.push();
    const [commit, ...ancestors] = this.#commits;
    this.seats.head = content.head;
    this.oracle.submittedUnder(this.#blockAt);
    return this.engine.submit(this.project, content, { subject: 'pull/1', commit, ancestors });
  }

  /** The author reviews their branch on the same service, which must leave the pull request's review as it is. */
  async #reviewLocally(before) {
    const { base, head } = this.world;
    this.seats.head = head;
    await this.engine.submit(this.project, { base, head }, { branch: { name: 'work', clone: 'laptop' } });
    this.oracle.reviewedLocally(before, await this.engine.show(before.id));
    this.seen.add('local');
  }

  async #applyPatch(before) {
    const start = this.seats.bought.length;
    const unpatched = this.world.change;
    this.world.apply(await this.engine.patchedFiles(before));
    const after = await this.commit();
    this.oracle.appliedPatch(unpatched, after, this.seats.bought.slice(start));
    return after;
  }

  commit(rebase = false) {
    this.#commits = [String(++this.#serial).padStart(40, '0'), ...(rebase ? [] : this.#commits)];
    return this.#submit();
  }

  async #respond(before, action, which) {
    const { engine, oracle } = this;
    if (action === 'cancel' || action === 'expire') return engine[action](before.id);
    if (action === 'apply') return this.#applyPatch(before);
    const retries = {
      retry: () => engine.decide(before.id, action),
      rerun: () => this.#submit(),
      wait: () => engine.waitOut(before.id),
    };
    if (action in retries) {
      if (action !== 'rerun') oracle.retriedUnder(this.#blockAt);
      const after = await retries[action]();
      if (action === 'wait') expect(after.id).not.toBe(before.id);
      oracle.retried(before, after);
      return after;
    }
    const blocking = before.findings.filter((one) => one.blocking && (action !== 'challenge' || one.challengeable));
    // A review that lost its matcher leaves each reviewer's report as a finding of its own, and a person names them all.
    const defectOf = ({ claim }) => /d\d+/.exec(claim)[0];
    const isChosen = (finding) => defectOf(finding) === defectOf(blocking[which % blocking.length]);
    const named = ['dismiss', 'fix', 'challenge'].includes(action) ? blocking.filter(isChosen) : [];
    oracle.decided(action, named, blocking);
    if (action === 'fix') this.seats.grants += 1;
    const ids = named.map(({ id }) => id);
    // Another review of the same content may have heard that challenge.
    const heardElsewhere = (error) =>
      /challenged once already, in/.test(error.message) ? before : Promise.reject(error);
    return engine.decide(before.id, action, ids).catch(heardElsewhere);
  }

  async #apply(before, { push, locallyFirst, update, rebase, numbers, respond, which }) {
    const { world, oracle, seats } = this;
    const start = seats.bought.length;
    seats.alert = push?.length === 2;
    if (push) {
      for (const [name, given] of push) world.edits[name](...given);
      if (locallyFirst) {
        await this.#reviewLocally(before);
        return this.commit();
      }
      const after = await this.commit();
      const read = seats.bought.slice(start).flatMap(({ prompt }) => fences(prompt, 'target').flatMap(filesIn));
      if (push.every(([name]) => name === 'note'))
        oracle.pushedUnrelated(
          before,
          read.map(({ path }) => path),
        );
      return after;
    }
    if (update) {
      world.baseEdits[update](...numbers);
      const after = await this.commit(rebase);
      if (update === 'unrelated') oracle.tookInUnrelated(before, after, seats.bought.slice(start));
      return after;
    }
    const responses = responsesTo(before);
    const action = responses[respond % responses.length];
    this.seen.add(action);
    return this.#respond(before, action, which);
  }

  async #fire(id) {
    const start = this.seats.bought.length + this.seats.failed.length;
    await this.engine.waitOut(id);
    return { review: await this.engine.show(id), calls: this.seats.bought.length + this.seats.failed.length - start };
  }

  async run([planted, events]) {
    this.engine.configure({});
    for (const given of planted) this.world.edits.plant(...given);
    let review = await this.commit();
    for (const { happens, trouble, fallbacks, changesBlockAt } of [...events, {}]) {
      this.oracle.check(review, this.seats);
      this.seen.add(review.gate);
      for (const { quote, challenge, reproduction } of review.findings) {
        this.seats.reported.add(quote);
        this.seen.add(challenge?.state).add(reproduction?.status);
      }
      if (review.answers.some(({ inPlaceOf }) => inPlaceOf)) this.seen.add('fallback');
      if (!happens) return;
      this.seats.trouble = trouble;
      if (changesBlockAt) this.#blockAt = this.#blockAt === 'HIGH' ? 'MEDIUM' : 'HIGH';
      this.engine.configure({ fallbacks, blockAt: this.#blockAt });
      const before = review;
      review = await this.#apply(before, happens);
      // Whatever has happened to a review that waited, its timer must now do nothing.
      if (before.autoRetry) this.oracle.timerFired(await this.engine.show(before.id), await this.#fire(before.id));
    }
  }
}

/** Takes fast-check's parameters, and throws at the first sequence that fails. Returns the moves and gates that it met. */
export async function runSequences(parameters) {
  const seen = new Set();
  let [current, count] = [null, 0];
  const engine = await startEngine((...call) => current.seats.converse(...call));
  await fc
    .assert(
      fc.asyncProperty(sequence, (given) => {
        current = new PullRequest(engine, `${given[2]}/${++count}`, seen);
        return current.run(given).finally(engine.clear);
      }),
      { ...parameters, includeErrorInReport: true },
    )
    .finally(engine.stop);
  return [...seen];
}
