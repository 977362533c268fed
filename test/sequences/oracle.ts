// What must be true of every review in a sequence, from the world and from what people decided. It shares no code
// with the service.
import { expect } from 'expect';

export class Oracle {
  /** Every line that a person has dismissed, and those of them that have stood unchanged since, with the time. */
  #dismissed = new Set();
  #standing = new Map();
  /** Approvals and overrides: the change, and the real or reported defects that the person accepted with it. */
  #accepted = [];
  #firstSeen = new Map();
  #firstAttempt = new Map();
  #reported = new Set();
  #clock = 0;
  /** The severity that blocked at each submission, the last one first. */
  #thresholds = [];

  constructor(world) {
    this.world = world;
  }

  submittedUnder(blockAt) {
    this.#thresholds.unshift(blockAt);
  }

  /** A retry takes the stricter of its review's threshold and today's. */
  retriedUnder(blockAt) {
    this.submittedUnder(blockAt === 'MEDIUM' ? blockAt : this.#thresholds[0]);
  }

  get #hasNewPolicy() {
    return this.#thresholds[0] !== this.#thresholds[1];
  }

  /** `findings` are those that the decision names, and `shown` all that blocked. */
  decided(action, findings, shown) {
    const { change, realDefects, defects } = this.world;
    const lines = [...realDefects, ...shown.map(({ quote }) => quote)];
    if (action === 'approve' || action === 'override') this.#accepted.push({ change, lines });
    for (const { claim, quote } of action === 'dismiss' ? findings : []) {
      const line = defects.find((defect) => defect.line.startsWith(`risk(${/d\d+/.exec(claim)[0]},`))?.line;
      this.#dismissed.add(line);
      if (line === quote) this.#standing.set(line, ++this.#clock);
    }
  }

  /** `review` is the one that now speaks for the pull request. */
  check(review, { bought, failed }) {
    if (!this.#firstSeen.has(review.id)) this.#firstSeen.set(review.id, ++this.#clock);
    this.#firstAttempt.set(review.id, this.#firstAttempt.get(review.retryOf) ?? review.id);
    for (const { quote } of review.findings) this.#reported.add(quote);
    this.#passIsEarned(review);
    this.#dismissalsLast(review);
    this.#nothingIsBoughtTwice(bought);
    this.#fallbacksAreDue(review, bought, failed);
    this.#nobodySitsTwice(review, bought);
    this.#outagesAreWaitedOut(review, failed);
  }

  /** A fallback answers only once the seat's own model has been away, and the review names it. */
  #fallbacksAreDue({ id, status, answers }, bought, failed) {
    for (const { step, seat, model } of bought.filter(({ review }) => review === id)) {
      const own = { A: 'first', B: 'second' }[seat] ?? 'third';
      if (status !== 'running' && status !== 'cancelled')
        expect(answers).toContainEqual(expect.objectContaining({ step, name: model, ...(seat && { seat }) }));
      // A verifier that has stood in for a reviewer leaves its own seat to its fallback.
      if (model === own || (!seat && answers.some((one) => one.name === own && one.inPlaceOf))) continue;
      const troubles = failed.filter((one) => one.model === own);
      expect(troubles.filter(({ why }) => ['down', 'quota', 'refusal'].includes(why))).not.toEqual([]);
      const unwelcome = troubles.filter((one) => one.review === id && one.step === step && one.why === 'unusable');
      expect({ unwelcome }).toEqual({ unwelcome: [] });
    }
  }

  /** Over all the attempts at a review, no model has judged in two seats. */
  #nobodySitsTwice({ id, independence }, bought) {
    const seats = new Map();
    for (const { review, step, seat = 'verifier', model } of bought) {
      if (this.#firstAttempt.get(review) !== this.#firstAttempt.get(id)) continue;
      if (['match', 'fix', 'confirm'].includes(step)) continue;
      const name = model === 'alias' ? 'first' : model;
      expect([name, seat]).toEqual([name, seats.get(name) ?? seat]);
      seats.set(name, seat);
    }
    expect(independence.level).toBe('full');
  }

