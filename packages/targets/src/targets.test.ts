import { describe, expect, test } from '@jest/globals';
import { Config, defaultPolicy } from '@tribunal/core';
import fc from 'fast-check';
import { repository } from '../../../test/support/files.ts';
import { anchoredLines, anchorQuote, locationsOf, relocate } from './anchors.ts';
import { chunksOf, halveChunk } from './chunks.ts';
import { applyWorkUnits } from './edits.ts';
import { freeze } from './freeze.ts';
import { emptyTree } from './git/objects.ts';
import { Snapshots } from './git/snapshots.ts';
import { diffLines } from './line-diff.ts';
import { patchBetween } from './patch.ts';
import { rowsOf } from './rendering.ts';
import { parseUnifiedDiff } from './unified-diff.ts';

fc.configureGlobal({ seed: 20_261_225, numRuns: 100 });

const { limits } = Config.parse({});

function inMemory() {
  const held = new Map();
  const put = async (objects) => {
    for (const object of objects) held.set(object.id, object);
  };
  return new Snapshots({ project: 'test', get: async (ids) => ids.flatMap((id) => held.get(id) ?? []), put });
}
const filesOf = (contents, mode = '100644') =>
  Object.entries(contents).map(([path, content]) => ({ path, mode, body: Buffer.from(content) }));

