import { messageOf } from '@tribunal/core';
import { memoize } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { digestOf } from '../digest.ts';
import { languageOf } from '../parsing/languages.ts';
import type { Scope, Span } from '../parsing/outline.ts';
import { Parser, type ParserSettings } from '../parsing/parser.ts';
import { patternMatcher } from '../patterns.ts';
import { byKind } from '../searching/file-kinds.ts';
import type { Revision } from '../searching/packs.ts';
import { Searcher } from '../searching/searcher.ts';
import { inBatches, unlessAborted } from '../waiting.ts';
import { type CodeFile, codeLoader, type Excerpt, lineSpan, mayHoldCode, type ParsedFile } from './code-files.ts';
import { definitionsAt, enclosing, scopesAround } from './enclosing.ts';
import type { Focus } from './focus.ts';
import { type Name, related } from './related.ts';
import { linesIn, type ShownCode, type WhyWithheld, type Withheld, withinBudget } from './selection.ts';

/** What context a question asks for. It is plain data. */
export interface ContextPlan {
  /** The revision that `focuses` are edits to, if they are edits. */
  base: string | null;
  focuses: Focus[];
  /** For each file. Where two overlap, the later one counts. */
  withheld: [path: string, lines: Withheld[]][];
  /** Files, and gitignore patterns for files, that are not shown for the sake of others. */
  hidden: string[];
  ignore: string[];
  bytes: number;
}

export interface ExplorerSettings extends ParserSettings {
  write: ConstructorParameters<typeof Searcher>[0];
}

interface Subject extends Focus {
  file: ParsedFile;
  places: Span[];
}

/** Past this, what is not yet parsed gets a window of lines, and no callers or callees are shown. */
const deadlineMs = 20_000;
const mostOtherFiles = 30;

function lookupIn(withheld: ContextPlan['withheld']): WhyWithheld {
  const spans = new Map(withheld);
  const linesOf = memoize(
    (path: string) => new Map(spans.get(path)?.flatMap((span) => linesIn(span).map((line) => [line, span.why]))),
  );
  return (path, line) => linesOf(path).get(line);
}

/** Lines that lay inside a function's body held no definition that another file could call. */
const mayHaveRemovedName = ({ file, removals }: Subject) =>
  removals.some(({ startLine }) =>
    scopesAround(file, lineSpan(startLine)).every(
      ({ kind, nameLine, endLine }) => kind !== 'function' || startLine < nameLine || startLine === endLine,
    ),
  );

/** Looks into revisions for a worker: it searches them, and finds the code that bears on some lines. */
export class Explorer {
  readonly searcher: Searcher;
  readonly #parser: Parser;
  readonly #made = new LRUCache<string, Promise<ShownCode>>({ max: 100, ttl: 60_000 });

  constructor(private readonly settings: ExplorerSettings) {
    this.searcher = new Searcher(settings.write);
    this.#parser = new Parser(settings);
  }

