import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { gfmFromMarkdown } from 'mdast-util-gfm';
import { gfm } from 'micromark-extension-gfm';
import { activeSnippets, reviewSaying } from '../../../test/support/reviews.ts';
import { findingComment, formats, inertLine, markdownReport, markdownText } from './index.ts';

const anyText = fc.array(fc.constantFrom(...activeSnippets), { maxLength: 8 }).map((pieces) => pieces.join(''));
const holds = (numRuns, check) => {
  for (const snippet of activeSnippets) check(snippet);
  fc.assert(fc.property(anyText, check), { seed: 7, numRuns });
};

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];
const nodesOf = (markdown) =>
  descendants(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })).slice(1);
const valuesOf = (nodes, ...types) => nodes.filter(({ type }) => types.includes(type)).map(({ value }) => value);

/** What the forges turn into links in rendered text, by their documentation. */
const reference = /@\w|[#!~%$&][\w"]|\b[A-Z]{2,}-\d|\[\w+:\w|\b[\da-f]{7,40}\b|:\w+:|:\/\/|www\.|\[\[/;
const ownTags = /^(<\/?code>|<\/details>|<details>\n<summary>[^<>\n]*<\/summary>)$/;
const harmless = ['paragraph', 'text', 'inlineCode', 'html', 'break', 'strong', 'heading', 'list', 'listItem', 'code'];

function expectInert(markdown) {
  const nodes = nodesOf(markdown);
  const html = valuesOf(nodes, 'html');
  const count = (tag) => html.filter((value) => value.startsWith(tag)).length;
  expect(nodes.map(({ type }) => type).filter((type) => !harmless.includes(type))).toEqual([]);
  expect(html.filter((value) => !ownTags.test(value))).toEqual([]);
  expect([count('<details'), count('<code')]).toEqual([count('</details'), count('</code')]);
  expect(nodes.filter(({ type, lang }) => type === 'code' && !['text', 'json'].includes(lang))).toEqual([]);
  expect(nodes.filter(({ checked }) => typeof checked === 'boolean')).toEqual([]);
  const summaries = html.map((value) => value.replace(/&(amp|lt|gt);/g, ' '));
  expect([...valuesOf(nodes, 'text'), ...summaries].join('\n')).not.toMatch(reference);
  expect(markdown).not.toMatch(/^\s*\/|<!--|\r/m);
  return nodes;
}

function expectQuietInLog(output) {
  expect(output).not.toMatch(/(?![\t\n])[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/u);
  expect(output).not.toMatch(/^\s*::|##(vso)?\[/m);
}

test('the checks here do catch text that is left as it is', () => {
  for (const text of ['@team', '#12', '![a](b)', '<img src=x>', '/merge', 'www.example.com', '```suggestion', '> a']) {
    expect(() => expectInert(text)).toThrow();
  }
  for (const text of ['\u001B[2J', ' ::error::a', 'a ##[error]']) expect(() => expectQuietInLog(text)).toThrow();
});

test('markdownText is one paragraph that does nothing, and loses no character', () => {
  const visible = (text) => text.replace(/[\u200B`\s]/g, '');
  holds(500, (text) => {
    const nodes = expectInert(markdownText(text));
    expect(nodes.filter(({ type }) => !['text', 'inlineCode', 'html'].includes(type)).length).toBeLessThan(2);
    expect(nodes[0]?.type ?? 'paragraph').toBe('paragraph');
    expect(visible(valuesOf(nodes, 'text', 'inlineCode').join(''))).toBe(visible(inertLine(text)));
  });
});

test('markdownText stays inside a table cell', () => {
  holds(100, (text) => {
    const nodes = nodesOf(`| a |\n|---|\n| ${markdownText(text)} end |`);
    expect(valuesOf(nodes, 'text').at(-1)).toMatch(/end$/);
  });
});

test('ordinary prose and code spans are left readable', () => {
  expect(markdownText('Calling `total(items)` with no items, as in cart.js:12, gives -1.')).toBe(
    'Calling `total(items)` with no items, as in cart.js:12, gives -1.',
  );
});

test('a Markdown report and an inline comment keep their shape, whatever any field says', () => {
  holds(30, (text) => {
    const review = reviewSaying(text);
    const headings = expectInert(markdownReport(review)).filter(({ type }) => type === 'heading');
    expect(headings.map(({ children }) => children[0].value)).toEqual([
      'Tribunal gate: waiting',
      '1 finding',
      'Not reviewed: 2 of 2 files',
      'Decisions',
    ]);
    expectInert(findingComment(review.findings[1], review));
  });
});

test('a shortened report is as inert as a whole one, and within its limit', () => {
  const check = (text, maxLength) => {
    const markdown = markdownReport(reviewSaying(text.repeat(12)), { maxLength });
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxLength);
    expect(markdown).toMatch(/^## Tribunal gate: waiting\n[\s\S]*### Not reviewed: 2 of 2 files/);
    expectInert(markdown);
  };
  fc.assert(fc.property(anyText, fc.integer({ min: 250, max: 6_000 }), check), { seed: 7, numRuns: 50 });
});

test('the Markdown inside rdjson and SARIF is inert, and so are the links of plain SARIF', () => {
  holds(30, (text) => {
    const review = reviewSaying(text);
    expectInert(JSON.parse(formats.rdjson.render(review)).diagnostics[0].message);
    const { message } = JSON.parse(formats.sarif.render(review)).runs[0].results[0];
    expectInert(message.markdown.replace(/([{}])\1/g, '$1'));
    expect(message.text.replace(/\\.|\{\{|\}\}/g, '')).not.toMatch(/[[\]{}]|@\w|<\w|:\/\//);
  });
});

test('no format can command a terminal or a CI runner, and JSON still says the same', () => {
  holds(30, (text) => {
    const review = reviewSaying(text);
    const { github, ...others } = formats;
    for (const { render } of Object.values(others)) expectQuietInLog(render(review, { patch: text }));
    expect(JSON.parse(formats.json.render(review))).toEqual(review);

    const lines = github.render(review).split('\n').slice(0, -1);
    expect(lines).toHaveLength(4);
    for (const line of lines) {
      expect(line).toMatch(/^::(error|warning|notice) file=[^:,]*(,line=3,endLine=4)?,title=[^:,]*::/);
      expect(line).not.toMatch(/%(?!25|0A|3A|2C)/);
      expectQuietInLog(line.slice(2));
    }
  });
});

test.each([' ', '`', ':', 'a', '0', '\n', ':a', '` ', '[', '\n '])(
  'a long run of %j is not worked through quadratically',
  (unit) => {
    const started = process.cpuUsage();
    const review = reviewSaying('x');
    review.findings[0].claim = review.findings[0].quote = review.sections[0].body = `x${unit.repeat(300_000)}x`;
    expect(Buffer.byteLength(markdownReport(review, { maxLength: 65_535 }))).toBeLessThan(65_536);
    expect(formats.text.render(review)).toContain('Gate: waiting');
    // Processor time, which a busy machine does not stretch. Quadratic work on this much takes minutes.
    expect(process.cpuUsage(started).user / 1e6).toBeLessThan(15);
  },
);
