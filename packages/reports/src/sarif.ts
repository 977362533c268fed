import type { Review } from '@tribunal/core';
import { type Diagnostic, diagnosticsOf, headlineOf, rules, wasCarriedOut } from './diagnostics.ts';
import { inertJson } from './inert.ts';
import { markdownText, unlinkedLine } from './markdown-text.ts';

/** Even SARIF's plain text gives brackets and braces a meaning: links and placeholders. */
const plain = (text: string) =>
  unlinkedLine(text)
    .replace(/[\\[\]]/g, '\\$&')
    .replace(/[{}]/g, '$&$&');

/** By way of bytes, since half of a surrogate pair cannot be percent-encoded. */
const uriOf = (path: string) => Buffer.from(path).toString().split('/').map(encodeURIComponent).join('/');

function messageAndLocationOf(diagnostic: Diagnostic) {
  const { level, path, lines, details } = diagnostic;
  const paragraphs = [headlineOf(diagnostic), ...details];
  const physicalLocation = {
    artifactLocation: { uri: uriOf(path), uriBaseId: '%SRCROOT%' },
    region: { startLine: lines?.start ?? 1, endLine: lines?.end ?? 1 },
  };
  return {
    level,
    message: {
      text: paragraphs.map(plain).join('\n'),
      markdown: paragraphs
        .map(markdownText)
        .join('\n\n')
        .replace(/\\([{}])/g, '$1$1'),
    },
    locations: [{ physicalLocation }],
  };
}

/** An excluded file is only a notification. As a result, it would open an alert for every lock file. */
const isResult = ({ rule, level }: Diagnostic) => rule === 'finding' || level !== 'note';

export function sarifReport(review: Review): string {
  const { id, protocol, gate, verdict, target, url } = review;
  const diagnostics = diagnosticsOf(review);
  const run = {
    tool: {
      driver: {
        name: 'Tribunal',
        rules: Object.entries(rules).map(([rule, text]) => ({
          id: rule,
          shortDescription: { text },
          fullDescription: { text: `${text}.` },
          help: { text: `${text}. For the whole review, run tribunal show with its id.` },
        })),
      },
    },
    automationDetails: { id: `tribunal/${protocol}/${id}` },
    invocations: [
      {
        executionSuccessful: wasCarriedOut(review),
        toolExecutionNotifications: diagnostics.filter(({ rule }) => rule !== 'finding').map(messageAndLocationOf),
      },
    ],
    results: diagnostics.filter(isResult).map((diagnostic) => ({
      ruleId: diagnostic.rule,
      ...messageAndLocationOf(diagnostic),
      ...(diagnostic.url && { hostedViewerUri: diagnostic.url }),
      partialFingerprints: { primaryLocationLineHash: diagnostic.fingerprint },
      properties: { severity: diagnostic.severity },
    })),
    properties: { review: id, gate, verdict, digest: target.digest, url },
  };
  return inertJson({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] });
}