describe('a saved diff', () => {
  const repo = repository({ 'a.js': 'one\n\ntwo\n-- a comment\n', 'dos.txt': 'one\r\ntwo\r\n' });
  repo.commit({ 'a.js': 'one\n\n2\n' }, 'First\n\n- a bullet\n+ and a plus');
  const plain = `${repo.git('diff', 'main')}\n`;
  const shown = async (diff) => (await freeze(inMemory(), { type: 'diff', diff }, defaultPolicy, limits)).change.files;

  test.each([
    ['with CRLF', (diff) => diff.replaceAll('\n', '\r\n')],
    ['with a BOM', (diff) => `\uFEFF${diff}`],
    ['without its last newline', (diff) => diff.trimEnd()],
    ['with blank lines after it', (diff) => `${diff}\n\n`],
    ['with a line of spaces after it', (diff) => `${diff}   \n`],
    ['with its lines trimmed', (diff) => diff.replace(/ +$/gm, '')],
    ['as a mail', () => repo.git('format-patch', '--stdout', 'main')],
    ['as a trimmed mail with CRLF', () => repo.git('format-patch', '--stdout', 'main').replace(/ *\n/g, '\r\n')],
    ['as git show prints it', () => repo.git('show', '--stat', '--patch')],
    ['with no prefixes', () => repo.git('diff', '--no-prefix', 'main')],
    ['with mnemonic prefixes', () => repo.git('-c', 'diff.mnemonicPrefix=true', 'diff', 'main')],
    ['with colour', () => repo.git('diff', '--color', 'main')],
  ])('%s gives what the clean one gives', async (_, save) => {
    expect(await shown(save(plain))).toEqual(await shown(plain));
  });

  test('with several commits shows every hunk of each, and keeps the CRs that belong to a file', async () => {
    repo.commit({ 'a.js': 'one\n\n2\nthree\n', 'dos.txt': 'one\r\n2\r\n' });
    const mails = repo.git('format-patch', '--stdout', 'main');
    const [file] = await shown(mails);
    expect(rowsOf(file).filter((row) => /^\d*[-+]/.test(row))).toEqual(['-|two', '-|-- a comment', '3+|2', '4+|three']);
    expect(parseUnifiedDiff(mails).edits.at(-1).hunks[0].lines).toContain('+2\r');
  });

  const header = '--- a/a.js\n+++ b/a.js\n';
  const svnBinary = (path) => `Index: ${path}\n${'='.repeat(67)}\nCannot display: file marked as a binary type.\n`;
  const moved = (how, from, to) =>
    `diff --git a/${from} b/${to}\nsimilarity index 100%\n${how} from ${from}\n${how} to ${to}\n`;
  test.each([
    ['a hunk that stops short', `${header}@@ -1,3 +1,3 @@\n one\n-two\n`, /line 3/],
    ['a hunk with more lines than it declares', `${header}@@ -1 +1 @@\n-a\n+b\n+hidden\n`, /line 3/],
    ['lines after a gap, outside any hunk', `${header}@@ -1 +1 @@\n-a\n+b\n\n+hidden\n`, /line 7/],
    ['lines after a signature mark, outside any hunk', `${header}@@ -1 +1 @@\n-a\n+b\n-- \n+hidden\n`, /line 7/],
    ['a file header with no hunk header', `${header}+hidden\n`, /line 3/],
    ['lines that end in CR alone', plain.replaceAll('\n', '\r'), /line 1.*CR alone/],
    ['a summarised submodule', `${plain}Submodule lib 1111111..2222222:\n  > Bump\n`, /--submodule=short/],
    ['a broken hunk header', `${header}@@ -x +1 @@\n+b\n`, /line 3/],
    ['a hunk with no file', '@@ -1 +1 @@\n-a\n+b\n', /line 1/],
    ['a combined diff', 'diff --cc a.js\n--- a/a.js\n+++ b/a.js\n@@@ -1 -1 +1 @@@\n', /line 4.*combined/],
    [
      'source that it calls binary',
      'diff --git a/a.js b/a.js\nBinary files a/a.js and b/a.js differ\n',
      /git diff --text/,
    ],
    ['a path outside the tree', '--- a/../x\n+++ b/../x\n@@ -1 +1 @@\n-a\n+b\n', /not a path inside/],
    ['source that svn calls binary', `${plain}${svnBinary('b.js')}`, /"b.js"/],
    ['source that hg calls binary', `${plain}diff -r 1a2b b.js\nBinary file b.js has changed\n`, /"b.js"/],
    ['a file that it only says differs', `${plain}Files a/b.js and b/b.js differ\n`, /line 11/],
    ['a link that it only says differs', `${plain}Symbolic links a/l and b/l differ\n`, /line 11/],
    ['a folder in place of a file', `${plain}File a/b is a directory while file b/b is a regular file\n`, /line 11/],
    ['its end cut off after a header', `${plain}diff --git a/b.js b/b.js\nindex 1111111..2222222 100644\n`, /"b.js"/],
    ['a binary file renamed to source', moved('rename', 'a.png', 'a.js'), /--no-renames/],
    ['an ignored file copied to source', moved('copy', 'yarn.lock', 'a.js'), /--no-renames/],
  ])('with %s is refused', async (_, diff, message) => {
    await expect(shown(diff)).rejects.toThrow(message);
  });

  test.each([
    ['diff -r', 'Binary files old/img/Q and A.png and new/img/Q and A.png differ\n'],
    ['diff -r on Windows', 'Binary files old/img/Q and A.png and new/img/Q and A.png differ\r\n'],
    ['hg', 'diff -r 1a2b img/Q and A.png\nBinary file img/Q and A.png has changed\n'],
    ['svn', svnBinary('img/Q and A.png')],
  ])('accounts for a binary file that %s only mentions', async (_, notice) => {
    expect(await shown(`${header}@@ -1 +1 @@\n-a\n+b\n${notice}`)).toMatchObject([
      { path: 'a.js', excluded: null },
      { path: 'img/Q and A.png', excluded: 'binary file' },
    ]);
  });

  test('notes a binary file that it names outside the tree', async () => {
    const diff = `${plain}Binary files /tmp/old/a.png and /tmp/new/a.png differ\n`;
    const { notes } = await freeze(inMemory(), { type: 'diff', diff }, defaultPolicy, limits);
    expect(notes).toEqual([expect.stringContaining('/tmp/new/a.png')]);
  });
});

