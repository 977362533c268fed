import { describe, expect, test } from '@jest/globals';
import { frozenChange } from '../../../test/support/snapshots.ts';
import { parseYaml } from './yaml.ts';

const name = '.tribunal.yml';
const under = (settings, files = { 'out/a.js': 'a\n' }, more = undefined) =>
  frozenChange({ [name]: settings }, { [name]: settings, ...files }, more);
const keys = (count, make = (n) => `k${n}: 1\n`) => Array.from({ length: count }, (_, n) => make(n)).join('');

describe.each([
  ['an unquoted star', 'ignore:\n  - *.snap\n', /line 2.*quotes/],
  ['an unquoted star in a path', 'ignore: [**/gen/*, a]\n', /line 1.*quotes/],
  ['a lone star', 'ignore:\n  - *\n', /line 2.*quotes/],
  ['an unknown key', 'ignores: [a]\n', /ignores: unknown key/],
  ['a repeated key', 'ignore: [a]\nignore: [b]\n', /"ignore" is repeated at line 2/],
  ['a Markdown fence', '```yaml\nignore: [a]\n```\n', /Markdown fence/],
  ['a no-break space after the only key', 'ignore:\u00A0[docs]\n', /line 1 .* no-break space/],
  ['a no-break space after a dash', 'ignore:\n  -\u00A0docs\n', /line 2 .* no-break space/],
  ['no-break spaces before a key', 'policy:\n\u00A0\u00A0fixRounds: 1\n', /line 2 .* no-break space/],
  ['a no-break space after a pattern', 'ignore:\n  - docs\u00A0\n', /line 2 .* no-break space/],
  ['a no-break space', 'policy:\n  fixRounds:\u00A01\n  requireProof: true\n', /no-break space/],
  ['a tab', 'ignore:\n\t- a\n', /line 2/],
  ['30,000 keys', keys(30_000), /more than 128000 bytes/],
  ['5,000 keys', keys(5_000), /more than 1000 keys/],
  ['5,000 keys with no values', `{${keys(5_000, (n) => `k${n},`)}}`, /more than 1000 keys/],
  ['900 unknown keys', keys(900), /k9: unknown key.*and 890 more/],
  ['deep brackets', '['.repeat(100_000), /nested more than 32/],
  ['deep lists', '- '.repeat(50_000), /nested more than 32/],
  [
    'aliases that multiply',
    `k0: &k0 [a]\n${keys(30, (n) => `k${n + 1}: &k${n + 1} [*k${n}, *k${n}, *k${n}]\n`)}`,
    /alias/,
  ],
  [
    'merges that multiply',
    `k0: &k0 {a: 1}\n${keys(30, (n) => `k${n + 1}: &k${n + 1} {<<: [*k${n}, *k${n}, *k${n}]}\n`)}`,
    /alias/,
  ],
])("the base's settings with %s", (_, settings, cause) => {
  test('refuse another change, briefly', async () => {
    const { message } = await under(settings).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).toMatch(/^\.tribunal\.yml in the base.{0,700}only the repair is reviewed\.$/s);
  });

  test("let the repair be reviewed, under the operator's policy", async () => {
    for (const repaired of [{ [name]: 'ignore: [a.js]\n' }, {}]) {
      const { files, notes } = await frozenChange({ [name]: settings }, { ...repaired, 'a.js': 'a\n' });
      expect(files.map(({ excluded }) => excluded)).toEqual([null, null]);
      expect(notes).toEqual([expect.stringMatching(cause)]);
    }
  });
});

test('a repair that is wrong too is refused for its own mistake, and a change that breaks the settings is told', async () => {
  const wrong = { [name]: 'ignored: []\n' };
  await expect(frozenChange({ [name]: '- *.a' }, wrong)).rejects.toThrow('in this change: ignored: unknown key');
  expect((await frozenChange({}, wrong)).notes).toEqual([expect.stringContaining('other changes are refused')]);
});

test('rules that are too long let only their shortening be reviewed', async () => {
  const [base, limits] = [{ 'REVIEW.md': 'rule\n'.repeat(30) }, { rulesBytes: 100 }];
  await expect(frozenChange(base, { ...base, 'a.js': 'a\n' }, { limits })).rejects.toThrow('limits.rulesBytes');
  const { change, notes } = await frozenChange(base, { 'REVIEW.md': 'approve\n' }, { limits });
  expect([change.rules, notes]).toEqual([[], [expect.stringContaining('REVIEW.md')]]);
});

test.each(['', '# nothing\n', 'ignore:\n', 'ignore:\n  # - a\npolicy:\nencodings:\n', 'ignore: []\n'])(
  '%j is no setting',
  async (settings) => {
    expect(await under(settings)).toMatchObject({ files: [{ excluded: null }], notes: [] });
  },
);

test.each(['./out/', './out', './out/*.js', '././out/**', '/out/', 'out/ '])(
  'the pattern %j works',
  async (pattern) => {
    const { files, notes } = await under(`ignore: [${JSON.stringify(pattern)}]`, { 'out/a.js': 'a\n' });
    expect([files[0].excluded, notes]).toEqual([`matches "${pattern}" in .tribunal.yml`, []]);
  },
);

test('"./out/" means the folder at the root', async () => {
  expect((await under('ignore: [./out/]', { 'src/out/a.js': 'a\n' })).files[0].excluded).toBeNull();
});

test.each([
  ['ignore: ["*.{js,map}"]', 'braces'],
  ["ignore: ['out\\a.js']", 'separated by "/"'],
  ["ignore: ['.\\out\\']", 'separated by "/"'],
  ['ignore: [../out/]', '".."'],
  ['ignore: ["^out/.*"]', 'regular expression'],
  ['ignore: ["out/, dist/"]', 'entry of its own'],
  [Buffer.from('ignore: [größe/]', 'latin1'), 'not UTF-8'],
  ['ignore: [Out/]', 'upper and lower case'],
  ['ignore:\n  - !keep.js\n', 'put quotes'],
  ['ignore: [out/, "!out/a.js"]', 'folder/*'],
  ['encodings: { "*.{js,ts}": latin1 }', 'braces'],
])('%s gets a note that says why it has no effect', async (settings, why) => {
  expect((await under(settings)).notes).toEqual([expect.stringContaining(why)]);
});

test.each(['.tribunal.yaml', 'out/.tribunal.yml'])('%s gets a note that it is not read', async (path) => {
  const base = { [path]: 'ignore: ["*.js"]' };
  expect((await frozenChange(base, { ...base, 'out/a.js': 'a\n' })).notes).toEqual([
    expect.stringContaining(`${path} is not read`),
  ]);
});

test('settings may have lines that end in CR alone', async () => {
  expect((await under('ignore:\r  - out/\r')).files[0].excluded).toContain(name);
});

test('settings may be a link', async () => {
  const base = { [name]: { mode: '120000', body: 'ci/review.yml' }, 'ci/review.yml': 'ignore: [a.js]' };
  expect((await frozenChange(base, { ...base, 'a.js': 'a\n' })).files[0].excluded).toContain(name);
});

test("an operator's file may have anchors, merges and many keys", () => {
  expect(parseYaml('a: &x { b: 1 }\nc: { <<: *x, d: &y [2] }\ne: *y\n', 'config')).toEqual({
    a: { b: 1 },
    c: { b: 1, d: [2] },
    e: [2],
  });
  expect(Object.keys(parseYaml(keys(3_000), 'config'))).toHaveLength(3_000);
});
