import {
  type Finding,
  isSevere,
  type Judgment,
  protocols,
  Resolution,
  type Statements,
  withAsides,
  withJudgments,
  withStatements,
} from '@tribunal/core';
import { displayPath, renderFile, touchesEdit } from '@tribunal/targets';
import { partition } from 'es-toolkit';
import * as z from 'zod';
import type { Docket } from '../docket.ts';
import { observe, tooMany } from '../observations.ts';
import { codeBehind } from '../prompts/code.ts';
import { rejudgeInstructions } from '../prompts/consensus.ts';
import { bounded } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import { describeFinding, oneLine } from '../prompts/findings.ts';
import { checkResults } from '../prompts/measurements.ts';
import { answeredOnce, choice, Evidence, ReportedFinding } from '../reply-schema.ts';
import { type Step, withAbsences } from '../step.ts';
import { batchFindings, findingsNamed, halveFindings, roomOf, sharedPrompt } from './about-findings.ts';
import { currentRevision } from './reading.ts';

const Reply = z.object({
  results: z.array(z.object({ id: z.string(), status: choice(Resolution.options), evidence: Evidence })),
  findings: z.array(ReportedFinding).default([]),
});
type Reply = z.infer<typeof Reply>;

interface Answer {
  results: Reply['results'];
  /** New findings that stem from the fix, and those that do not. */
  caused: Statements['observations'];
  unrelated: Statements['observations'];
}

const proofOf = ({ proof }: Finding) => (proof ? [`regression test: ${proof.status}. ${oneLine(proof.detail)}`] : []);

async function whatChanged(docket: Docket): Promise<string> {
  const delta = await docket.fixDelta();
  if (delta.length > 0) return `The correction, in full:\n${fenced('fix delta', delta.map(renderFile).join('\n\n'))}`;
  const paths = bounded(docket.ledger.changedSince.map(displayPath), 2_000) || '(none)';
  return `These findings come from an earlier review. There is no fix delta, so report no new finding. Files that the author has changed since:\n${fenced('paths', paths)}`;
}

export const rejudge: Step<string, Reply, Answer> = {
  name: 'rejudge',
  reply: Reply,
  readable: currentRevision,
  parts: (docket, seats) =>
    batchFindings(
      docket,
      seats,
      rejudgeInstructions,
      docket.ledger.findings.filter(({ awaitsJudgment }) => awaitsJudgment),
    ),
  halve: halveFindings,

  async prompt({ docket, seat, items }) {
    const findings = findingsNamed(docket, items);
    const room = await roomOf(docket, [seat], rejudgeInstructions);
    return {
      ...(await sharedPrompt(docket, rejudgeInstructions)),
      task: paragraphs(
        await whatChanged(docket),
        fenced('code', await codeBehind(docket, findings, room * 0.5, false)),
        checkResults(docket.ledger),
        fenced('findings', findings.map((finding) => describeFinding(finding, proofOf(finding))).join('\n\n')),
        `You are reviewer ${seat.id}. Judge each of these findings.`,
      ),
    };
  },

  problems: ({ results, findings }, { docket, items }) => [
    ...answeredOnce(items, results),
    ...tooMany(docket, findings),
  ],

  async accept({ results, findings }, { docket, seat, items }) {
    const delta = await docket.fixDelta();
    const [caused, unrelated] = partition(await observe(docket, seat, findings, delta), (observation) => {
      const edited = delta.find(({ path }) => path === observation.path);
      // Without its quote a finding cannot be placed outside the fix, so in a fixed file it counts.
      if (!observation.anchored) return edited !== undefined;
      // What a deletion breaks can only be quoted from the lines beside it.
      return touchesEdit(edited, observation) || (edited !== undefined && observation.inDiff && isSevere(observation));
    });
    return {
      answer: { results: await docket.redact(results.filter(({ id }) => items.includes(id))), caused, unrelated },
    };
  },

  async record(docket, { answers, gaps, seats }) {
    const { brief, snapshots } = docket;
    const ledger = withAbsences(docket.ledger, brief, gaps);
    if (gaps.length > 0 && ledger.failures.length > 0) return ledger;
    const round = ledger.fixes.length;
    const judgments = new Map<string, Judgment[]>();
    for (const { seat, answer } of answers) {
      for (const { id, ...result } of answer.results)
        judgments.set(id, [...(judgments.get(id) ?? []), { seat: seat.id, round, ...result }]);
    }
    const edited = ledger.fixes.flatMap(({ workUnits }) => workUnits.flatMap(({ paths }) => paths));
    const entries = await snapshots.entries(ledger.revision, [
      ...ledger.findings.map(({ path }) => path),
      ...edited,
      ...ledger.changedSince,
    ]);
    const judged = withJudgments(ledger, {
      review: docket.id,
      judgments,
      seats: seats.map(({ id }) => id).filter((id) => !gaps.some(({ seat }) => seat.id === id)),
      policy: brief.policy,
      blobOf: (path) => entries.get(path)?.id ?? null,
    });
    const said = (which: 'caused' | 'unrelated') =>
      answers.map(({ answer }) => ({ observations: answer[which], clearances: [] }));
    const { classifies = false, salvage } = protocols[brief.protocol];
    const next = withStatements(withAsides(withStatements(judged, said('unrelated')), classifies), said('caused'));
    // Where no matcher follows, what the fix caused is entered as it was reported.
    return classifies ? next : salvage(next, brief);
  },
};
