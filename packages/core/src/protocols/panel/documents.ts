// What the panel learns from a document's own text, before any seat reads it.

import type { PanelMode } from '../../api/request.ts';
import type { Change, Hunk } from '../../review/change.ts';

export interface PanelDocument {
  path: string;
  lines: string[];
}

export const documentFolders: Record<PanelMode, string> = {
  spec: 'docs/superpowers/specs',
  plan: 'docs/superpowers/plans',
};
export const mockupFolder = 'docs/design';
export const mostMockups = 300;
/** The first that exists is used. */
export const panelRuleFiles = ['project-rules.md', 'CLAUDE.md', 'AGENTS.md'];

/** Only such a file is sent to a model because a document links it. Otherwise a "Spec:" line could name a secret. */
export const isDocumentPath = (path: string): boolean => /\.(?:md|mdx|markdown|txt|rst|adoc)$/i.test(path);

/** Blanks fenced code, where a path is an example and a "#" is no heading. */
export function prose(lines: readonly string[]): string[] {
  let fence = '';
  return lines.map((line) => {
    const mark = /^\s*(`{3,}(?=[^`]*$)|~{3,})/.exec(line)?.[1] ?? '';
    const inside = fence !== '' || mark !== '';
    if (fence === '') fence = mark;
    else if (mark.startsWith(fence)) fence = '';
    return inside ? '' : line;
  });
}

export const withoutCodeSpans = (line: string): string => line.replace(/`[^`]*`/g, '');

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
const specLabel = /^[\s>*_"-]{0,10}(?:spec|planPath)[*_"]{0,2}:[\s*_"'`]{0,10}/i;
const leadingPath = /^[^\s"'`,*[]{1,300}\.\w{1,10}(?![\w/])/;
const companionPath = /(?<![\w/.-])docs\/(?:superpowers|design)\/[\p{L}\p{N}_./-]{0,300}\.\w{1,10}/gu;

function decoded(target: string): string {
  try {
    return decodeURI(target);
  } catch {
    return target;
  }
}

/** Links, the linked spec, and paths among the specs, plans and mock-ups. Other paths may be files yet to be written. */
function targetsOn(line: string): string[] {
  const links = [...withoutCodeSpans(line).matchAll(link)].map(([, angled, bare]) => decoded(angled ?? bare ?? ''));
  const unlinked = line.replace(/\[[^[\]]*\]\([^()]*\)/g, '');
  const spec = specLabel.test(unlinked) ? leadingPath.exec(unlinked.replace(specLabel, '')) : null;
  return [...links, ...(spec ?? []), ...(unlinked.match(companionPath) ?? [])]
    .map((target) => target.replace(/[#?].*/, ''))
    .filter((target) => target !== '' && !/^([a-z][a-z0-9+.-]*:|\/\/)/i.test(target));
}

export function referencesIn({ path, lines }: PanelDocument): Reference[] {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const found = new Map<string, Reference>();
  for (const line of prose(lines)) {
    for (const written of targetsOn(line)) {
      const candidates = [...new Set([folder + written, written].flatMap((place) => normalised(place) ?? []))];
      const isLinkedSpec =
        (specLabel.test(line) && isDocumentPath(written)) || found.get(written)?.isLinkedSpec === true;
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

export function headingsIn({ lines }: PanelDocument) {
  return prose(lines).flatMap((line, index) => {
    const [, marks, title = ''] = /^ {0,3}(#{1,6})\s(.*)/.exec(line) ?? [];
    return marks ? [{ level: marks.length, title: title.trim().replace(/\s#+$/, '').trim(), line: index + 1 }] : [];
  });
}

/** In a new file, lines that were left out as data are blank, so that the others keep their numbers. */
function addedLines(hunks: readonly Hunk[], isNew: boolean): string[] {
  const added: string[] = [];
  for (const { newStart, lines } of hunks) {
    while (isNew && added.length < newStart - 1) added.push('');
    for (const line of lines) if (line.startsWith('+')) added.push(line.slice(1));
  }
  return added;
}

/** The files of a change that adds them whole. */
export const documentsIn = ({ files }: Change): PanelDocument[] =>
  files
    .filter(({ excluded }) => !excluded)
    .map(({ path, status, hunks }) => ({ path, lines: addedLines(hunks, status === 'added') }));
