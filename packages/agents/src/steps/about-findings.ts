// What every step whose items are findings has in common.
import type { Finding, Ledger, Seat } from '@tribunal/core';
import { halveList, pack } from '@tribunal/targets';
import type { Docket } from '../docket.ts';
import { codeBehind } from '../prompts/code.ts';
import { rootRules } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import { describeFinding } from '../prompts/findings.ts';
import type { Prompt } from '../providers/provider.ts';
import { answeredOnce } from '../reply-schema.ts';
import { roomFor } from '../room.ts';
import type { Assignment } from '../step.ts';

/** Each finding is shown with at least this much of the code around it. */
const codeBytes = 4_000;

export async function sharedPrompt(docket: Docket, instructions: string) {
  return { instructions, context: rootRules(await docket.change()) ?? 'The project states no rules of its own.' };
}

export async function roomOf(docket: Docket, seats: Seat[], instructions: string): Promise<number> {
  return roomFor(docket.brief, seats, await sharedPrompt(docket, instructions));
}

/** Lists of finding ids that fit, with one file's findings next to each other. */
export async function batchFindings(docket: Docket, seats: Seat[], instructions: string, findings: readonly Finding[]) {
  if (findings.length === 0) return [];
  const ordered = findings.toSorted((a, b) => (a.path < b.path ? -1 : Number(a.path > b.path)));
  const size = (finding: Finding) => describeFinding(finding).length + codeBytes;
  return pack(ordered, size, await roomOf(docket, seats, instructions)).map((batch) => batch.map(({ id }) => id));
}

export const findingsNamed = ({ ledger }: Docket, ids: readonly string[]): Finding[] =>
  ledger.findings.filter(({ id }) => ids.includes(id));

export const halveFindings = async (ids: string[]): Promise<string[][] | null> => halveList(ids);

/** For a step whose reply is one result for each id that it was shown. */
export const oneResultEach = <Result extends { id: string }>() => ({
  halve: halveFindings,
  problems: ({ results }: { results: Result[] }, { items }: Assignment<string>) => answeredOnce(items, results),
  accept: async ({ results }: { results: Result[] }, { docket, items }: Assignment<string>) => ({
    answer: await docket.redact(results.filter(({ id }) => items.includes(id))),
  }),
});

interface Question {
  instructions: string;
  /** Further lines about one finding. */
  more(finding: Finding, ledger: Ledger): string[];
  closing: string;
}

/** Shows a seat some findings, after the code behind them. */
export async function promptAbout(
  { docket, seat, items }: Assignment<string>,
  { instructions, more, closing }: Question,
): Promise<Prompt> {
  const findings = findingsNamed(docket, items);
  const room = await roomOf(docket, [seat], instructions);
  return {
    ...(await sharedPrompt(docket, instructions)),
    task: paragraphs(
      fenced('code', await codeBehind(docket, findings, room * 0.7)),
      fenced(
        'findings',
        findings.map((finding) => describeFinding(finding, more(finding, docket.ledger))).join('\n\n'),
      ),
      closing,
    ),
  };
}