  /** Neither a parser nor a search can make this fail. Seats with the same question share one answer. */
  async context(source: Revision, plan: ContextPlan, signal: AbortSignal): Promise<ShownCode> {
    const key = digestOf(source.snapshots.project, source.revision, source.encodings, plan);
    // If the seat that was making it stops, the next makes its own.
    const begun = this.#made.get(key)?.catch(() => null);
    const known = begun && (await unlessAborted(begun, signal));
    if (known) return known;
    const withheld = lookupIn(plan.withheld);
    const own = this.#excerpts(source, plan, withheld, signal).then((found) =>
      withinBudget(found, withheld, plan.bytes),
    );
    this.#made.set(key, own);
    return own;
  }

  /** What lies around the focuses, then their callers and callees. */
  async #excerpts(source: Revision, plan: ContextPlan, withheld: WhyWithheld, signal: AbortSignal): Promise<Excerpt[]> {
    const [{ revision }, { base, focuses }] = [source, plan];
    // New files are shown whole, so only older code can be their context. A folder or a first commit has none.
    if (base !== null && focuses.every(({ isNew }) => isNew) && !(await mayHoldCode(source, base))) return [];
    const [hidden, ignored] = [new Set(plan.hidden), patternMatcher(plan.ignore)];
    // `AbortSignal.any` would let a timeout's signal be collected before it fires.
    const late = new AbortController();
    setTimeout(() => late.abort(new Error(`it took more than ${deadlineMs / 1_000} s`)), deadlineMs).unref();
    const timely = AbortSignal.any([signal, late.signal]);
    const load = codeLoader(source, signal);
    const parse = async (files: readonly CodeFile[]): Promise<Map<string, ParsedFile>> => {
      const outlines = await this.#parser.outlines(files, timely);
      return new Map(files.map((file, index) => [file.path, { ...file, outline: outlines[index] ?? null }]));
    };

    const pathOf = ({ path }: Focus) => path;
    const parsing = parse(await load(revision, focuses.map(pathOf)));
    if (focuses.some(({ path }) => languageOf(path))) this.searcher.prepare(source, timely);
    const known = await parsing;
    const subjects = focuses.flatMap((focus): Subject | [] => {
      const file = known.get(focus.path);
      return file ? { ...focus, file, places: [...focus.lines.map(lineSpan), ...focus.removals] } : [];
    });
    const lookedBack = [
      ...focuses.filter(({ path }) => !known.has(path)),
      ...subjects.filter((subject) => subject.file.outline && mayHaveRemovedName(subject)),
    ].filter(({ isNew }) => !isNew);
    const earlier = base === null ? undefined : await parse(await load(base, lookedBack.map(pathOf)));
    const gone = [...(earlier?.values() ?? [])].flatMap((before) => removedNames(before, known.get(before.path)));
    const changed = subjects.flatMap((one) => (one.isNew ? [] : changedNames(one, !earlier, earlier?.get(one.path))));
    const around = subjects.flatMap(({ file, places, isNew }) => (isNew ? [] : enclosing(file, places)));

    const inOrder = (names: Name[]) => names.sort((a, b) => byKind(a.file, b.file));
    const hasSource = subjects.some(({ file }) => file.kind === 'source' && file.outline);
    const called = subjects.filter(({ file }) => file.kind === (hasSource ? 'source' : 'test')).flatMap(calledNames);
    let opened = 0;
    const parseOther = inBatches(async (paths) => parse(await load(revision, paths)));
    const others = await related([...inOrder(gone), ...inOrder(changed)], called, {
      isCovered: (path, line) => withheld(path, line) !== undefined,
      search: async (texts) => {
        const query = { texts, as: 'word', path: '', near: focuses[0]?.path } as const;
        const { files } = await this.searcher.search(source, query, timely);
        return files.filter(({ path }) => languageOf(path) && !hidden.has(path) && ignored(path) === undefined);
      },
      open: memoize(async (path) => known.get(path) ?? (opened++ < mostOtherFiles ? parseOther(path) : undefined)),
    }).catch((error) => {
      signal.throwIfAborted();
      this.settings.warn(`No callers or callees were found: ${messageOf(error)}`);
      return [];
    });
    signal.throwIfAborted();
    return [...around, ...others];
  }

  async close(): Promise<void> {
    this.#parser.close();
    await this.searcher.close();
  }
}

const namesIn = (file: ParsedFile | undefined) => new Set(file?.outline?.scopes.flatMap(({ name }) => name ?? []));

/** What a file no longer defines. A call of one of these that remains is the likeliest of all to be broken. */
function removedNames(before: ParsedFile, now: ParsedFile | undefined): Name[] {
  const kept = namesIn(now);
  const file = now ?? { ...before, outline: null };
  return [...namesIn(before)].flatMap((name) => (kept.has(name) ? [] : { name, file }));
}

/** The definitions that hold the lines in question. One that an edit has only just added has no older callers. */
function changedNames({ file, places, lines }: Subject, isUnedited: boolean, before: ParsedFile | undefined): Name[] {
  const [added, old] = [new Set(lines), namesIn(before)];
  const isAdded = (scope: Scope & { name: string }) => added.has(scope.nameLine) && !old.has(scope.name);
  return definitionsAt(file, places).flatMap((scope) =>
    isUnedited || !isAdded(scope) ? { name: scope.name, file } : [],
  );
}

function calledNames({ file, lines, callsOn = lines }: Subject): Name[] {
  const asked = new Set(callsOn);
  return file.outline?.calls.flatMap((call) => (asked.has(call.line) ? { ...call, file } : [])) ?? [];
}