  /** An incomplete review waits by itself if its models were only down, and never if none was. */
  #outagesAreWaitedOut({ id, status, gate, reason, autoRetry }, failed) {
    const causes = failed.filter(({ review }) => review === id).map(({ why }) => why);
    if (status !== 'done' || gate !== 'incomplete') expect(autoRetry).toBeNull();
    else if (causes.length > 0 && causes.every((why) => why === 'down'))
      expect({ reason, waits: autoRetry !== null }).toEqual({ reason, waits: true });
    else if (!failed.some(({ why }) => why === 'down')) expect(autoRetry).toBeNull();
  }

  /** A timer fires after a push, a retry, a cancellation or a decision. */
  timerFired(before, after) {
    expect(before.autoRetry).toBeNull();
    expect(after).toEqual({ review: before, calls: 0 });
  }

  #passIsEarned({ gate }) {
    const { change } = this.world;
    const realDefects = this.world.realDefects
      .filter((line) => !line.endsWith('elusive') || this.#reported.has(line))
      .filter((line) => !line.endsWith('mild') || this.#thresholds[0] === 'MEDIUM');
    const isAccepted = (line) =>
      this.#dismissed.has(line) || this.#accepted.some((one) => one.change === change && one.lines.includes(line));
    expect({ passedWith: gate === 'pass' ? realDefects.filter((line) => !isAccepted(line)) : [] }).toEqual({
      passedWith: [],
    });
  }

  #dismissalsLast({ id, findings }) {
    const present = this.world.defects.map(({ line }) => line);
    for (const line of this.#standing.keys()) if (!present.includes(line)) this.#standing.delete(line);
    const lost = findings.filter(
      ({ blocking, quote }) => blocking && this.#standing.get(quote) < this.#firstSeen.get(id),
    );
    expect({ lostDismissals: lost.map(({ quote }) => quote) }).toEqual({ lostDismissals: [] });
  }

  #nothingIsBoughtTwice(bought) {
    const questions = bought.map(
      ({ review, step, prompt, grants }) =>
        `${this.#firstAttempt.get(review) ?? review} ${step} ${step === 'fix' && grants} ${prompt}`,
    );
    expect({ boughtTwice: questions.filter((question, at) => questions.indexOf(question) < at) }).toEqual({
      boughtTwice: [],
    });
  }

  /** A retry keeps every decision, granted round and patch, unless the policy has changed. */
  retried(before, after) {
    if (this.#hasNewPolicy) return;
    // A review may not know of a later push that was taken back, or, if it began as the author's own, of an earlier one.
    // A follow-up of both then takes its place, and the findings hold what was decided.
    const mayMissPush =
      before.subject.startsWith('local/') || Math.max(...this.#firstSeen.values()) > this.#firstSeen.get(before.id);
    if (mayMissPush && after.follows.includes(before.id) && after.follows.length > 1) {
      const heard = ({ findings }) => findings.flatMap(({ quote, challenge }) => (challenge?.reason ? quote : []));
      expect(heard(after)).toEqual(expect.arrayContaining(heard(before)));
      return;
    }
    const kept = ({ decisions }) => decisions.filter(({ action }) => action !== 'retry');
    expect(kept(after)).toEqual(expect.arrayContaining(kept(before)));
    expect(after.rounds.budget).toBeGreaterThanOrEqual(before.rounds.budget);
    expect(after.fixes.slice(0, before.fixes.length)).toEqual(before.fixes);
  }

  /** A pass or a rejection survives an unrelated commit on the base, at no cost. */
  tookInUnrelated(before, after, calls) {
    const isRejected = before.gate === 'fail' && !before.expired && !before.hasPatch;
    // The latest review of the same change may be one under another policy, which has no result to hand on.
    if (new Set(this.#thresholds).size === 1 && ((before.gate === 'pass' && !before.overridden) || isRejected))
      expect([after.gate, calls]).toEqual([before.gate, []]);
  }

  /** The revision that a patch was judged on passes as it is, with what was accepted beside the patch. */
  appliedPatch(unpatched, after, calls) {
    for (const { lines } of this.#accepted.filter(({ change }) => change === unpatched))
      this.#accepted.push({ change: this.world.change, lines });
    if (!this.#hasNewPolicy) expect([after.gate, calls]).toEqual(['pass', []]);
  }

  reviewedLocally(before, after) {
    const kept = ({ status, gate, supersededBy, decisions }) => ({ status, gate, supersededBy, decisions });
    // One that is queued behind the author's last local review may go on, and the same content may be retried.
    const mayGoOn = before.status === 'queued' || before.gate === 'incomplete' || before.expired;
    if (!mayGoOn) expect(kept(after)).toEqual(kept(before));
  }

  /** A push that touches one unrelated file has only that file read, once the reviewers themselves have read every other. */
  pushedUnrelated(before, filesRead) {
    const byFallback = before.answers.some(({ step, inPlaceOf }) => step === 'review' && inPlaceOf);
    if (!byFallback && !this.#hasNewPolicy && (before.verdict === 'APPROVED' || before.verdict === 'ESCALATED')) {
      expect(filesRead.filter((path) => path !== 'keep.txt')).toEqual([]);
    }
  }
}
