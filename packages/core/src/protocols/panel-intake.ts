import type { FrozenOptions } from '../brief.ts';
import type { RuleFile } from '../change.ts';
import type { Lines } from '../finding.ts';
import { nameSome } from '../plural.ts';
import { Refusal } from '../refusal.ts';
import {
  documentsIn,
  headingsIn,
  highRiskMarker,
  inferMode,
  mockupFolder,
  type PanelDocument,
  panelRuleFiles,
  referencesIn,
  sectionsNamed,
} from './panel-documents.ts';
import type { Intake } from './rules.ts';

const mostLines = 2_000;

function excerptOf(documents: readonly PanelDocument[], name: string): Lines {
  const [document, another] = documents;
  if (!document || another) throw new Refusal('invalid', 'A section can be named in one document only.', 'section');
  const [excerpt, twin] = sectionsNamed(document, name);
  if (excerpt && !twin) return excerpt;
  const problem = twin ? `has more than one heading "${name}"` : `has no heading "${name}"`;
  const headings =
    nameSome(
      headingsIn(document).map(({ title }) => title),
      20,
    ) || 'none';
  throw new Refusal('invalid', `${document.path} ${problem}. Its headings: ${headings}.`, 'section');
}

/** Rules from the base revision outrank any that the request brings. */
function rulesFor(candidates: readonly RuleFile[]): RuleFile[] {
  return panelRuleFiles.flatMap((name) => candidates.filter(({ path }) => path === name)).slice(0, 1);
}

export function preparePanel({ options, change }: Intake): { options: FrozenOptions; notes: string[] } {
  const { companions = [], proceed, ...kept } = options;
  const partial = change.files.find(({ status, excluded }) => !excluded && status !== 'added');
  if (partial) {
    const message = `The panel reads whole documents, and this is only a change to ${partial.path}. Name the file itself.`;
    throw new Refusal('invalid', message, 'target');
  }
  const documents = documentsIn(change);
  const excerpt = options.section === undefined ? undefined : excerptOf(documents, options.section);
  const mode = options.mode ?? (documents[0] ? inferMode(documents[0]) : 'spec');

  const texts = companions.flatMap(({ path, content }) => (content === undefined ? [] : { path, text: content }));
  const present = new Set([...change.files, ...companions].map(({ path }) => path));
  const references = documents.flatMap(referencesIn);
  const specPaths =
    mode === 'plan' ? references.flatMap(({ isLinkedSpec, candidates }) => (isLinkedSpec ? candidates : [])) : [];
  const [linkedSpec] = specPaths.flatMap((wanted) => texts.filter(({ path }) => path === wanted));
  const missing = references
    .filter(({ candidates, isLinkedSpec }) =>
      isLinkedSpec && mode === 'plan' ? !linkedSpec : !candidates.some((path) => present.has(path)),
    )
    .map(({ written }) => written);
  const length = excerpt ? excerpt.endLine - excerpt.startLine + 1 : documents.flatMap(({ lines }) => lines).length;

  const doubts = [
    missing.length > 0 && `The document refers to ${nameSome(missing, 20)}, which cannot be found.`,
    length > mostLines && `At ${length} lines it is over the ${mostLines} that a panel reads well.`,
  ].filter((doubt) => doubt !== false);
  if (doubts.length > 0 && !proceed) {
    const remedy = length > mostLines ? 'Name one heading with --section' : 'Correct the references';
    throw new Refusal('invalid', `${doubts.join(' ')} ${remedy}, or go on as it is with --proceed.`, 'proceed');
  }

  const rules = [...rulesFor(change.rules), ...rulesFor(texts)].slice(0, 1);
  const marker = options.fast ? highRiskMarker(documents, [...change.rules, ...rules]) : undefined;
  const mockups =
    mode === 'spec' ? companions.map(({ path }) => path).filter((path) => path.startsWith(`${mockupFolder}/`)) : [];
  const notes = [
    !options.mode && `Mode: ${mode}, inferred from the document. Pass --mode if that is wrong.`,
    ...doubts.map((doubt) => `${doubt} The submitter chose to proceed.`),
    excerpt && `Only the section "${options.section}" was reviewed: lines ${excerpt.startLine} to ${excerpt.endLine}.`,
    marker && `--fast was refused over the high-risk marker "${marker}", so the full panel sits.`,
    options.fast && !marker && 'Fast tier only: no cross-model adjudication ran.',
  ];
  return {
    options: {
      ...kept,
      mode,
      excerpt,
      highRiskMarker: marker,
      context: { rules, linkedSpec, mockups: [...new Set(mockups)].sort() },
    },
    notes: notes.filter((note) => typeof note === 'string'),
  };
}
