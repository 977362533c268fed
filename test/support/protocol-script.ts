// What the stand-in seats say in the protocols other than consensus. They react to the markers of script.ts:
// the severity is put into the protocol's own words, and only-A names seats by their letters.
import { markedFindings } from './script.ts';

const read = ({ files }) => ({ inspected: files.map(({ path }) => path) });
const marked = ({ files, seat }, reword) =>
  markedFindings(files, seat).map((found) => ({ ...found, ...reword(found) }));

const inDebate = { CRITICAL: 'critical', HIGH: 'major', MEDIUM: 'minor', LOW: 'nitpick' };
const onPanel = { HIGH: 'BLOCKER', MEDIUM: 'WARNING', LOW: 'OBS' };
const asComment = { CRITICAL: 'issue', HIGH: 'issue', MEDIUM: 'suggestion', LOW: 'nitpick', INFO: 'praise' };

export const claimIds = (prompt) => [...prompt.matchAll(/^(K-\d+) CLAIM/gm)].map(([, id]) => id);

/** A handler that changes every result of the usual reply. */
export const each = (change) => (call, usual) => ({
  ...usual,
  results: usual.results.map((result) => ({
    ...result,
    ...(typeof change === 'function' ? change(call, result) : change),
  })),
});

export const outcomeOf = ({ verdict, gate, waitingOn }) => [verdict, gate, waitingOn].filter(Boolean).join(' ');
export const sectionOf = ({ sections }, title) => sections.find((section) => section.title === title)?.body;

export const protocolScript = {
  lens: (call) => ({
    summary: `Summary of seat ${call.seat}.`,
    claims: [{ claim: `A claim that ${call.seat} noticed.`, assessment: 'ASSERTED' }],
    findings: marked(call, () => ({ repro: 'Call it twice.' })),
    alternative: 'Do nothing.',
    comparison: false,
    ...read(call),
  }),
  'lens-verify': ({ entries, prompt }) => ({
    results: [...entries.map(({ id }) => id), ...claimIds(prompt)].map((id) => ({
      id,
      result: 'UPHELD',
      evidence: ['It is there.'],
    })),
  }),
  judge: () => ({ verdict: 'CONFIRMED', headline: 'Ship it.', mustFix: [], report: 'It stands.' }),

  'gate-review': (call) => ({
    comments: marked(call, ({ severity }) => ({ label: asComment[severity] })),
    questions: [],
    ...read(call),
  }),

  'debate-review': (call) => ({
    findings: call.prompt.includes('kind="unresolved findings"')
      ? []
      : marked(call, ({ severity }) => ({
          severity: inDebate[severity],
          category: 'bug',
          suggestion: 'Remove the marker.',
        })),
    ...read(call),
  }),
  'cross-review': ({ entries }) => ({
    results: entries.map(({ id, severity }) => ({
      id,
      stance: 'AGREE',
      severity: inDebate[severity],
      evidence: ['Seen.'],
    })),
  }),
  synthesis: ({ entries }) => ({
    results: entries.map(({ id, severity, name }) => ({
      id,
      ruling: 'STANDS',
      severity: inDebate[severity],
      sameAs: entries.find((other) => other.name === name && other.id !== id)?.id ?? null,
      evidence: ['Weighed.'],
    })),
  }),

  'panel-review': (call) => ({
    findings: marked(call, ({ severity }) => ({ severity: onPanel[severity], kind: 'defect' })),
    ...read(call),
  }),
  juror: ({ entries }) => ({
    results: entries.map(({ id, severity }) => ({ id, ruling: severity, evidence: ['As raised.'] })),
    findings: [],
  }),
};