describe('a change between revisions', () => {
  async function changeOf(before, after, links = {}) {
    const snapshots = inMemory();
    const stored = (files) => snapshots.write(emptyTree().id, [...filesOf(files), ...filesOf(links, '120000')]);
    const target = { type: 'snapshot', base: await stored(before), head: await stored(after) };
    return (await freeze(snapshots, target, defaultPolicy, limits)).change;
  }
  const utf16 = (text) => Buffer.from(`\uFEFF${text}`, 'utf16le');

  test('shows a file that was excluded as an executable, once it is renamed to source', async () => {
    const body = Buffer.concat([Buffer.from('cafebabe', 'hex'), Buffer.from('\nunseen();\n\0')]);
    const { files } = await changeOf({ tool: body }, { 'tool.sh': body });
    expect(rowsOf(files[0])).toContain('2+|unseen();');
  });

  test('says so where text is not UTF-8', async () => {
    const { files } = await changeOf({}, { 'a.txt': Buffer.from('café\n', 'latin1'), 'b.txt': 'café\n' });
    expect(files.map(({ remarks }) => remarks)).toEqual([[expect.stringContaining('not UTF-8')], []]);
  });

  test('has its rules and settings read as Windows saves them', async () => {
    const base = { 'REVIEW.md': utf16('Prüfe alles.'), '.tribunal.yml': utf16('ignore: [a.js]\r\n') };
    expect(await changeOf(base, { ...base, 'a.js': 'a\n' })).toMatchObject({
      rules: [{ text: 'Prüfe alles.' }],
      files: [{ excluded: expect.stringContaining('.tribunal.yml') }],
    });
  });

  test('is governed by the rules that a link leads to, once, and by none outside the tree', async () => {
    const base = { 'docs/rules.md': 'Be exact.' };
    const links = { 'api/AGENTS.md': '../docs/rules.md', 'api/CLAUDE.md': '../docs/rules.md', 'REVIEW.md': '../x' };
    const { rules } = await changeOf(base, { ...base, 'api/a.js': 'a\n' }, links);
    expect(rules).toEqual([{ path: 'api/AGENTS.md', text: 'Be exact.' }]);
  });
});

describe('anchors', () => {
  const before = 'guard(user);\nsave(a);\nlog();\nsave(a);\n';
  const after = 'save(a);\nlog();\nif (x) {\n    save(a);\n}\n';
  const sourceOf = (text) => ({
    path: 'a.js',
    blob: 'id',
    lines: text.split('\n'),
    changed: { status: 'modified', remarks: [], hunks: diffLines(before, text) },
  });
  const anchor = (quote, startLine) => anchorQuote(sourceOf(after), { quote, startLine, endLine: startLine });

  test.each([
    ['the occurrence nearest to the claimed line', 'save(a);', 5, { startLine: 4, endLine: 4, side: 'new' }],
    ['the other one', 'save(a);', 0, { startLine: 1, endLine: 1, side: 'new' }],
    ['lines that were re-indented', 'if (x) {\nsave(a);\n}', 99, { startLine: 3, endLine: 5 }],
    ['lines quoted with their margin', '3+|if (x) {\n4+|    save(a);', 1, { startLine: 3, endLine: 4 }],
    ['a removed line', '-guard(user);', 3, { startLine: 1, side: 'old', inDiff: true }],
    [
      'a removed line with the added one after it',
      '-|save(a);\n3+|if (x) {',
      1,
      { startLine: 3, endLine: 3, side: 'new' },
    ],
  ])('a quote finds %s', (_, quote, claimed, expected) => {
    expect(anchor(quote, claimed)).toMatchObject({ anchored: true, ...expected });
  });

  test.each(['', '  ', 'save(b);', 'log();\nsave(a);\nguard(user);', 'modified'])('%j is not found', (quote) => {
    expect(anchor(quote, 2)).toMatchObject({ anchored: false, startLine: 2 });
  });

  test('a file with no lines is quoted by its status', () => {
    const source = {
      path: '__init__.py',
      blob: null,
      lines: [],
      changed: { status: 'deleted', remarks: [], hunks: [] },
    };
    expect(anchorQuote(source, { quote: '(deleted)', startLine: 0, endLine: 0 }).anchored).toBe(true);
  });

  test('lines are found again after they move, and not after they change', () => {
    const found = anchor('if (x) {', 3);
    expect(relocate(sourceOf(`first();\n${after}`), found)).toMatchObject({ startLine: 4, endLine: 4 });
    expect(relocate(sourceOf(after.replace('(x)', '(y)')), found)).toBeNull();
  });

  test('their text finds the same places as their digest', () => {
    const lines = fc.array(fc.constantFrom('a();', 'b();', ' a();'), { minLength: 2, maxLength: 12 });
    fc.assert(
      fc.property(lines, lines, (first, second) => {
        const [then, now] = [first, second].map((rows) => sourceOf(`${rows.join('\n')}\n`));
        const found = anchorQuote(then, { quote: first.slice(0, 2).join('\n'), startLine: 1, endLine: 2 });
        expect(anchoredLines(then, found)).toEqual(first.slice(0, 2));
        expect(locationsOf(now, found, first.slice(0, 2))).toEqual(locationsOf(now, found));
      }),
    );
  });
});

