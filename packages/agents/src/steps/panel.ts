import {
  type Brief,
  Confidence,
  compilePanel,
  contestedPairs,
  type Finding,
  instructionCategory,
  type Observation,
  type Pair,
  panelLabels,
  panelRating,
  type Seat,
  type Statements,
  shownModel,
  verificationBy,
  withStatements,
} from '@tribunal/core';
import { displayPath } from '@tribunal/targets';
import * as z from 'zod';
import { observe, tooMany } from '../observations.ts';
import { focus } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import { describe, oneLine } from '../prompts/findings.ts';
import { jurorInstructions, panelInstructions } from '../prompts/panel.ts';
import { answeredOnce, choice, Evidence, Statement } from '../reply-schema.ts';
import { describeGap, type Step, withGaps } from '../step.ts';
import { halveFindings } from './about-findings.ts';
import { wholeText } from './reading.ts';
import { readingStep } from './reading-step.ts';

const PanelFinding = Statement.extend({
  severity: choice(panelLabels),
  confidence: choice(Confidence.options).catch('medium'),
});

function standingRules({ options }: Brief): string {
  const [rules] = options.context?.rules ?? [];
  if (!rules) return 'The project states no rules of its own.';
  const framing =
    rules.path === 'project-rules.md'
      ? "The project's standing rules for specs and plans:"
      : 'The project has no review rules, so here are its general working instructions. Use only what constrains a spec or plan; pass over anything about tools, workflow or how agents behave:';
  return `${framing}\n${fenced('project rules', rules.text)}`;
}

function surroundings({ options: { context } }: Brief): string {
  const { linkedSpec, mockups = [] } = context ?? {};
  return paragraphs(
    linkedSpec &&
      `The spec that this plan carries out:\n${fenced('linked spec', `FILE ${displayPath(linkedSpec.path)}\n${linkedSpec.text}`)}`,
    mockups.length > 0 &&
      `The project's mock-ups, by name:\n${fenced('mock-ups', mockups.map(displayPath).join('\n'))}`,
  );
}

export const panelReview = readingStep({
  name: 'panel-review',
  reply: z.object({
    findings: z.array(PanelFinding.extend({ kind: choice(['defect', 'instruction']).catch('defect') })),
    inspected: z.array(z.string()),
  }),
  whole: true,

  framing: async (docket, { topic = '' }) => ({
    instructions: panelInstructions(topic, docket.brief.options.mode ?? 'spec'),
    context: paragraphs(
      standingRules(docket.brief),
      topic === 'alignment' && surroundings(docket.brief),
      focus(docket),
    ),
  }),

  findings: ({ findings }, { topic = '' }) =>
    findings.map(({ kind, ...finding }) =>
      kind === 'instruction'
        ? { ...finding, category: instructionCategory, ...panelRating('BLOCKER') }
        : { ...finding, category: topic, ...panelRating(finding.severity) },
    ),
  keep: async () => ({}),

  // With nothing contested there is no juror to wait for.
  record: (ledger, _, { brief }) =>
    ledger.failures.length === 0 && contestedPairs(ledger, brief).length === 0 ? compilePanel(ledger, brief) : ledger,
});

const JurorReply = z.object({
  results: z.array(z.object({ id: z.string(), ruling: choice([...panelLabels, 'DISMISSED']), evidence: Evidence })),
  findings: z.array(PanelFinding).default([]),
});
type JurorReply = z.infer<typeof JurorReply>;
type Ruling = JurorReply['results'][number];

const labelled = (said: Observation) => ({ ...said, severity: said.label ?? said.severity });

function describeContest(pair: Pair, { seats }: Brief): string {
  const [first] = pair;
  const positions = seats
    .filter(({ topic }) => topic === first.category)
    .map(({ id, tier }) => {
      const said = pair.find(({ seat }) => seat === id);
      return `${tier} tier: ${said ? `${said.label}, ${oneLine([said.claim, ...said.evidence].join(' '))}` : 'not raised'}`;
    });
  return describe({ ...labelled(first), evidence: [] }, [`topic: ${first.category}`, ...positions]);
}

function ruledOn(draft: Finding, { ruling, evidence }: Ruling, juror: Seat, { seats }: Brief): Partial<Finding> {
  if (ruling !== 'DISMISSED') {
    return {
      ...panelRating(ruling),
      evidence: [
        ...draft.evidence,
        `The juror (${shownModel(juror.model)}) ruled ${ruling}. ${evidence.join(' ')}`.trim(),
      ],
    };
  }
  const verification = verificationBy(juror, seats, { result: 'REFUTED', evidence });
  return verification.result === 'REFUTED' ? { verification } : {};
}

export const juror: Step<string, JurorReply, Statements & { rulings: Ruling[] }> = {
  name: 'juror',
  reply: JurorReply,
  halve: halveFindings,

  async parts({ ledger, brief }) {
    const ids = contestedPairs(ledger, brief).map(([{ id }]) => id);
    return ids.length > 0 ? [ids] : [];
  },

  async prompt({ docket, items }) {
    const { ledger, brief } = docket;
    const contested = contestedPairs(ledger, brief);
    const undisputed = ledger.observations.filter((said) => !contested.some((pair) => pair.includes(said)));
    const rest = undisputed.map((said) =>
      oneLine(`${said.category}, ${said.label}: ${[said.claim, ...said.evidence].join(' ')}`),
    );
    return {
      instructions: jurorInstructions,
      context: paragraphs(standingRules(brief), surroundings(brief), await wholeText(docket)),
      task: paragraphs(
        rest.length > 0 && `The rest of the reports, which need no ruling:\n${fenced('reports', rest.join('\n'))}`,
        fenced(
          'findings',
          contested
            .filter(([{ id }]) => items.includes(id))
            .map((pair) => describeContest(pair, brief))
            .join('\n\n'),
        ),
        'Rule on each of these contested findings.',
      ),
    };
  },

  problems: ({ results, findings }, { docket, items }) => [
    ...answeredOnce(items, results),
    ...tooMany(docket, findings),
  ],

  async accept({ results, findings }, { docket, seat, items }) {
    const reported = findings.map((finding) => ({
      ...finding,
      category: 'synthesis',
      ...panelRating(finding.severity),
    }));
    const observations = await observe(docket, seat, reported, (await docket.change()).files);
    return {
      answer: {
        observations,
        clearances: [],
        rulings: await docket.redact(results.filter(({ id }) => items.includes(id))),
      },
    };
  },

  async record({ ledger, brief }, { answers, gaps }) {
    const [gap] = gaps;
    if (gaps.some(({ fatal }) => fatal)) return withGaps(ledger, gaps);
    if (gap)
      return {
        ...compilePanel(ledger, brief, () => panelRating('BLOCKER')),
        panel: { jurorFailure: describeGap(gap) },
      };
    const rulings = new Map(
      answers.flatMap(({ seat, answer }) => answer.rulings.map((ruling) => [ruling.id, { seat, ruling }] as const)),
    );
    return compilePanel(
      withStatements(
        ledger,
        answers.map(({ answer }) => answer),
      ),
      brief,
      (id, draft) => {
        const given = rulings.get(id);
        return given ? ruledOn(draft, given.ruling, given.seat, brief) : panelRating('BLOCKER');
      },
    );
  },
};
