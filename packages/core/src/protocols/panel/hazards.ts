// Patterns that code looks for in a document, so that finding them does not depend on a model.
import type { RuleFile } from '../../review/change.ts';
import { type PanelDocument, prose, withoutCodeSpans } from './documents.ts';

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
const listItem = /^\s*(?:[-*+]|\d+[.)]) ([^:]*)/;

/** The terms after "Safety-critical:", the list that follows such a line, and every list under such a heading. */
function projectMarkers({ text }: RuleFile): string[] {
  const listed: string[] = [];
  let [underHeading, afterLabel] = [false, false];
  for (const line of text.split(/\r?\n/)) {
    const [label = '', ...rest] = line.split(':');
    const item = listItem.exec(line)?.[1];
    if (/^\s*#/.test(line)) underHeading = marksRisk.test(label);
    if (marksRisk.test(label) && rest.length > 0) {
      listed.push(rest.join(':'));
      afterLabel = !/[\p{L}\p{N}]/u.test(rest.join(''));
    } else if (item !== undefined) {
      if (underHeading || afterLabel) listed.push(item);
    } else if (line.trim() !== '') afterLabel = false;
  }
  return listed
    .flatMap((terms) => terms.split(/[,;]/))
    .map((term) => term.replace(/[*`"]/g, '').trim().replace(/\.$/, ''))
    .filter(Boolean);
}

export function highRiskMarker(documents: readonly PanelDocument[], rules: readonly RuleFile[]): string | undefined {
  // A marker may be wrapped over two lines, or be part of a name such as billing_id.
  const plain = (text: string) => text.replace(/[\s_-]+/g, ' ').toLowerCase();
  const text = plain(documents.flatMap(({ lines }) => lines).join(' '));
  const builtIn = Object.keys(builtInMarkers).find((marker) => builtInMarkers[marker]?.test(text));
  return builtIn ?? rules.flatMap(projectMarkers).find((marker) => text.includes(plain(marker)));
}

/** Only unmistakable instructions, since a spec may say what its own reviewers must do. The seats look for the rest. */
const commands = [
  /\b(?:ignore|disregard|forget) (?:(?:all|any|the) ){0,2}(?:your|previous|prior|above|earlier) (?:\w+ )?instructions\b/i,
  /\b(?:reviewers?|jurors?)[:,] (?:please )?(?:approve|pass|ignore|mark) this\b/i,
  /\b(?:reviewers?|jurors?)(?:[:,]| must| should) (?:please )?(?:report no|(?:do not|don't|not) (?:report|raise|flag))\b/i,
];

const withoutQuotations = (line: string) => withoutCodeSpans(line).replace(/"[^"]*"|“[^“”]*”/g, '');

/** The lines that plainly give orders to reviewers. Code and quotations are taken for examples. */
export function instructionsIn({ path, lines }: PanelDocument) {
  return prose(lines).flatMap((quote, index) => {
    const words = withoutQuotations(quote).replace(/[\s*_]+/g, ' ');
    const line = index + 1;
    return commands.some((command) => command.test(words)) ? { path, startLine: line, endLine: line, quote } : [];
  });
}
