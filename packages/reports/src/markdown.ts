import { plural, type Review, type ReviewFinding } from '@tribunal/core';
import { clip, fitted, type Group, type Part } from './fitting.ts';
import { htmlText, markdownBlock, markdownCode, markdownParagraphs, markdownText } from './markdown-text.ts';
import { confirmedReproduction, reproduceCommand, transcriptOf } from './reproduction.ts';
import {
  blockingWord,
  checkSummaries,
  coverageSummary,
  detailsOf,
  findingUrl,
  gateLabel,
  isOutstanding,
  isProminent,
  nextStep,
  placeOf,
  ratingOf,
  remarksOf,
  seatsSummary,
  stateText,
  unreviewedFiles,
  usageSummary,
} from './wording.ts';

/** What is given room first, when not everything fits. */
const ranks = {
  gate: 0,
  firstUnreviewed: 1,
  claim: 2,
  decision: 3,
  unreviewed: 4,
  evidence: 5,
  lesserClaim: 6,
  background: 7,
  lesserEvidence: 8,
};

const whole = (text: string, rank: number): Part => [{ text, rank }];

/** Shows the beginning of some text if the whole has no room. */
const abridged = (text: string, show: (text: string) => string, rank: number, wholeRank = rank): Part => [
  { text: show(clip(text, 300)), rank },
  { text: show(text), rank: wholeRank },
];

const folded = (title: string, parts: readonly Part[], between = '\n\n'): Group => ({
  before: `<details>\n<summary>${htmlText(title)}</summary>`,
  parts,
  between,
  after: '</details>',
});

const linkTo = (text: string, url: string) => `[${text}](<${url.replace(/[\s<>\\]/g, encodeURIComponent)}>)`;

const pointerTo = ({ id, url }: Review) => (url ? linkTo(`review ${id}`, url) : `\`tribunal show ${id}\``);

const shortenedNotice = (review: Review) =>
  `**Shortened to fit:** some parts are cut or left out. For all of it, see ${pointerTo(review)}.`;

function headingOf(finding: ReviewFinding, review: Review): string {
  const state = finding.blocking ? blockingWord(review) : finding.state !== 'open' && stateText(finding);
  const [id, url] = [markdownCode(finding.id), findingUrl(finding, review)];
  const name = `${url ? linkTo(id, url) : id} **${markdownText(ratingOf(finding))}**`;
  return [name, markdownCode(placeOf(finding)), state].filter(Boolean).join(' · ');
}

const detailLines = (finding: ReviewFinding, review: Review) =>
  detailsOf(finding, review).map(([label, text]) => `- ${markdownText(label)}: ${markdownText(text)}`);

/** Its files, its command and the output, folded. */
function reproductionBlock(finding: ReviewFinding, review: Review): string | null {
  const reproduction = confirmedReproduction(finding);
  if (!reproduction) return null;
  return [
    '<details>\n<summary>Reproduction</summary>',
    ...reproduction.files.flatMap(({ path, content }) => [markdownCode(path), markdownBlock(content)]),
    markdownBlock(transcriptOf(reproduction)),
    `Run it in your checkout: ${markdownCode(reproduceCommand(finding, review))}`,
    '</details>',
  ].join('\n\n');
}

function findingPart(finding: ReviewFinding, review: Review, claimRank: number, evidenceRank: number): Part {
  const stated = (claim: string) => `${headingOf(finding, review)}  \n${markdownText(claim)}`.trimEnd();
  const quote = finding.anchored && finding.quote.trim() !== '' && markdownBlock(finding.quote);
  const blocks = [stated(finding.claim), quote, detailLines(finding, review).join('\n')];
  const [text, reproduction] = [blocks.filter(Boolean).join('\n\n'), reproductionBlock(finding, review)];
  return [
    { text: stated(clip(finding.claim, 300)), rank: claimRank },
    { text, rank: evidenceRank },
    ...(reproduction ? [{ text: `${text}\n\n${reproduction}`, rank: evidenceRank + 1 }] : []),
  ];
}

function gateGroup(review: Review): Group {
  const next = nextStep(review)?.replace(/tribunal .*/, '`$&`');
  return {
    before: `## Tribunal gate: ${gateLabel(review)}`,
    parts: [
      review.reason && abridged(review.reason, markdownText, ranks.gate, ranks.evidence),
      next && whole(`**Next:** ${next}`, ranks.gate),
      review.url && whole(linkTo('Open the review', review.url), ranks.gate),
    ].flatMap((part) => (part ? [part] : [])),
    required: true,
  };
}

