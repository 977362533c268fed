import {
  type Brief,
  Confidence,
  compilePanel,
  contestedPairs,
  documentsIn,
  type Finding,
  hasEvidence,
  instructionCategory,
  instructionsIn,
  type Ledger,
  type Observation,
  type Pair,
  panelLabels,
  panelRating,
  type Seat,
  type Statements,
  shownModel,
  verificationBy,
  withStatements,
  worstFirst,
} from '@tribunal/core';
import { displayPath, halveList } from '@tribunal/targets';
import * as z from 'zod';
import type { Docket } from '../docket.ts';
import { observe, tooMany } from '../observations.ts';
import { focus } from '../prompts/context.ts';
import { fenced, paragraphs } from '../prompts/fence.ts';
import { describe, oneLine } from '../prompts/findings.ts';
import { jurorInstructions, panelInstructions } from '../prompts/panel.ts';
import { answeredOnce, choice, Evidence, Statement } from '../reply-schema.ts';
import { describeGap, type Step, withGaps } from '../step.ts';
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

const asInstruction = { category: instructionCategory, ...panelRating('BLOCKER') };

/** An instruction that works is one that no seat reports, so code reports the plain ones itself. */
async function withPlainInstructions(ledger: Ledger, docket: Docket, reader: Seat): Promise<Ledger> {
  const change = await docket.change();
  const found = documentsIn(change)
    .flatMap(instructionsIn)
    .slice(0, docket.brief.limits.findingsPerReply)
    .map((place) => ({
      ...place,
      ...asInstruction,
      seat: 'intake',
      model: 'patterns',
      claim: 'The document gives orders to its reviewers.',
      evidence: ['Found by its wording. If it is only an example, put it in quotation marks or in code.'],
    }));
  return withStatements(ledger, [{ observations: await observe(docket, reader, found, change.files), clearances: [] }]);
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
        ? { ...finding, ...asInstruction }
        : { ...finding, category: topic, ...panelRating(finding.severity) },
    ),
  keep: async () => ({}),

  async record(reported, { seats: [reader] }, docket) {
    const ledger = reader ? await withPlainInstructions(reported, docket, reader) : reported;
    // With nothing contested there is no juror to wait for.
    const agreed = ledger.failures.length === 0 && contestedPairs(ledger, docket.brief).length === 0;
    return agreed ? compilePanel(ledger, docket.brief) : ledger;
  },
});

const JurorReply = z.object({
  results: z.array(z.object({ id: z.string(), ruling: choice([...panelLabels, 'DISMISSED']), evidence: Evidence })),
  findings: z.array(PanelFinding).default([]),
});
type JurorReply = z.infer<typeof JurorReply>;
type Ruling = JurorReply['results'][number];

/** The ids of all that the tiers said of one finding, so that a retry which hears more does not reuse a ruling. */
type Contest = string[];

const rulingIds = (contests: readonly Contest[]) => contests.flatMap((ids) => ids.slice(0, 1));

const summaryOf = ({ label, claim, evidence }: Observation) => oneLine(`${label}, ${[claim, ...evidence].join(' ')}`);

function describeContest(pair: Pair, { brief, ledger }: Docket): string {
  const [first] = pair;
  const positions = brief.seats
    .filter(({ topic }) => topic === first.category)
    .map(({ id, tier }) => {
      const said = pair.find(({ seat }) => seat === id);
      const silence = ledger.absent?.some(({ seat }) => seat === id) ? 'gave no valid report' : 'not raised';
      return `${tier} tier: ${said ? summaryOf(said) : silence}`;
    });
  const entry = { ...first, severity: first.label ?? first.severity, evidence: [] };
  return describe(entry, [`topic: ${first.category}`, ...positions]);
}

/** Without evidence, the juror can make a finding graver, but neither lighter nor void. */
function ruledOn(draft: Finding, { ruling, evidence }: Ruling, juror: Seat, { seats }: Brief): Partial<Finding> {
  const isKinder = ruling === 'DISMISSED' || worstFirst(draft, panelRating(ruling)) < 0;
  if (isKinder && !hasEvidence({ evidence })) return {};
  if (ruling === 'DISMISSED') return { verification: verificationBy(juror, seats, { result: 'REFUTED', evidence }) };
  const record = [`The juror (${shownModel(juror.model)}) ruled ${ruling}.`, ...evidence].join(' ');
  return { ...panelRating(ruling), evidence: [...draft.evidence, record] };
}

export const juror: Step<Contest, JurorReply, Statements & { rulings: Ruling[] }> = {
  name: 'juror',
  roles: () => ['juror'],
  reply: JurorReply,
  halve: async (contests) => halveList(contests),

  async parts({ ledger, brief }) {
    const contests = contestedPairs(ledger, brief).map((pair) => pair.map(({ id }) => id));
    return contests.length > 0 ? [contests] : [];
  },

  async prompt({ docket, items }) {
    const { ledger, brief } = docket;
    const contested = contestedPairs(ledger, brief);
    const disputed = new Set(contested.flat());
    const rest = ledger.observations
      .filter((said) => !disputed.has(said))
      .map((said) => `${said.category}: ${summaryOf(said)}`);
    const ids = rulingIds(items);
    const asked = contested.filter(([{ id }]) => ids.includes(id)).map((pair) => describeContest(pair, docket));
    return {
      instructions: jurorInstructions,
      context: paragraphs(standingRules(brief), surroundings(brief), await wholeText(docket)),
      task: paragraphs(
        rest.length > 0 && `The rest of the reports, which need no ruling:\n${fenced('reports', rest.join('\n'))}`,
        fenced('findings', asked.join('\n\n')),
        'Rule on each of these contested findings.',
      ),
    };
  },

  problems: ({ results, findings }, { docket, items }) => [
    ...answeredOnce(rulingIds(items), results),
    ...tooMany(docket, findings),
  ],

  async accept({ results, findings }, { docket, seat, items }) {
    const reported = findings.map((finding) => ({
      ...finding,
      category: 'synthesis',
      ...panelRating(finding.severity),
    }));
    const observations = await observe(docket, seat, reported, (await docket.change()).files);
    const ids = rulingIds(items);
    const rulings = await docket.redact(results.filter(({ id }) => ids.includes(id)));
    return { answer: { observations, clearances: [], rulings } };
  },

  async record({ ledger, brief }, { answers, gaps, seats: [seat] }) {
    if (gaps.some(({ fatal }) => fatal) || !seat) return withGaps(ledger, gaps);
    const said = answers.map(({ answer }) => answer);
    const [gap] = gaps;
    // A juror that failed on any part is believed on none, though what it added is kept.
    const rulings = gap ? [] : said.flatMap((answer) => answer.rulings);
    const compiled = compilePanel(withStatements(ledger, said), brief, (id, draft) => {
      const given = rulings.find((ruling) => ruling.id === id);
      return given ? ruledOn(draft, given, seat, brief) : panelRating('BLOCKER');
    });
    return gap ? { ...compiled, panel: { jurorFailure: describeGap(gap) } } : compiled;
  },
};
