// Says which code bears on what a seat is asked about. The worker's explorer then finds it.
import { type ChangedFile, type Finding, windowBytes } from '@tribunal/core';
import {
  type ContextPlan,
  diffRowsOf,
  type Explorer,
  type Focus,
  focusOf,
  type Segment,
  type ShownPassage,
  segmentOverlap,
  spansOf,
  type Withheld,
} from '@tribunal/targets';
import { groupBy, range } from 'es-toolkit';
import { promptBytes } from '../prompt-size.ts';
import type { Prompt } from '../providers/provider.ts';
import type { Assignment, Question } from '../step.ts';
import type { StepContext } from '../step-context.ts';
import { fenced } from './fence.ts';

const byName = 'They are matched by name, so one may be unrelated, and there may be others.';
const leadForChunk = `For reference, unchanged code: what surrounds the edits, and some callers and callees. ${byName} It is not part of the target, and does not go in inspected. You may quote it where the change breaks it.`;
const leadForFindings = `For reference, more code as it stands now: what surrounds the findings, and some callers and callees. ${byName}`;
/** The calls on this many lines around a finding count as its own. */
const nearFinding = 3;
/** A file outside the chunk with more edits than this has too little that is unchanged to be worth showing. */
const mostEdits = 20;

/** The bytes of context that may be added to a prompt. Most of a seat's room is left for its tools and its reply. */
function budgetFor({ context: { spec }, seat, overflowed }: Assignment<unknown>, prompt: Prompt): number {
  // Other targets hold nothing beyond the change. A review that an older release stored has no such limit.
  if (overflowed || !['git', 'snapshot'].includes(spec.target.type) || !spec.limits.contextBytes) return 0;
  return Math.min(spec.limits.contextBytes, Math.floor((windowBytes(seat.model) - promptBytes(prompt)) / 3));
}

const excludedIn = (files: readonly ChangedFile[]) => files.flatMap(({ path, excluded }) => (excluded ? path : []));

const additions = new WeakMap<ChangedFile, Withheld[]>();

function additionsIn(file: ChangedFile): Withheld[] {
  const lines = () => diffRowsOf(file).flatMap((row) => (row.kind === 'added' ? (row.new ?? []) : []));
  const spans = additions.get(file) ?? spansOf(lines(), 'changed, and read separately');
  additions.set(file, spans);
  return spans;
}

/** Asks for context before a chunk of the change. It will hold no line that the chunk shows, and none that the change adds. */
export async function withChunkContext(assignment: Assignment<Segment>, prompt: Prompt): Promise<Question> {
  const { context, items } = assignment;
  const { spec, ledger } = context;
  const bytes = budgetFor(assignment, prompt);
  // After a fix, the diff's line numbers are not those of the revision.
  if (bytes <= 0 || ledger.revision !== spec.target.head) return prompt;
  const { files } = await context.change();
  const focuses: Focus[] = [];
  const withheld = new Map<string, Withheld[]>();
  for (const segment of items) {
    // What was only taken back comes after the change's own files, and after their own rows.
    const file = files[segment.file];
    if (!file) continue;
    focuses.push(focusOf(file, segment));
    const rows = diffRowsOf(file).slice(Math.max(0, segment.from - segmentOverlap), segment.to);
    const shown = spansOf(
      rows.flatMap((row) => row.new ?? []),
      'in the target',
    );
    withheld.set(file.path, [...(withheld.get(file.path) ?? additionsIn(file)), ...shown]);
  }
  const hidden = excludedIn(files);
  for (const file of files.filter(({ path }) => !withheld.has(path))) {
    if (file.status === 'added' || additionsIn(file).length > mostEdits) hidden.push(file.path);
    else withheld.set(file.path, additionsIn(file));
  }
  const plan = { base: spec.target.base, focuses, withheld: [...withheld], hidden, ignore: spec.policy.ignore, bytes };
  return { ...prompt, reference: { plan, lead: leadForChunk, at: 0 } };
}

/** Asks for context for some findings, at a place in the task. `shown` are the lines that the prompt has already. */
export async function withFindingContext(
  assignment: Assignment<string>,
  prompt: Prompt,
  { findings, shown, at }: { findings: readonly Finding[]; shown: ReadonlyMap<string, Set<number>>; at: number },
): Promise<Question> {
  const { context } = assignment;
  const bytes = budgetFor(assignment, prompt);
  if (bytes <= 0) return prompt;
  const linesOf = ({ startLine, endLine }: Finding) =>
    range(Math.max(1, startLine - nearFinding), Math.min(endLine, startLine + 20) + nearFinding + 1);
  const plan: ContextPlan = {
    base: null,
    focuses: Object.values(groupBy(findings, ({ path }) => `/${path}`)).map((inFile) => ({
      path: inFile[0]?.path ?? '',
      lines: inFile.map(({ startLine }) => startLine),
      callsOn: inFile.flatMap(linesOf),
      removals: [],
      isNew: false,
    })),
    withheld: [...shown].map(([path, lines]) => [path, spansOf(lines, 'shown above')]),
    hidden: excludedIn((await context.change()).files),
    ignore: context.spec.policy.ignore,
    bytes,
  };
  return { ...prompt, reference: { plan, lead: leadForFindings, at } };
}

/** A question as it is sent, with the context that it asks for, on which its answer then rests. */
export async function completed(
  { reference, ...prompt }: Question,
  { snapshots, spec, ledger }: StepContext,
  { explorer, signal }: { explorer: Explorer; signal: AbortSignal },
): Promise<{ prompt: Prompt; passages: ShownPassage[] }> {
  if (!reference) return { prompt, passages: [] };
  const source = { snapshots, revision: ledger.revision, encodings: spec.target.encodings };
  const { text, passages } = await explorer.context(source, reference.plan, signal);
  const [before, after] = [prompt.task.slice(0, reference.at), prompt.task.slice(reference.at)];
  const task = text ? `${before}${reference.lead}\n${fenced('context', text)}\n\n${after}` : prompt.task;
  return { prompt: { ...prompt, task }, passages };
}