function unreviewedGroup(review: Review): Group {
  const files = unreviewedFiles(review);
  return {
    before: `### Not reviewed: ${files.length} of ${plural(review.coverage.length, 'file')}`,
    parts: files.map(({ path, state, reason }, index) => {
      const named = `- ${markdownCode(path)} ${state}`;
      return [
        // Thousands of excluded files must not crowd out the findings.
        { text: named, rank: index < 100 ? ranks.firstUnreviewed : ranks.unreviewed },
        { text: reason ? `${named}: ${markdownText(reason)}` : named, rank: ranks.evidence },
      ];
    }),
    between: '\n',
    required: files.length > 0,
  };
}

function decisionsGroup({ decisions }: Review): Group {
  const parts = decisions.map(({ action, findings, by, at, reason }) => {
    const words = [`**${action}**`, ...findings.map(markdownCode), `by ${markdownText(by)} at ${markdownCode(at)}`];
    return abridged(reason, (text) => `- ${words.join(' ')}: ${markdownText(text)}`, ranks.decision, ranks.evidence);
  });
  return { before: '### Decisions', parts, between: '\n' };
}

function backgroundGroups(review: Review): Group[] {
  const { id, protocol, verdict, target, independence, rounds, usage } = review;
  const checks = checkSummaries(review);
  const failed = checks.filter(({ status }) => status !== 'passed').length;
  const bullet = (text: string) => whole(`- ${markdownText(text)}`, ranks.background);
  const seats = seatsSummary(review);
  return [
    ...review.sections.map(({ title, body, format }) => {
      const show = format === 'json' ? (text: string) => markdownBlock(text, 'json') : markdownParagraphs;
      return folded(clip(title, 200), [abridged(body, show, ranks.lesserClaim, ranks.background)]);
    }),
    folded(
      `Checks: ${checks.length - failed} of ${checks.length} passed`,
      checks.map(({ name, summary, output }) => {
        const result = `${markdownCode(name)} ${summary}`;
        return [
          { text: result, rank: ranks.lesserClaim },
          { text: output.trim() ? `${result}\n\n${markdownBlock(output)}` : result, rank: ranks.lesserEvidence },
        ];
      }),
    ),
    folded('Notes', remarksOf(review).map(bullet), '\n'),
    folded(
      `${verdict ? `Verdict: ${verdict}` : 'No verdict'} · ${coverageSummary(review)}`,
      [
        `Review \`${id}\`, ${protocol}, ${target.type} \`${target.digest.slice(0, 19)}\``,
        `Independence: ${independence.level}. ${independence.reason}`,
        ...(seats ? [`Seats: ${seats}`] : []),
        `Fix rounds: ${rounds.fix} of ${rounds.budget}. ${usageSummary(usage)}`,
      ].map(bullet),
      '\n',
    ),
  ];
}

/**
 * `maxLength` is in bytes of UTF-8. The gate and the count of unreviewed files survive any limit, and one too small
 * even for those is a RangeError.
 */
export function markdownReport(review: Review, { maxLength = Infinity } = {}): string {
  const leads = (finding: ReviewFinding) => isProminent(finding) && isOutstanding(finding);
  const prominent = review.findings.filter(leads);
  const lesser = review.findings.filter((finding) => !leads(finding));
  const groups: Group[] = [
    gateGroup(review),
    {
      before: `### ${plural(prominent.length, 'finding')}`,
      parts: prominent.map((finding) => findingPart(finding, review, ranks.claim, ranks.evidence)),
    },
    unreviewedGroup(review),
    decisionsGroup(review),
    folded(
      `${plural(lesser.length, prominent.length > 0 ? 'other finding' : 'finding')}, not blocking`,
      lesser.map((finding) => findingPart(finding, review, ranks.lesserClaim, ranks.lesserEvidence)),
    ),
    ...backgroundGroups(review),
  ];
  return fitted(groups, maxLength, shortenedNotice(review));
}

/** One inline comment. It fits either forge, with room to spare for a hidden marker. */
export function findingComment(finding: ReviewFinding, review: Review): string {
  const sources = finding.sources.map(markdownCode).join(', ');
  const reproduction = reproductionBlock(finding, review);
  const groups: Group[] = [
    {
      before: headingOf(finding, review),
      parts: [abridged(finding.claim, markdownText, ranks.claim)],
      required: true,
    },
    { parts: detailLines(finding, review).map((line) => whole(line, ranks.evidence)), between: '\n' },
    { parts: reproduction ? [whole(reproduction, ranks.background)] : [] },
    { parts: [whole(`From ${[sources, pointerTo(review)].filter(Boolean).join(' in ')}.`, ranks.claim)] },
  ];
  return fitted(groups, 60_000, shortenedNotice(review));
}
