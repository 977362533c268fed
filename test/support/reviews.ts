// Reviews as the API shows them, made by hand for the tests of reports.
import { findingFrom } from '../../packages/core/src/findings/finding.ts';
import { observation } from './ledgers.ts';

const said = {
  path: 'src/cart.js',
  startLine: 3,
  endLine: 4,
  code: 'digest-of-the-quote',
  claim: 'The total can be negative.',
  quote: 'return sum - coupon;',
  evidence: ['A coupon of 20 on a cart of 5 gives -15.'],
};

export const sampleFinding = (fields = {}) => ({
  ...findingFrom([observation('A-001', said), observation('B-001', said)], {
    id: 'C-001',
    class: 'CONFIRMED',
    raisedInRound: 0,
  }),
  state: 'open',
  blocking: true,
  ...fields,
});

export const sampleFile = (path, state = 'reviewed', reason = null) => ({ path, state, reason, digest: `of-${path}` });

const usage = { inputTokens: 9, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 3, calls: 2, costUsd: null };

export const sampleReview = (fields = {}) => ({
  id: 'rv-0123456789abcdef',
  project: 'team/shop',
  protocol: 'consensus',
  title: 'Add coupons',
  description: '',
  status: 'done',
  verdict: 'APPROVED',
  gate: 'pass',
  reason: 'Nothing severe is open.',
  waitingOn: null,
  expired: false,
  overridden: false,
  advisoryGate: null,
  supersededBy: null,
  url: null,
  target: { type: 'snapshot', digest: `sha256:${'ab'.repeat(32)}`, files: 1 },
  independence: { level: 'full', reason: 'Two vendors.' },
  seats: [{ id: 'A', model: 'first' }],
  answers: [],
  rounds: { fix: 0, budget: 0, cap: 5 },
  coverage: [sampleFile('src/cart.js')],
  findings: [],
  fixes: [],
  hasPatch: false,
  checks: [],
  sections: [],
  failures: [],
  notes: [],
  memories: [],
  decisions: [],
  usage: { ...usage, seats: [{ seat: 'A' }] },
  ...fields,
});

const waiting = {
  status: 'waiting',
  verdict: 'ESCALATED',
  gate: 'waiting',
  waitingOn: 'author',
  reason: 'One is open.',
};
const unread = {
  verdict: 'INCOMPLETE',
  reason: 'B failed.',
  coverage: [sampleFile('src/cart.js', 'failed', 'B failed.')],
};
const patched = { state: 'resolved', blocking: false, resolution: 'RESOLVED', fixedInRound: 1 };

/** One review in each state that a report must tell apart. */
export const sampleReviews = {
  clean: sampleReview(),
  waiting: sampleReview({ ...waiting, findings: [sampleFinding()] }),
  approved: sampleReview({ verdict: 'ESCALATED', reason: 'Approved by ops: Known.', findings: [sampleFinding()] }),
  'fix-ready': sampleReview({ gate: 'fix-ready', hasPatch: true, findings: [sampleFinding(patched)] }),
  'failed with no finding': sampleReview({ gate: 'fail', verdict: 'REFUTED' }),
  incomplete: sampleReview({ ...unread, gate: 'incomplete' }),
  'incomplete with every file read': sampleReview({ verdict: 'INCOMPLETE', gate: 'incomplete' }),
  cancelled: sampleReview({ status: 'cancelled', verdict: null, gate: 'incomplete' }),
  running: sampleReview({ status: 'running', verdict: null, gate: null, reason: null, coverage: [] }),
  overridden: sampleReview({ ...unread, overridden: true }),
  'advisory and incomplete': sampleReview({ ...unread, advisoryGate: 'incomplete' }),
  'all excluded': sampleReview({
    verdict: null,
    coverage: [sampleFile('yarn.lock', 'excluded', 'Ignored by policy.')],
  }),
};

/** A review with `text` in every place that a target, a model or a person can write to. */
export function reviewSaying(text) {
  const finding = (fields) =>
    sampleFinding({
      ...Object.fromEntries(['path', 'claim', 'quote', 'category', 'label', 'suggestion'].map((key) => [key, text])),
      evidence: [text],
      observations: [{ id: 'B-001', claim: `${text}.` }],
      clearances: [{ id: 'K-001', claim: text }],
      verification: { result: 'UPHELD', evidence: [text] },
      proof: { status: 'proved', detail: text },
      reproduction: {
        ...{ status: 'reproduced', reason: text, command: text, output: text, onBase: 'fails' },
        ...{ files: [{ path: text, content: text }], latest: { result: 'fails', output: text } },
      },
      challenge: {
        by: text,
        argument: text,
        state: 'upheld',
        reason: text,
        answers: [{ seat: 'A', model: text, result: 'UPHELD', evidence: [text] }],
      },
      resolutionNote: text,
      dismissal: { by: text, reason: text },
      ...fields,
    });
  return sampleReview({
    ...waiting,
    title: text,
    reason: text,
    independence: { level: 'full', reason: text },
    seats: [{ id: 'A', model: text }],
    coverage: [sampleFile(text, 'failed', text), sampleFile(text, 'excluded', text)],
    findings: [finding({}), finding({ id: 'X-001', class: 'CONTRADICTION', blocking: false, side: 'old' })],
    fixes: [{ round: 1, workUnits: [{ findingId: 'C-001', summary: text }], refused: [] }],
    checks: [{ name: text, round: 0, status: 'failed', output: text }],
    sections: ['text', 'json'].map((format) => ({ title: text, body: text, format })),
    notes: [text],
    decisions: [{ action: 'appeal', findings: [], by: text, at: '2026-01-01T00:00:00.000Z', reason: text }],
  });
}

/** What means something to Markdown, a forge, a CI runner or a terminal. */
export const activeSnippets = [
  ...['@team', '@team/all', '#12', 'team/shop#3', '!4', '~bug', '~"a b"', '%v1', '$5', '&6', 'GH-7', 'JIRA-8'],
  ...[
    '[issue:9]',
    '0123abc4',
    ':tada:',
    '&#64;team',
    '&lt;',
    'a@example.com',
    'https://example.com/a',
    'www.example.com',
  ],
  ...[
    '![a](https://example.com/a.png)',
    '[a](b)',
    '[a]: b',
    '[^1]',
    '[[_TOC_]]',
    '[[/a.png]]',
    '<https://example.com>',
    '{+ a +}',
    '{0}',
  ],
  ...[
    '<img src=x>',
    '</details>',
    '</summary>',
    '</code>',
    '<!-- tribunal:summary -->',
    '<!--',
    '<script>',
    '$a$',
    '$$',
  ],
  ...[
    '/merge',
    '\n/approve',
    '\r/close',
    '/\rmerge',
    '```',
    '````',
    '```suggestion',
    '~~~',
    '`',
    '`a`',
    '``',
    '\\',
    '|',
  ],
  ...[
    '# ',
    '- ',
    '+ ',
    '* ',
    '1. ',
    '> ',
    '>>>',
    '---',
    '===',
    '- [x] ',
    '**',
    '_',
    '~~',
    '| a |\n|---|',
    '    ',
    '\t',
  ],
  ...['::error::a', '\n::stop-commands::a', ' ::add-mask::', '##[error]', '##vso[task]', '%0A', '%', ',', ':'],
  ...['\u001B[2J', '\u001B]8;;a\u0007', '\u009B', '\u202E', '\u2028', '\u0085', '\0', '\uD83D', '\u{1F600}'],
  ...['\n', '\n\n', '\r\n', '\r', ' ', 'word', 'é'],
];
