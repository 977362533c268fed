import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { fieldTable } from '../scripts/reference/fields.ts';
import { referencePages } from '../scripts/reference/pages.ts';

const root = fileURLToPath(new URL('..', import.meta.url));
const read = (path) => readFileSync(join(root, path), 'utf8');
const prose = (markdown) => markdown.replace(/^```[\s\S]*?^```/gm, '');

const manual = readdirSync(join(root, 'docs'), { recursive: true })
  .filter((name) => name.endsWith('.md'))
  .map((name) => `docs/${name}`);

/** As GitHub derives them from headings. */
const anchorsOf = (markdown) =>
  [...prose(markdown).matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page, markdown) =>
  [
    ...prose(markdown)
      .replace(/`[^`\n]*`/g, '')
      .matchAll(/\]\((?!\w+:)([^)#\s]*)(?:#([^)\s]*))?\)/g),
  ].map(([link, path, anchor]) => ({
    link: link.slice(2, -1),
    target: path ? join(dirname(page), path) : page,
    anchor,
  }));

const brokenLinks = (page, markdown = read(page)) =>
  linksOf(page, markdown)
    .filter(
      ({ target, anchor }) => !existsSync(join(root, target)) || (anchor && !anchorsOf(read(target)).includes(anchor)),
    )
    .map(({ link }) => link);

test.each(Object.keys(referencePages))('%s is current; if not, run: npm run docs', async (path) => {
  expect(read(path)).toBe(await referencePages[path]());
});

test('a field without a description stops the reference', () => {
  const schema = { properties: { outer: { description: 'Outer', properties: { inner: { type: 'string' } } } } };
  expect(() => fieldTable(schema)).toThrow('outer.inner has no description');
});

test.each(['README.md', 'CHANGELOG.md', 'examples/README.md', ...manual])(
  'every link of %s leads somewhere',
  (page) => {
    expect(brokenLinks(page)).toEqual([]);
  },
);

test('a missing file and a missing heading are both broken links', () => {
  const markdown = '[a](gone.md) [b](ci.md#gone) [c](ci.md#exit-codes) [d](#gone) [e](https://example.com/gone.md)';
  expect(brokenLinks('docs/ci.md', markdown)).toEqual(['gone.md', 'ci.md#gone', '#gone']);
});

test('the index lists every page', () => {
  const listed = linksOf('docs/README.md', read('docs/README.md')).map(({ target }) => target);
  expect(manual.filter((page) => page !== 'docs/README.md' && !listed.includes(page))).toEqual([]);
});
