// What must be true of every review in a sequence, from the world and from what people decided. It shares no code
// with the service.
import { expect } from '@jest/globals';

export class Oracle {
  /** Every line that a person has dismissed, and those of them that have stood unchanged since, with the time. */
  #dismissed = new Set();
  #standing = new Map();
  /** Approvals and overrides: the change, and the real defects that the person accepted with it. */
  #accepted = [];
  #firstSeen = new Map();
  #firstAttempt = new Map();
  #reported = new Set();
  #clock = 0;

  constructor(world) {
    this.world = world;
  }

  decided(action, findings) {
    const { change, realDefects, defects } = this.world;
    if (action === 'approve' || action === 'override') this.#accepted.push({ change, lines: realDefects });
    for (const { claim, quote } of action === 'dismiss' ? findings : []) {
      const line = defects.find((defect) => defect.line.startsWith(`risk(${/d\d+/.exec(claim)[0]},`))?.line;
      this.#dismissed.add(line);
      if (line === quote) this.#standing.set(line, ++this.#clock);
    }
  }

  /** `review` is the one that now speaks for the pull request. */
  check(review, bought) {
    if (!this.#firstSeen.has(review.id)) this.#firstSeen.set(review.id, ++this.#clock);
    this.#firstAttempt.set(review.id, this.#firstAttempt.get(review.retryOf) ?? review.id);
    for (const { quote } of review.findings) this.#reported.add(quote);
    this.#passIsEarned(review);
    this.#dismissalsLast(review);
    this.#nothingIsBoughtTwice(bought);
  }

  #passIsEarned({ gate }) {
    const { change } = this.world;
    const realDefects = this.world.realDefects.filter((line) => !line.endsWith('elusive') || this.#reported.has(line));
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
    const questions = bought.map(({ review, step, prompt }) => `${this.#firstAttempt.get(review)} ${step} ${prompt}`);
    expect({ boughtTwice: questions.filter((question, at) => questions.indexOf(question) < at) }).toEqual({
      boughtTwice: [],
    });
  }

  /** A retry keeps every decision, granted round and patch. */
  retried(before, after) {
    const kept = ({ decisions }) => decisions.filter(({ action }) => action !== 'retry');
    expect(kept(after)).toEqual(expect.arrayContaining(kept(before)));
    expect(after.rounds.budget).toBeGreaterThanOrEqual(before.rounds.budget);
    expect(after.fixes.slice(0, before.fixes.length)).toEqual(before.fixes);
  }

  /** A pass or a rejection survives an unrelated commit on the base, at no cost. */
  tookInUnrelated(before, after, calls) {
    const isRejected = before.gate === 'fail' && !before.expired && !before.hasPatch;
    if ((before.gate === 'pass' && !before.overridden) || isRejected)
      expect([after.gate, calls]).toEqual([before.gate, []]);
  }

  /** A push that touches one unrelated file has only that file read, once every other has been. */
  pushedUnrelated(before, filesRead) {
    if (before.verdict === 'APPROVED' || before.verdict === 'ESCALATED') {
      expect(filesRead.filter((path) => path !== 'keep.txt')).toEqual([]);
    }
  }
}
