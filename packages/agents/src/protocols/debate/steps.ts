import {
  type ChangedFile,
  debateLabelOf,
  debateLabels,
  debateRating,
  debateRecord,
  type Finding,
  isSevere,
  type Ledger,
  openIteration,
  openSevere,
  type Seat,
  Severity,
  type Stance,
  type SynthesisRuling,
  underDebate,
  withSynthesis,
} from '@tribunal/core';
import { chunksOf, halveChunk, type Segment } from '@tribunal/targets';
import { sumBy } from 'es-toolkit';
import * as z from 'zod';
import { bounded, roomFor } from '../../prompt-size.ts';
import { extent, focus, intent, rootRules } from '../../prompts/context.ts';
import { fenced, paragraphs } from '../../prompts/fence.ts';
import { describeFinding, oneLine } from '../../prompts/findings.ts';
import { choice, Evidence, Remark, Statement, WrittenScript } from '../../reply-schema.ts';
import { withReproductionRule } from '../../reproduction-script.ts';
import { type Step, withGaps } from '../../step.ts';
import type { StepContext } from '../../step-context.ts';
import { batchFindings, oneResultEach, promptAbout } from '../../steps/about-findings.ts';
import { currentRevision } from '../../steps/reading.ts';
import { readingStep } from '../../steps/reading-step.ts';
import { crossReviewInstructions, debateInstructions, synthesisInstructions } from './prompts.ts';

const Rating = choice(debateLabels);
const mostRows = 500;
const unresolvedBytes = 8_000;

const iterationOf = (ledger: Ledger) => debateRecord(ledger).iteration;

/** Who raised a finding, and what each reviewer last said of it. */
function positionsOn(finding: Finding, ledger: Ledger): string[] {
  const stances = debateRecord(ledger).stances.filter(({ id }) => id === finding.id);
  return [
    `raised by ${[...new Set(finding.observations.map(({ seat }) => seat))].join(' and ')} as ${finding.label}`,
    ...(finding.suggestion ? [`suggested: ${finding.suggestion}`] : []),
    ...stances.map(
      ({ seat, stance, severity, evidence }) => `${seat} says ${stance}, ${severity}: ${evidence.join(' ')}`,
    ),
  ].map(oneLine);
}

function unresolved({ ledger, spec }: StepContext): string | null {
  // The first iteration is blind.
  if (!ledger.debate) return null;
  const entries = openSevere(ledger, spec.policy).map((finding) =>
    describeFinding(finding, positionsOn(finding, ledger)),
  );
  const rule =
    'These are unresolved after the last iteration, and you will be asked about them again. Do not repeat them: look for what they point to, and for what was missed.';
  return `${rule}\n${fenced('unresolved findings', bounded(entries, unresolvedBytes))}`;
}

function withinRows(files: readonly ChangedFile[], chunk: Segment[]): Segment[][] {
  const halves = sumBy(chunk, ({ from, to }) => to - from) > mostRows ? halveChunk(files, chunk) : null;
  return halves?.flatMap((half) => withinRows(files, half)) ?? [chunk];
}

export const debateReview = readingStep({
  name: 'debate-review',
  round: (ledger) => iterationOf(ledger) + 1,
  reply: z.object({
    findings: z.array(
      Statement.extend({
        severity: Rating,
        category: choice(['bug', 'security', 'performance', 'design', 'style']).catch('bug'),
        suggestion: Remark,
        reproduction: WrittenScript,
      }),
    ),
    inspected: z.array(z.string()),
  }),

  async framing(context, { topic = '' }) {
    const change = await context.change();
    const background = paragraphs(
      rootRules(change),
      intent(context),
      focus(context),
      extent(context),
      unresolved(context),
    );
    const { policy } = context.spec;
    const severe = Severity.options.filter((severity) => isSevere({ severity }, policy));
    const ratings = severe.map((severity) => debateLabelOf({ severity })).join(' or ');
    return { instructions: withReproductionRule(context, debateInstructions(topic, policy), ratings), background };
  },

  // Every iteration reads everything again.
  async chunks(context, seats, framing) {
    const { files } = await context.change();
    const chunks = chunksOf(files, ({ excluded }) => !excluded, roomFor(context.spec, seats, framing));
    return chunks.flatMap((chunk) => withinRows(files, chunk));
  },

  findings: ({ findings }) => findings.map((finding) => ({ ...finding, ...debateRating(finding.severity) })),
  keep: async () => ({}),
  record: (ledger, { round }, { spec }) => openIteration(ledger, round, spec.policy),
});

