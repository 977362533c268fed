// Whatever happens to the parser, context is only the poorer for it.
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { emptyTree } from '../../packages/targets/src/git/objects.ts';
import { Explorer, packRevision } from '../../packages/targets/src/index.ts';
import { filler, parserProgram } from '../support/code.ts';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { snapshotsInMemory } from '../support/snapshots.ts';

const snapshots = snapshotsInMemory();

/** The real parser, but for the files that say "trouble". */
const troubled = (trouble) =>
  join(
    writeFiles(scratchFolder(), {
      'parser.mjs': `import ${JSON.stringify(parserProgram)};
        process.prependListener('message', ({ body }) => { if (Buffer.from(body).includes('trouble')) { ${trouble} } });`,
    }),
    'parser.mjs',
  );

async function spansOf(explorer, name, signal = new AbortController().signal) {
  const body = Buffer.from(`function ${name}() {\n${filler('a', 98)}}\n`);
  const revision = await snapshots.write(emptyTree().id, [{ path: 'a.js', mode: '100644', body }]);
  const focuses = [{ path: 'a.js', lines: [50], removals: [], isNew: false }];
  const plan = { base: null, focuses, withheld: [], hidden: [], ignore: [], bytes: 9_000 };
  const { passages } = await explorer.context({ snapshots, revision }, plan, signal);
  return passages.map(({ startLine, endLine }) => ({ startLine, endLine }));
}
const [window, whole] = [[{ startLine: 35, endLine: 65 }], [{ startLine: 1, endLine: 100 }]];

test.each([
  ['is missing', { program: '/nowhere/parser.js' }, 'the parser ended'],
  ['hangs', { program: troubled('for (;;);'), deadlineMs: 300 }, 'it took more than 300 ms'],
])('when the parser %s, a file gets a window of lines', async (_, settings, why) => {
  const warnings = [];
  const explorer = new Explorer({ write: packRevision, ...settings, warn: (message) => warnings.push(message) });
  expect(await spansOf(explorer, 'trouble')).toEqual(window);
  expect(warnings).toEqual([expect.stringContaining(why)]);
  await explorer.close();
});

test('after a crash, the next file gets a new parser', async () => {
  const explorer = new Explorer({ write: packRevision, program: troubled('process.kill(process.pid, 9);'), warn() {} });
  expect([await spansOf(explorer, 'trouble'), await spansOf(explorer, 'fine')]).toEqual([window, whole]);
  await explorer.close();
});

test('cancelling a question ends its parse, and holds up no other', async () => {
  const explorer = new Explorer({
    write: packRevision,
    program: troubled('for (;;);'),
    warn() {},
    deadlineMs: 600_000,
  });
  await expect(spansOf(explorer, 'trouble', AbortSignal.timeout(200))).rejects.toMatchObject({ name: 'TimeoutError' });
  expect(await spansOf(explorer, 'fine')).toEqual(whole);
  await explorer.close();
});
