import { describe, expect, test } from '@jest/globals';
import { repository } from '../../../test/support/files.ts';
import { noise } from '../../../test/support/noise.ts';
import { frozenChange, frozenTarget, snapshotsInMemory } from '../../../test/support/snapshots.ts';

const many = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, n) => make(n)));
const source = (n, last = '') =>
  `${Array.from({ length: 12 }, (_, line) => `call${n}(${line}, ${n * line});\n`).join('')}${last}`;
const png = (n) => Buffer.concat([Buffer.from('\x89PNG\0\0', 'latin1'), noise(100, String(n))]);
const statuses = ({ files }) => files.map(({ status, path }) => `${status} ${path}`);

describe('renames', () => {
  test('of 51 edited files to another extension are those that git finds', async () => {
    const before = {
      ...many(51, (n) => [`src/f${n}.js`, source(n)]),
      'gone.js': source(99),
      'a.png': png(1),
      'x/yarn.lock': 'a\n',
    };
    const after = {
      ...many(51, (n) => [`src/f${n}.ts`, source(n, 'typed();\n')]),
      'new.js': 'fresh();\n',
      'b.png': png(1),
      'y/yarn.lock': 'a\n',
    };
    const repo = repository(before);
    repo.commit({ ...Object.fromEntries(Object.keys(before).map((path) => [path, null])), ...after });
    const names = { A: 'added', D: 'deleted', R: 'renamed' };
    const byGit = repo
      .git('diff', '--name-status', 'main')
      .split('\n')
      .map((line) => `${names[line[0]]} ${line.split('\t').at(-1)}`);
    const frozen = await frozenChange(before, after);
    expect(statuses(frozen).sort()).toEqual(byGit.sort());
    expect(frozen.shown).toContain('FILE src/f7.ts\n(renamed; renamed from src/f7.js)\n10 |call7(9, 63);');
  });

  test.each([
    ['unchanged', (n) => source(n), (n) => source(n)],
    ['edited', (n) => source(n), (n) => source(n, 'more();\n')],
    ['all alike', () => source(0), () => source(0)],
  ])('of 1,600 files named index.js, %s, are 1,600 files', async (_, old, current) => {
    const { files } = await frozenChange(
      many(1_600, (n) => [`old/p${n}/index.js`, old(n)]),
      many(1_600, (n) => [`new/p${n}/index.js`, current(n)]),
    );
    expect(
      files.filter(({ path, remarks }) => remarks[0] === `renamed from ${path.replace('new', 'old')}`),
    ).toHaveLength(1_600);
  });

  test('into or out of what is ignored are shown whole', async () => {
    const policy = { ignore: ['gen/'] };
    const frozen = await frozenChange(
      { 'a.js': source(1), 'gen/b.js': source(2) },
      { 'gen/a.js': source(1), 'b.js': source(2) },
      { policy },
    );
    expect(statuses(frozen)).toEqual(['deleted a.js', 'added b.js', 'added gen/a.js', 'deleted gen/b.js']);
  });
});

describe('limits', () => {
  const settings = { policy: { ignore: ['gen/'] }, limits: { changedFiles: 3, changedBytes: 1_000 } };

  test('do not count what nobody reads', async () => {
    const unread = { ...many(20, (n) => [`gen/${n}.js`, source(n)]), ...many(20, (n) => [`${n}.png`, png(n)]) };
    expect((await frozenChange(unread, { 'a.js': 'a\n' }, settings)).files).toHaveLength(41);

    const files = Object.entries(many(20, (n) => [`gen/${n}.js`, source(n)])).map(([path, content]) => ({
      path,
      content,
    }));
    const diff = files
      .map(({ path }) => `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${'a'.repeat(99)}\n+b\n`)
      .join('');
    for (const target of [
      { type: 'files', files },
      { type: 'diff', diff },
    ]) {
      expect((await frozenTarget(snapshotsInMemory(), target, settings)).files).toHaveLength(20);
    }
  });

  test('count what is read, and name the largest file', async () => {
    await expect(
      frozenChange(
        {},
        many(4, (n) => [`${n}.png`, 'text\n']),
        settings,
      ),
    ).rejects.toThrow('more than 3 files');
    const after = { 'a.js': 'a'.repeat(900), 'b.js': 'b'.repeat(200) };
    await expect(frozenChange({}, after, settings)).rejects.toThrow('Its largest file is a.js');
  });
});

test('an ordinary change has the digests that release 1.0.0 gave it', async () => {
  const { target, files } = await frozenChange(
    {
      'a.js': source(1),
      'old.js': source(2),
      'gone.js': 'x\r\n',
      'bom.cs': '\uFEFFschön\n',
      'a.png': png(1),
      'yarn.lock': 'a\n',
      'min.js': `${'f();'.repeat(2_000)}\nx\n`,
    },
    {
      'a.js': source(1, 'more();'),
      'new.js': source(2, 'y\n'),
      'bom.cs': '\uFEFFschän\n',
      'a.png': png(2),
      'yarn.lock': 'b\n',
      'min.js': `${'f();'.repeat(2_000)}\ny\n`,
    },
  );
  expect([target.digest, target.patchDigest, files.length]).toEqual([
    'sha256:99e972551c588c3e234d3cff32c8fe4b089d42c7d62d0430b639d81941a24774',
    '8bc44176b75c40501821a25dc39427c7ef27a55e8de9b3ee6b78f659fffa3e1c',
    7,
  ]);
});
