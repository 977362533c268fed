import { expect, test } from '@jest/globals';
import { outline } from './outline.ts';

const added = (...paths) => paths.map((path) => ({ path, status: 'added', excluded: null }));
const fresh = { coverage: [] };
const linesOf = (text) => text.split('\n').slice(2, -1);

test('a chunk that holds the whole change gets no outline', () => {
  expect(outline(added('a.js', 'b.js'), ['a.js', 'b.js'], fresh)).toBe('');
});

test('excluded files come first, then the nearest, and those of a folder share a line', () => {
  const files = [
    ...added('docs/a.md', 'src/db/one.js', 'src/db/two.js', 'src/web/own.js', 'src/web/page.js'),
    { path: 'src/db/old.js', status: 'deleted', excluded: null },
    { path: 'yarn.lock', status: 'modified', excluded: 'a lock file' },
  ];
  expect(linesOf(outline(files, ['src/web/own.js'], fresh))).toEqual([
    'modified yarn.lock (not shown: a lock file)',
    'added src/web/page.js',
    'added src/db/{one.js,two.js}',
    'deleted src/db/old.js',
    'added docs/a.md',
  ]);
});

test('a name that could be misread has a line of its own', () => {
  const lines = linesOf(outline(added('a,b.js', '{c}.js', 'd\ne.js', 'f.js', 'g.js'), [], fresh));
  expect(lines).toEqual(['added "a,b.js"', 'added "{c}.js"', 'added "d\\ne.js"', 'added {f.js,g.js}']);
});

test('a name that is too long hides no other', () => {
  const files = added(`${'a/'.repeat(2_000)}deep.js`, 'b.js');
  expect(linesOf(outline(files, [], fresh))).toEqual(['added b.js', '[1 more did not fit.]']);
});

test('every file that does not fit is counted', () => {
  const text = outline(added(...Array.from({ length: 2_000 }, (_, at) => `src/${at}.js`)), [], fresh);
  expect(text.length).toBeLessThan(3_200);
  expect(text.match(/\.js/g).length + Number(/\[(\d+) more did not fit/.exec(text)[1])).toBe(2_000);
});

test('files that were read before are counted, and named only where something was taken back', () => {
  const coverage = [{ path: 'old.js', state: 'reviewed', reason: 'unchanged' }];
  const about = (ledger) => outline(added('new.js', 'old.js'), ['new.js'], ledger);
  expect(about({ coverage })).toBe('Left out: 1 file reviewed before and unchanged since.');
  expect(linesOf(about({ coverage, takenBack: {} }))).toEqual(['left out old.js']);
});