const debated = (instructions: string) => (context: StepContext, seats: Seat[]) =>
  batchFindings(context, seats, instructions, underDebate(context.ledger, context.spec.policy));

const CrossReply = z.object({
  results: z.array(
    z.object({ id: z.string(), stance: choice(['AGREE', 'DISAGREE']), severity: Rating, evidence: Evidence }),
  ),
});

/** Earlier iterations' disputes, so that each reviewer can answer the other's objection. */
const earlierDisputes = ({ id }: Finding, ledger: Ledger) =>
  (debateRecord(ledger).disagreements.findLast((dispute) => dispute.id === id)?.stances ?? []).map(
    ({ seat, stance, evidence }) => oneLine(`earlier, ${seat} said ${stance}: ${evidence.join(' ')}`),
  );

export const crossReview: Step<string, z.infer<typeof CrossReply>, Omit<Stance, 'seat'>[]> = {
  name: 'cross-review',
  round: iterationOf,
  roles: () => ['reviewer'],
  reply: CrossReply,
  readable: currentRevision,
  ...oneResultEach<Omit<Stance, 'seat'>>(),
  parts: debated(crossReviewInstructions('architect')),

  prompt: (assignment) =>
    promptAbout(assignment, {
      instructions: crossReviewInstructions(assignment.seat.topic ?? ''),
      more: (finding, ledger) => [...positionsOn(finding, ledger), ...earlierDisputes(finding, ledger)],
      closing: `You are reviewer ${assignment.seat.id}. Take a stance on each of these findings.`,
    }),

  async record({ ledger }, { answers, gaps }) {
    const stances = answers.flatMap(({ seat, answer }) => answer.map((stance) => ({ ...stance, seat: seat.id })));
    return withGaps({ ...ledger, debate: { ...debateRecord(ledger), stances, concluded: false } }, gaps);
  },
};

const SynthesisReply = z.object({
  results: z.array(
    z.object({
      id: z.string(),
      ruling: choice(['STANDS', 'DROPPED', 'UNRESOLVED']),
      severity: Rating,
      sameAs: Remark,
      evidence: Evidence,
      suggestion: Remark,
    }),
  ),
});

export const synthesis: Step<string, z.infer<typeof SynthesisReply>, SynthesisRuling[]> = {
  name: 'synthesis',
  round: iterationOf,
  roles: () => ['synthesizer'],
  reply: SynthesisReply,
  readable: currentRevision,
  ...oneResultEach<SynthesisRuling>(),
  parts: debated(synthesisInstructions),

  prompt: (assignment) =>
    promptAbout(assignment, {
      instructions: synthesisInstructions,
      more: positionsOn,
      closing: `This is iteration ${assignment.round}. Rule on each of these findings.`,
    }),

  async record({ ledger, spec }, { answers, gaps, seats: [synthesizer] }) {
    if (gaps.length > 0 || !synthesizer) return withGaps(ledger, gaps);
    const rulings = answers.flatMap(({ answer, items }) =>
      answer.map((said) => ({ ...said, sameAs: items.find((id) => id === said.sameAs) ?? null })),
    );
    const synthesizerOf = (id: string) => answers.find(({ items }) => items.includes(id))?.seat ?? synthesizer;
    return withSynthesis(ledger, rulings, synthesizerOf, spec);
  },
};
