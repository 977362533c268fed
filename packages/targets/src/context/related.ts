// A few callers and callees of some code. They are matched by name: nothing here resolves a type or an import.
import { setImmediate as nextTurn } from 'node:timers/promises';
import { compact, groupBy, sortBy, uniq, uniqBy } from 'es-toolkit';
import { countLines } from '../line-ranges.ts';
import { languageOf } from '../parsing/languages.ts';
import type { Call, Scope, Span } from '../parsing/outline.ts';
import { fileKinds } from '../searching/file-kinds.ts';
import type { FileMatches } from '../searching/searcher.ts';
import { contains, type Excerpt, lengthOf, lineSpan, type ParsedFile, widened } from './code-files.ts';
import { scopesAround } from './enclosing.ts';
import {
  distanceBetween,
  isDistinctive,
  isPassed,
  isWorthFinding,
  mayDefine,
  mayReach,
  mayUse,
  wordPattern,
} from './names.ts';

/** A name that is defined in a file, or called there. */
export interface Name extends Pick<Call, 'name' | 'on'> {
  file: ParsedFile;
}

export interface Codebase {
  /** The files of code that hold any of some words. */
  search(words: readonly string[]): Promise<FileMatches[]>;
  /** Undefined if it may not be shown, or enough files have been opened. */
  open(path: string): Promise<ParsedFile | undefined>;
  /** Whether a line needs no excerpt, or may not be in one. */
  isCovered(path: string, line: number): boolean;
}

const most = { names: 40, callers: 6, callees: 6, callersOfOne: 3, filesForOne: 4 };
const longest = { caller: 30, callee: 50 };
const aroundCall = 6;
/** A common name is on thousands of lines. After this many, the event loop gets a turn. */
const linesInTurn = 1_000;

interface Mention {
  path: string;
  kind: FileMatches['kind'];
  mayDefine: boolean;
}

/** For each of some names, the files of code that hold it. */
async function mentionsIn(files: readonly FileMatches[], names: readonly string[]): Promise<Map<string, Mention[]>> {
  const found = new Map(names.map((name) => [name, [] as Mention[]]));
  const anyName = wordPattern(names);
  let read = 0;
  for (const { path, kind, lines } of files) {
    if (kind === 'generated' || kind === 'docs') continue;
    const defines = new Map<string, boolean>();
    for (const { text } of lines) {
      if (++read % linesInTurn === 0) await nextTurn();
      for (const { 0: name, index } of uniqBy([...text.matchAll(anyName)], ([word]) => word))
        defines.set(name, defines.get(name) || mayDefine(text, index, name));
    }
    for (const [name, isDefinition] of defines) found.get(name)?.push({ path, kind, mayDefine: isDefinition });
  }
  return found;
}

/** The other files of the same family that hold a name, nearest first. Source never calls into a test. */
function othersWith({ name, file }: Name, mentions: Map<string, Mention[]>): Mention[] {
  const family = languageOf(file.path)?.family;
  const others = mentions.get(name)?.filter(({ path }) => path !== file.path && languageOf(path)?.family === family);
  const ranked = (others ?? []).map((one) => ({
    ...one,
    rank: fileKinds.indexOf(one.kind) * 1_000 + distanceBetween(file.path, one.path),
  }));
  return sortBy(ranked, ['rank']);
}

const definitionsIn = ({ outline }: ParsedFile, name: string) =>
  outline?.scopes.filter((scope) => scope.name === name) ?? [];

function callerAt(file: ParsedFile, line: number): Span[] {
  const functions = scopesAround(file, lineSpan(line)).filter(({ kind }) => kind === 'function');
  const holder = functions.findLast(({ name }) => name !== null) ?? functions.at(-1);
  if (!holder) return [widened(lineSpan(line), aroundCall / 2, { startLine: 1, endLine: file.lineCount() })];
  const code = { startLine: Math.min(holder.nameLine, line), endLine: holder.endLine };
  return lengthOf(code) <= longest.caller
    ? [code]
    : [lineSpan(holder.nameLine), widened(lineSpan(line), aroundCall, code)];
}

/** The first few lines on which a name is an argument, as a handler's is. */
function linesPassing({ body, line }: ParsedFile, name: string): number[] {
  const lines: number[] = [];
  for (let at = body.indexOf(name), tries = 0; at >= 0 && tries < 20; at = body.indexOf(name, at + 1), tries++) {
    const number = countLines(body, 0, at + 1);
    if (isPassed(line(number), name)) lines.push(number);
  }
  return lines;
}

