import { expect, test } from '@jest/globals';
import { emptyTree } from './git/objects.ts';
import { Snapshots } from './git/snapshots.ts';
import { resolvePath } from './written-paths.ts';

const shown = ['src/api.js', 'src/index.js', 'lib/index.js', 'x.js', 'gone.js', 'cafe\u0301.js', ' odd\n.js'];
const unchanged = ['a/x.js', 'a/only.js', 'test/old.js', 'x.js:3', 'work/x.js', 'back\\slash.js'];

async function resolved(written, more = {}) {
  const held = new Map();
  const snapshots = new Snapshots({
    project: 'paths',
    get: async (ids) => ids.flatMap((id) => held.get(id) ?? []),
    put: async (objects) => objects.map((object) => held.set(object.id, object)),
  });
  const paths = [...shown, ...unchanged].filter((path) => path !== 'gone.js');
  const files = paths.map((path) => ({ path, mode: '100644', body: Buffer.from(path) }));
  return resolvePath(written, { snapshots, revision: await snapshots.write(emptyTree().id, files), shown, ...more });
}

test.each([
  './src/api.js',
  'b/src/api.js',
  'a/src/api.js',
  '/src/api.js',
  '/work/src/api.js',
  '/tmp/copy-1/src/api.js',
  '.\\src\\api.js',
  'src//api.js',
  'lib/../src/api.js',
  ' src/api.js\n',
  '"src/api.js"',
  '`b/src/api.js`',
  'FILE src/api.js',
  'src/api.js (modified)',
  'b/src/api.js:12-14',
  'src/api.js#L12',
  'api.js',
  'SRC/Api.js',
])('%j means src/api.js', async (written) => {
  expect(await resolved(written)).toBe('src/api.js');
});

test.each([
  ['a/x.js', 'a/x.js'],
  ['./a/x.js', 'a/x.js'],
  ['b/a/x.js', 'a/x.js'],
  ['b/x.js', 'x.js'],
  ['x.js:3', 'x.js:3'],
  ['work/x.js', 'work/x.js'],
  ['/work/x.js', 'x.js'],
  ['back\\slash.js', 'back\\slash.js'],
  ['a/gone.js', 'gone.js'],
  ['caf\u00e9.js', 'cafe\u0301.js'],
  ['" odd\\n.js"', ' odd\n.js'],
  ['./test/', 'test'],
  ...['', '.', './', '/'].map((root) => [root, '']),
])('%j means %j, as the most literal reading that is real', async (written, meant) => {
  expect(await resolved(written)).toBe(meant);
});

test.each(['index.js', 'other/api.js', 'pi.js', '../x.js', '/etc/passwd', '/copy/a/x.js', 'only.js'])(
  '%j has no one reading, and is left as it is',
  async (written) => {
    expect(await resolved(written)).toBe(written);
  },
);

test.each([
  ['./test/new.js', 'test/new.js'],
  ['b/test/new.js', 'test/new.js'],
  ['a/test/new.js', 'a/test/new.js'],
  ['b/new.js', 'b/new.js'],
])('the new file %j is %j', async (written, meant) => {
  expect(await resolved(written)).toBe(meant);
});

test('a new file is the one that its command names', async () => {
  expect(await resolved('b/new.js', { expected: (path) => path === 'new.js' })).toBe('new.js');
});
