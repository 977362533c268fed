// What a panel is given beside the document. Every seat gets project-rules.md, or else CLAUDE.md or AGENTS.md. The
// alignment seats also get up to 300 file names under docs/design for a spec, and for a plan the first spec that a
// "Spec:" or planPath line names. That spec must be Markdown, text, reStructuredText or AsciiDoc, and lie in the
// project.
import { Refusal } from '../../api/refusal.ts';
import type { PanelMode } from '../../api/request.ts';
import type { Lines } from '../../findings/finding.ts';
import type { RuleFile } from '../../review/change.ts';
import type { FrozenOptions } from '../../review/spec.ts';
import { nameSome } from '../../text/plural.ts';
import type { Intake } from '../protocol.ts';
import {
  documentsIn,
  headingsIn,
  inferMode,
  mockupFolder,
  mostMockups,
  type PanelDocument,
  panelRuleFiles,
  type Reference,
  referencesIn,
} from './documents.ts';
import { highRiskMarker } from './hazards.ts';

const mostLines = 2_000;

/** From the heading of that name up to the next one that is no deeper. */
function excerptOf([document, another]: readonly PanelDocument[], name: string): Lines {
  if (!document || another) throw new Refusal('invalid', 'A section can be named in one document only.', 'section');
  const { path, lines } = document;
  const headings = headingsIn(document);
  const wanted = name.replace(/^#+/, '').trim().toLowerCase();
  const [heading, duplicate] = headings.filter(({ title }) => title.toLowerCase() === wanted);
  if (!heading || duplicate) {
    const problem = duplicate ? `has more than one heading "${name}"` : `has no heading "${name}"`;
    const titles = headings.map(({ title }) => title);
    throw new Refusal('invalid', `${path} ${problem}. Its headings: ${nameSome(titles, 20) || 'none'}.`, 'section');
  }
  const next = headings.find(({ line, level }) => line > heading.line && level <= heading.level);
  return { path, startLine: heading.line, endLine: next ? next.line - 1 : lines.length };
}

/** The first of the rule files that exists, as a list of one or none. */
const rulesAmong = (files: readonly RuleFile[]): RuleFile[] =>
  panelRuleFiles.flatMap((name) => files.filter(({ path }) => path === name)).slice(0, 1);

/** What seats are given beside the documents, and the references that lead nowhere. */
function contextOf(documents: readonly PanelDocument[], mode: PanelMode, { options, change }: Intake) {
  const { companions = [] } = options;
  const paths = new Set([...change.files, ...companions].map(({ path }) => path));
  const texts = companions.flatMap(({ path, content }) => (content === undefined ? [] : { path, text: content }));
  const textOf = ({ candidates }: Reference) =>
    candidates.flatMap((place) => texts.filter(({ path }) => path === place))[0];

  const references = documents.flatMap(referencesIn);
  const specs = mode === 'plan' ? references.filter(({ isLinkedSpec }) => isLinkedSpec) : [];
  const missing = [
    ...references.filter(({ candidates }) => !candidates.some((path) => paths.has(path))),
    ...specs.filter((spec) => !textOf(spec)),
  ];
  const mockups = mode === 'spec' ? companions.filter(({ path }) => path.startsWith(`${mockupFolder}/`)) : [];
  return {
    missing: [...new Set(missing.map(({ written }) => written))],
    context: {
      // Rules from the base revision outrank any that the request brings.
      rules: [...rulesAmong(change.rules), ...rulesAmong(texts)].slice(0, 1),
      linkedSpec: specs.map(textOf).find(Boolean),
      mockups: [...new Set(mockups.map(({ path }) => path))].sort().slice(0, mostMockups),
    },
  };
}

/** Refuses what the submitter should look at before six seats are paid, unless they chose to proceed. */
function warningsAbout(missing: readonly string[], lineCount: number, proceed = false): string[] {
  const warnings = [
    missing.length > 0 && `The document refers to ${nameSome(missing, 20)}, which cannot be found.`,
    lineCount > mostLines && `At ${lineCount} lines it is over the ${mostLines} that a panel reads well.`,
  ].filter((warning) => warning !== false);
  if (warnings.length === 0 || proceed) return warnings;
  const remedy = lineCount > mostLines ? 'Name one heading with --section' : 'Correct the references';
  throw new Refusal('invalid', `${warnings.join(' ')} ${remedy}, or go on as it is with --proceed.`, 'proceed');
}

export function preparePanel(intake: Intake): { options: FrozenOptions; notes: string[] } {
  const { change } = intake;
  const { companions, proceed, ...options } = intake.options;
  const partial = change.files.find(({ status, excluded }) => !excluded && status !== 'added');
  if (partial) {
    const message = `The panel reads whole documents, and this is only a change to ${partial.path}. Name the file itself.`;
    throw new Refusal('invalid', message, 'target');
  }
  const documents = documentsIn(change);
  const excerpt = options.section === undefined ? undefined : excerptOf(documents, options.section);
  const mode = options.mode ?? (documents[0] ? inferMode(documents[0]) : 'spec');
  const { missing, context } = contextOf(documents, mode, intake);
  const lineCount = excerpt ? excerpt.endLine - excerpt.startLine + 1 : documents.flatMap(({ lines }) => lines).length;
  const warnings = warningsAbout(missing, lineCount, proceed);
  const marker = options.fast ? highRiskMarker(documents, [...change.rules, ...context.rules]) : undefined;

  const notes = [
    !options.mode && `Mode: ${mode}, inferred from the document. Pass --mode if that is wrong.`,
    ...warnings.map((warning) => `${warning} The submitter chose to proceed.`),
    excerpt && `Only the section "${options.section}" was reviewed: lines ${excerpt.startLine} to ${excerpt.endLine}.`,
    marker && `--fast was refused over the high-risk marker "${marker}", so the full panel sits.`,
    options.fast && !marker && 'Fast tier only: no cross-model adjudication ran.',
  ];
  return {
    options: { ...options, mode, excerpt, highRiskMarker: marker, context },
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