test('chunks, however often they are halved, hold every row of every file exactly once', () => {
  const hunk = fc
    .array(fc.nat(3_000), { minLength: 1, maxLength: 20 })
    .map((sizes) => ({ oldStart: 1, newStart: 1, lines: sizes.map((size) => `+${'é'.repeat(size)}`) }));
  const file = fc.record({
    path: fc.uuid(),
    status: fc.constant('modified'),
    remarks: fc.constant([]),
    hunks: fc.array(hunk, { maxLength: 3 }),
  });
  fc.assert(
    fc.property(
      fc.array(file, { maxLength: 6 }),
      fc.integer({ min: 1_500, max: 50_000 }),
      fc.nat(3),
      (files, budget, halvings) => {
        let chunks = chunksOf(files, () => true, budget);
        for (let n = 0; n < halvings; n++) chunks = chunks.flatMap((chunk) => halveChunk(files, chunk) ?? [chunk]);
        for (const [index, changed] of files.entries()) {
          const segments = chunks.flat().filter((segment) => segment.file === index);
          expect(segments.length).toBeGreaterThan(0);
          expect(segments.flatMap(({ from, to }) => rowsOf(changed).slice(from, to))).toEqual(rowsOf(changed));
        }
      },
    ),
  );
});

test('a patch between any two revisions is one that git applies, and both have the ids that git gives them', async () => {
  const content = fc
    .array(fc.constantFrom('a\n', 'b\n', 'b\r\n', '\n', '-- c\n', 'é', '\0'), { maxLength: 14 })
    .map((pieces) => pieces.join(''));
  const files = fc.dictionary(fc.constantFrom('a', 'a.b/c', 'a b', 'a-b', 'd/é"\t'), content, {
    minKeys: 1,
    noNullPrototype: true,
  });
  const repo = repository();
  await fc.assert(
    fc.asyncProperty(files, files, async (before, edits) => {
      const snapshots = inMemory();
      const base = await snapshots.write(emptyTree().id, filesOf(before));
      const fixed = await snapshots.write(base, filesOf(edits));
      fc.pre(base !== fixed);
      repo.git('rm', '-rfq', '.');
      repo.write(before);
      repo.git('add', '--all');
      expect(repo.git('write-tree')).toBe(base);
      repo.apply(await patchBetween(snapshots, base, fixed, false));
      repo.git('add', '--all');
      expect(repo.git('write-tree')).toBe(fixed);
    }),
    { numRuns: 30 },
  );
});