/** One caller from each file. A file is parsed only when the next caller is asked for. */
async function* callersOf(
  changed: Name,
  others: readonly Mention[],
  code: Codebase,
): AsyncGenerator<Excerpt, undefined> {
  const { name, file: own } = changed;
  const callIn = (file: ParsedFile): Excerpt[] => {
    const selves = definitionsIn(file, name);
    const counts = (line: number) =>
      !code.isCovered(file.path, line) && !selves.some((self) => contains(self, lineSpan(line)));
    const call = file.outline?.calls.find((one) => one.name === name && counts(one.line))?.line;
    const line = call ?? (isDistinctive(name) ? linesPassing(file, name).find(counts) : undefined);
    if (line === undefined) return [];
    return [
      { file, spans: callerAt(file, line), relation: `${call ? 'calls' : 'uses'} ${name}`, shownFor: [own.path] },
    ];
  };
  const isAmbiguous = !isDistinctive(name) || others.some((other) => other.mayDefine);
  const found = callIn(own);
  yield* found;
  for (const { path, kind } of others.filter((other) => !other.mayDefine).slice(0, most.filesForOne)) {
    // A test shows how a thing is meant to be used, which counts only where nothing else does.
    if (kind === 'test' && found.length > 0) return;
    const file = await code.open(path);
    const more = file && (!isAmbiguous || mayUse(file, own)) ? callIn(file) : [];
    found.push(...more);
    yield* more;
  }
}

function calleeSpans(file: ParsedFile, scope: Scope): Span[] {
  const holder = scopesAround(file, scope).findLast((outer) => outer.kind === 'type' && !contains(scope, outer));
  const startLine = Math.max(scope.startLine, scope.nameLine - 10);
  const shown = scope.kind === 'type' ? longest.callee / 2 : longest.callee;
  const endLine = Math.min(scope.endLine, scope.nameLine + shown);
  return [...(holder ? [lineSpan(holder.nameLine)] : []), { startLine, endLine }];
}

/** The one file that a called name leads to. Where there are several, none is guessed at. */
async function definerOf(called: Name, others: readonly Mention[], code: Codebase): Promise<ParsedFile | undefined> {
  const { name, file: own } = called;
  if (definitionsIn(own, name).length > 0) return mayReach(called, own.path) ? own : undefined;
  const likely = others.filter(({ kind, mayDefine }) => mayDefine && (kind === 'source' || own.kind === 'test'));
  const used = likely.filter((other) => mayUse(own, other) && mayReach(called, other.path));
  const candidates = used.length > 0 || !isDistinctive(name) ? used : likely;
  if (candidates.length > most.filesForOne) return undefined;
  const definers: ParsedFile[] = [];
  for (const { path } of candidates) {
    const file = await code.open(path);
    // One that cannot be looked into may define it too.
    if (!file) return undefined;
    if (definitionsIn(file, name).length > 0) definers.push(file);
  }
  return definers.length === 1 ? definers[0] : undefined;
}

async function calleeOf(one: Name, users: readonly Name[], others: readonly Mention[], code: Codebase) {
  const file = await definerOf(one, others, code);
  // Overloads share a name, and a constructor its type's.
  const scopes = file ? definitionsIn(file, one.name) : [];
  if (!file || scopes.length > 3 || scopes.some(({ nameLine }) => code.isCovered(file.path, nameLine))) return;
  const spans = scopes.flatMap((scope) => calleeSpans(file, scope));
  return { file, spans, relation: `defines ${one.name}`, shownFor: uniq(users.map((user) => user.file.path)) };
}

/** The excerpts of the first items that have one. As many are looked into at once as are still wanted. */
async function firstFew<Item>(
  count: number,
  items: readonly Item[],
  find: (item: Item) => Promise<Excerpt | undefined>,
) {
  const [left, found]: [Item[], Excerpt[]] = [[...items], []];
  while (found.length < count && left.length > 0)
    found.push(...compact(await Promise.all(left.splice(0, count - found.length).map(find))));
  return found;
}

/** `changed` and `called` come in the order of their importance, and so do the excerpts. */
export async function related(changed: readonly Name[], called: readonly Name[], code: Codebase): Promise<Excerpt[]> {
  const worthFinding = (names: readonly Name[]) =>
    uniqBy(
      names.filter(({ name }) => isWorthFinding(name)),
      ({ name }) => name,
    ).slice(0, most.names);
  const [defined, used] = [worthFinding(changed), worthFinding(called)];
  const elsewhere = used.filter(({ name, file }) => definitionsIn(file, name).length === 0);
  const words = uniq([...defined, ...elsewhere].map(({ name }) => name));
  const mentions = await mentionsIn(words.length > 0 ? await code.search(words) : [], words);

  const sources = defined.map((one) => callersOf(one, othersWith(one, mentions), code));
  const nextCallers = (count: number) => firstFew(count, sources, async (source) => (await source.next()).value);
  const usersOf = groupBy(called, ({ name }) => ` ${name}`);
  // Every changed name gets one caller before any gets a second, and before callees use up the files that may be opened.
  const callers = await nextCallers(most.callers);
  const callees = await firstFew(most.callees, used, (one) =>
    calleeOf(one, usersOf[` ${one.name}`] ?? [], othersWith(one, mentions), code),
  );
  const firstRound = callers.length;
  for (let round = 1; round < most.callersOfOne; round++)
    callers.push(...(await nextCallers(most.callers - callers.length)));
  return callers.toSpliced(firstRound, 0, ...callees);
}
