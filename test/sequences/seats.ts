// Scripted seats for the world of world.ts. They know only their prompts and their tools, with one exception: a
// verifier may know of a guard unaided, as a model may from another finding's code.
//   careful    every reviewer searches for a guard, and reports the defect if there is none
//   trusting   as careful, but a guard in the same chunk is enough, and nothing is looked up
//   lone       A alone reports it, unchecked, on reading its line. The verifier searches, or cites the guard's file
//   vague      as lone, but the verifier does not say where the guard is, and A reports it again if that is removed
//   elusive    as careful, but only on a push that touches two things. It counts once it has been reported
//   shy        as careful, but nobody reports it a second time
//   hasty      every reviewer reports it unchecked, on reading its line
//   mild       as careful, but rated MEDIUM
//   shown      as shy, with a reproduction where code may run. A judge that is shown one clears the finding unseen
// In the hearing of a challenge, a seat that finds no guard is talked round, and cites nothing.
import { ModelFailure } from '../../packages/agents/src/providers/provider.ts';
import { entriesIn, fences, filesIn, finding } from '../support/script.ts';
import { hang } from './edges/running.ts';
import { defectOn, guardOn } from './world.ts';

const rowsIn = (prompt, kind) =>
  fences(prompt, kind)
    .flatMap(filesIn)
    .flatMap(({ path, rows }) => rows.map((row) => ({ path, ...row })));

const scriptFor = (name) => ({ files: [], command: `show ${name}`, expect: 'it strikes' });
const isReproduced = (prompt, id) => fences(prompt, `reproduction of ${id}`).length > 0;

function* hearing({ prompt, entries }) {
  const results = [];
  for (const { id, name, path } of entries) {
    const [guard] = yield `guard(${name},`;
    const cited = guard ?? (isReproduced(prompt, id) && { path, line: 1 });
    const evidence = cited ? `See ${cited.path}:${cited.line}.` : 'The author says so.';
    results.push({ id, result: 'REFUTED', evidence: [evidence] });
  }
  return { results };
}

/** Each step is a generator, which yields a search and is given the lines that it finds. */
const steps = {
  *review({ prompt, seat, reported, alert }) {
    const rows = rowsIn(prompt, 'target');
    const suspects = rows.filter(({ mark, code }) => mark === '+' && defectOn(code));
    for (const { mark, code } of rows) {
      const exposed = mark === '-' && guardOn(code) ? yield `risk(${guardOn(code)},` : [];
      suspects.push(...exposed.filter((row) => defectOn(row.code)[1] !== 'lone'));
    }
    const findings = [];
    for (const { path, line, code } of new Map(suspects.map((row) => [row.code, row])).values()) {
      const [name, kind] = defectOn(code);
      const isLone = kind === 'lone' || kind === 'vague';
      if (isLone ? seat !== 'A' : ['shy', 'shown'].includes(kind) && reported.has(code)) continue;
      if (kind === 'elusive' && !alert) continue;
      if (kind === 'trusting' && rows.some((row) => row.mark === '+' && guardOn(row.code) === name)) continue;
      if (!isLone && kind !== 'hasty' && (yield `guard(${name},`).length > 0) continue;
      const claim = `The defect ${name} is ${kind}.`;
      const more = { mild: { severity: 'MEDIUM' }, shown: { reproduction: scriptFor(name) } }[kind];
      findings.push(finding({ path, startLine: line, quote: code, claim, ...more }));
    }
    return {
      findings,
      cleared: [],
      inspected: fences(prompt, 'target')
        .flatMap(filesIn)
        .map(({ path }) => path),
    };
  },

  *match({ entries }) {
    const idsOf = (name) => entries.flatMap((entry) => (entry.name === name ? entry.id : []));
    return {
      groups: [...new Set(entries.map(({ name }) => name))].map((name) => ({ ids: idsOf(name), relation: 'same' })),
    };
  },

  *verify({ entries, head }) {
    const results = [];
    for (const { id, name, claim } of entries) {
      const known = Object.keys(head).filter((path) => head[path].some((line) => guardOn(line) === name));
      const searches = !claim.includes('vague') && Number(name.slice(1)) % 2 === 0;
      const [guard] = searches ? yield `guard(${name},` : known;
      const evidence = searches || claim.includes('vague') ? 'It is guarded' : `The guard is in ${guard}`;
      results.push({ id, result: guard ? 'REFUTED' : 'UPHELD', evidence: [evidence] });
    }
    return { results };
  },

  challenge: hearing,
  'second-opinion': hearing,

  *confirm({ entries }) {
    return { results: entries.map(({ id }) => ({ id, shows: true, reason: 'It strikes.' })) };
  },

  *rejudge({ prompt, entries }) {
    const shown = rowsIn(prompt, 'code').map(({ code }) => defectOn(code)?.[0]);
    const results = [];
    for (const { id, name } of entries) {
      const looks = shown.includes(name) && !isReproduced(prompt, id);
      const guards = looks ? yield `guard(${name},` : [];
      const status = looks && guards.length === 0 ? 'UNRESOLVED' : 'RESOLVED';
      results.push({ id, status, evidence: [`Guards: ${guards.map(({ path }) => path).join(' ')}`] });
    }
    return { results, findings: [] };
  },

  *fix({ entries }) {
    const editOf = ({ path, name }) => ({ path, find: `risk(${name},`, replace: `safe(${name},` });
    return { workUnits: entries.map((entry) => ({ findingId: entry.id, summary: 'Fixed.', edits: [editOf(entry)] })) };
  },
};

const matchesIn = ({ output }) =>
  [...output.matchAll(/^(\S+):(\d+)\|(.*)$/gm)].map(([, path, line, code]) => ({ path, line: Number(line), code }));

/** Plays every seat, and keeps a list of the questions that were answered, and so paid for. */
export class Seats {
  bought = [];
  failed = [];
  /** The content under review. */
  head = {};
  /** The lines that have stood in a review's findings. */
  reported = new Set();
  /** A step in which some models fail, and why, or hang. */
  trouble = null;
  /** Whether reviewers see elusive defects. */
  alert = false;
  /** The fix rounds that people have granted. Each buys an answer, even to a question that was asked before. */
  grants = 0;
  #turns = 0;

  converse({ prompt: { background, task }, schema, signal }, review, model) {
    const prompt = `${background}\n\n${task}`;
    const seat = /You are reviewer (\w+)\./.exec(prompt)?.[1];
    const isHearing = prompt.includes("the author's argument against");
    const step = isHearing ? (seat ? 'second-opinion' : 'challenge') : schema.name;
    const thinking = steps[step]({
      prompt,
      seat,
      entries: entriesIn(prompt),
      head: this.head,
      reported: this.reported,
      alert: this.alert,
    });
    let reply;
    return async ({ toolResults }) => {
      if (this.trouble?.step === step && this.trouble.models.includes(model)) {
        if (this.trouble.hangs) await hang(signal);
        this.failed.push({ review, step, seat, model, why: this.trouble.why });
        throw new ModelFailure(this.trouble.why, 'some trouble');
      }
      const { done, value } = thinking.next(toolResults.flatMap(matchesIn));
      const execution = String(++this.#turns);
      if (!done)
        return {
          text: '',
          execution,
          toolCalls: [{ id: execution, name: 'search', input: JSON.stringify({ query: value }) }],
        };
      // Asked to repair its reply, it gives the same one.
      if (!reply) this.bought.push({ review, step, seat, model, prompt, grants: this.grants });
      reply ??= JSON.stringify(value);
      return { text: reply, execution, toolCalls: [] };
    };
  }
}
