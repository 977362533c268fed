// What the panel learns from a document's own text, before any seat reads it.
import type { Change, RuleFile } from '../change.ts';
import type { Lines } from '../finding.ts';
import type { PanelMode } from '../request.ts';

export interface PanelDocument {
  path: string;
  lines: string[];
}

export const documentFolders: Record<PanelMode, string> = {
  spec: 'docs/superpowers/specs',
  plan: 'docs/superpowers/plans',
};
export const mockupFolder = 'docs/design';
/** The first that exists is used. */
export const panelRuleFiles = ['project-rules.md', 'CLAUDE.md', 'AGENTS.md'];

/** Blanks fenced code, where a path is an example and a "#" is no heading. */
function prose(lines: readonly string[]): string[] {
  let fence = '';
  return lines.map((line) => {
    const mark = /^\s*(`{3,}|~{3,})/.exec(line)?.[1] ?? '';
    const inside = fence !== '' || mark !== '';
    fence = fence ? (mark.startsWith(fence) ? '' : fence) : mark;
    return inside ? '' : line;
  });
}

/** Null if the path leaves the project. */
function normalised(path: string): string | null {
  const kept: string[] = [];
  for (const part of path.split('/').filter((name) => name !== '' && name !== '.')) {
    if (part !== '..') kept.push(part);
    else if (kept.pop() === undefined) return null;
  }
  return kept.join('/') || null;
}

export interface Reference {
  written: string;
  /** Where it may be: beside the document, or from the project's root. */
  candidates: string[];
  isLinkedSpec: boolean;
}

const link = /\]\((?:<([^<>]{1,300})>|([^\s()]{1,300}))(?: "[^"]{0,300}")?\)/g;
const specHeader =
  /^[\s>*_"-]{0,10}(?:spec|planPath)[*_"]{0,2}:[\s*_"'`]{0,10}([^\s"'`,*[]{1,300}\.\w{1,10})(?![\w/])/i;
const specLinkHeader = /^[\s>*_"-]{0,10}(?:spec|planPath)[*_"]{0,2}:/i;
const companionPath = /(?<![\w/.-])docs\/(?:superpowers|design)\/[\p{L}\p{N}_./-]{0,300}\.\w{1,10}/gu;

function decoded(target: string): string {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

/** Links, the linked spec, and paths among the specs, plans and mock-ups. Other paths may be files yet to be written. */
export function referencesIn({ path, lines }: PanelDocument): Reference[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const found = new Map<string, Reference>();
  for (const line of prose(lines)) {
    const links = [...line.replace(/`[^`]*`/g, '').matchAll(link)].map(([, angled, bare]) =>
      decoded(angled ?? bare ?? ''),
    );
    const mentions =
      links.length > 0 ? [] : [...(specHeader.exec(line)?.slice(1) ?? []), ...(line.match(companionPath) ?? [])];
    for (const target of [...links, ...mentions]) {
      const written = target.replace(/[#?].*/, '');
      if (written === '' || /^([a-z][a-z0-9+.-]*:|\/\/)/i.test(written)) continue;
      const candidates = [...new Set([folder + written, written].flatMap((place) => normalised(place) ?? []))];
      const isLinkedSpec = specLinkHeader.test(line) || found.get(written)?.isLinkedSpec === true;
      found.set(written, { written, candidates, isLinkedSpec });
    }
  }
  return [...found.values()];
}

export function inferMode(document: PanelDocument): PanelMode {
  const path = document.path.toLowerCase();
  if (/(^|\/)specs\//.test(path)) return 'spec';
  const isPlan =
    /(^|[^a-z])plans?([^a-z]|$)/.test(path) || referencesIn(document).some(({ isLinkedSpec }) => isLinkedSpec);
  return isPlan ? 'plan' : 'spec';
}

export function headingsIn({ lines }: Pick<PanelDocument, 'lines'>) {
  return prose(lines).flatMap((line, index) => {
    const [, marks, title = ''] = /^(#{1,6})\s(.*)/.exec(line) ?? [];
    return marks ? [{ level: marks.length, title: title.trim(), line: index + 1 }] : [];
  });
}

/** From each heading of that name up to the next one that is no deeper. */
export function sectionsNamed(document: PanelDocument, name: string): Lines[] {
  const headings = headingsIn(document);
  const wanted = name.replace(/^#+/, '').trim().toLowerCase();
  return headings
    .filter(({ title }) => title.toLowerCase() === wanted)
    .map(({ line, level }) => {
      const next = headings.find((heading) => heading.line > line && heading.level <= level);
      return { path: document.path, startLine: line, endLine: next ? next.line - 1 : document.lines.length };
    });
}

const builtInMarkers: Record<string, RegExp> = {
  authentication: /\b(?:authenticat|authn\b|o?auth\b)/i,
  authorization: /\b(?:authori[sz]|authz\b)/i,
  security: /\bsecurity\b/i,
  secrets: /\bsecrets?\b/i,
  payment: /\bpayments?\b/i,
  billing: /\bbilling\b/i,
  migration: /\bmigrat(?:e|ion|ing)/i,
  'data deletion': /\bdata deletion\b|\bdelet(?:e|es|ing|ion of) (?:\w+ ){0,2}data\b/i,
  'production infrastructure': /\bprod(?:uction)? infra/i,
};

const marksRisk = /safety[- ]critical|high[- ]risk/i;

/** The terms after "Safety-critical:", and the items of a list under such a line or heading. */
function projectMarkers({ text }: RuleFile): string[] {
  let listing = false;
  const terms = text.split(/\r?\n/).flatMap((line) => {
    const [label = '', ...rest] = line.split(':');
    if (marksRisk.test(label) && (rest.length > 0 || line.startsWith('#'))) {
      listing = !/[\p{L}\p{N}]/u.test(rest.join(''));
      return rest.join(':').split(/[,;]/);
    }
    const item = /^\s*[-*+] ([^:]*)/.exec(line)?.[1];
    if (item === undefined && line.trim() !== '') listing = false;
    return listing && item ? item.split(/[,;]/) : [];
  });
  return terms.map((term) => term.replace(/[*`"]/g, '').trim().replace(/\.$/, '')).filter(Boolean);
}

export function highRiskMarker(documents: readonly PanelDocument[], rules: readonly RuleFile[]): string | undefined {
  // A marker may be wrapped over two lines, or be part of a name such as billing_id.
  const plain = (text: string) => text.replace(/[\s_-]+/g, ' ').toLowerCase();
  const text = plain(documents.flatMap(({ lines }) => lines).join(' '));
  const builtIn = Object.keys(builtInMarkers).find((marker) => builtInMarkers[marker]?.test(text));
  return builtIn ?? rules.flatMap(projectMarkers).find((marker) => text.includes(plain(marker)));
}

/** The files of a change that adds them whole. */
export const documentsIn = ({ files }: Change): PanelDocument[] =>
  files
    .filter(({ excluded }) => !excluded)
    .map(({ path, hunks }) => ({
      path,
      lines: hunks.flatMap(({ lines }) => lines).flatMap((line) => (line.startsWith('+') ? line.slice(1) : [])),
    }));