test('a long file with many scattered edits is shown as those edits, not as replaced whole', () => {
  const lines = Array.from({ length: 60_000 }, (_, n) => `line(${n});\n`);
  const hunks = diffLines(lines.join(''), lines.map((line, n) => (n % 20 === 10 ? `edited(${n});\n` : line)).join(''));
  expect([hunks.length, hunks.flatMap((hunk) => hunk.lines).length]).toEqual([3_000, 3_000 * 8]);
  expect(hunks.at(-1)).toMatchObject({ oldStart: 59_988, newStart: 59_988 });
});

test('the hunks of any two long files turn the one into the other', () => {
  const lines = fc.array(fc.nat(3_000), { minLength: 500, maxLength: 900 }).map((numbers) => `${numbers.join('\n')}\n`);
  fc.assert(
    fc.property(lines, lines, lines, (first, shared, last) => {
      const [before, after] = [first + shared, shared + last];
      const patched = before.split('\n');
      for (const { oldStart, lines: rows } of diffLines(before, after).toReversed()) {
        const side = (other) => rows.filter((row) => row[0] !== other).map((row) => row.slice(1));
        expect(patched.splice(oldStart - 1, side('+').length, ...side('-'))).toEqual(side('+'));
      }
      expect(patched.join('\n')).toBe(after);
    }),
    { numRuns: 10 },
  );
});

describe('a fix', () => {
  async function tried(edit, findingPaths = ['src/app.js', '.github/workflows/ci.yml', 'link']) {
    const snapshots = inMemory();
    const files = filesOf({
      'src/app.js': 'a();\nb();\nb();\n',
      'src/other.js': 'x\n',
      'test/app.test.js': 'x\n',
      '.github/workflows/ci.yml': 'x\n',
    });
    const revision = await snapshots.write(emptyTree().id, [
      ...files,
      ...filesOf({ link: 'x', tests: '/etc' }, '120000'),
    ]);
    const units = [{ findingId: 'C-001', summary: '', edits: [{ find: 'x', replace: 'y', ...edit }] }];
    return applyWorkUnits(snapshots, revision, units, {
      authorised: ['C-001'],
      findingPaths,
      ownTests: [],
      widened: [],
    });
  }

  test.each([
    [{ path: 'src/other.js' }, "outside the findings' files"],
    [{ path: 'src/new.js', find: '' }, "outside the findings' files"],
    [{ path: 'test/app.test.js' }, 'an existing test may not be edited'],
    [{ path: 'test/conftest.py', find: '' }, 'how existing tests run'],
    [{ path: '.github/workflows/ci.yml' }, 'CI and review configuration'],
    [{ path: 'test/.tribunal.yml', find: '' }, 'CI and review configuration'],
    [{ path: '../test/x.js', find: '' }, 'leaves the tree'],
    [{ path: '/test/x.js', find: '' }, 'leaves the tree'],
    [{ path: 'test/.git/config', find: '' }, 'leaves the tree'],
    [{ path: 'tests/x.js', find: '' }, 'through a file or a link'],
    [{ path: 'link' }, 'not a regular file'],
    [{ path: 'src/app.js', find: 'b();' }, 'ambiguous'],
    [{ path: 'src/app.js', find: 'c();' }, 'does not occur'],
    [{ path: 'src/app.js', find: '' }, 'this one exists'],
    [{ path: 'src/app.js', find: 'a();', replace: 'a();' }, 'changes nothing'],
  ])('with the edit %j is refused', async (edit, reason) => {
    expect(await tried(edit)).toMatchObject({ workUnits: [], refused: [{ reason: expect.stringContaining(reason) }] });
  });

  test('may edit a test that a finding is in, which then proves nothing', async () => {
    expect((await tried({ path: 'test/app.test.js' }, ['test/app.test.js'])).workUnits).toMatchObject([
      { paths: ['test/app.test.js'], tests: [] },
    ]);
  });
});
