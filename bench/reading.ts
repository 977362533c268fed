// What it costs to show seats code, and to search for them.
import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { rgPath } from '@vscode/ripgrep';
import { hasPostgres, newDatabase } from '../test/support/database.ts';
import { repository } from '../test/support/files.ts';
import { act } from '../test/support/models.ts';
import { fences } from '../test/support/script.ts';
import { expectGate, median, repeated, timed } from './measuring.ts';
import { sources } from './sources.ts';

/** What the one reviewer of @alibaba-group/open-code-review 1.12.4 was sent for 60 files with 105 KB of changes. */
export const peerKilobytes = 422;

/** The code of Tribunal's own packages. */
const ownCode = (): [string, string][] =>
  readdirSync('packages')
    .flatMap((name) =>
      readdirSync(`packages/${name}/src`, { recursive: true }).map((path) => `packages/${name}/src/${path}`),
    )
    .filter((path) => /(?<!\.test)\.ts$/.test(path))
    .sort()
    .map((path) => [path, readFileSync(path, 'utf8')]);

const statement = /^ +(const|return|await) .*\(.*\);$/gm;

/** Edits three statements in each of 60 files. No file is one that has been parsed before. */
function editedRepository(code) {
  const mark = `// ${randomUUID()}\n`;
  const editable = code.filter(([, text]) => (text.match(statement)?.length ?? 0) >= 3);
  const chosen = Array.from({ length: 60 }, (_, n) => editable[Math.floor((n * editable.length) / 60)]);
  const edited = (text) => {
    const all = text.match(statement);
    const some = [all[0], all[all.length >> 1], all.at(-1)];
    return text.replace(statement, (line) => (some.includes(line) ? `${line} // Edited.` : line));
  };
  const repo = repository(Object.fromEntries(code.map(([path, text]) => [path, mark + text])));
  repo.commit(Object.fromEntries(chosen.map(([path, text]) => [path, mark + edited(text)])));
  return repo;
}

/** The 60 files of the `command` scenario, in a repository that defines what they call. */
function extendedRepository(code) {
  const repo = repository({
    ...Object.fromEntries(code),
    'src/compute.js': 'export function compute(n) {\n  return n;\n}\n',
  });
  repo.commit(sources(60));
  return repo;
}

export async function context({ start, models }) {
  const services = [(await start()).service, (await start({ limits: { contextBytes: 0 } })).service];
  const code = ownCode();
  async function measure(what, repositoryOf, relations) {
    const runs = await repeated(16, async () => {
      const repo = repositoryOf(code);
      // The two take turns, so that both meet the same state of the machine.
      const [on, off] = await repeated(2, async (side) => {
        models.reset();
        const { id } = await services[side].submitCommit(repo);
        const ms = await timed(async () => expectGate('pass', await services[side].settled(id)));
        const shown = models.calls.flatMap(({ prompt }) => fences(prompt, 'context')).join('\n');
        const isShown = relations.every((relation) => shown.includes(relation));
        if (isShown !== (side === 0)) throw new Error('The context is not as this service was told.');
        return { ms, sent: models.calls.reduce((sum, { bytes }) => sum + bytes, 0) };
      });
      return { added: on.ms - off.ms, sent: on.sent };
    });
    const added = median(runs.slice(1).map((run) => run.added));
    return [
      [`Time that context adds to ${what}, against 300 ms`, added, 300, 'ms', { most: 1 }],
      [
        "Bytes sent to both reviewers for them, against the peer's",
        runs[0].sent / 1e3,
        peerKilobytes,
        'KB',
        { most: 1 },
      ],
    ];
  }
  return [
    ...(await measure('60 new files', extendedRepository, ['(defines '])),
    ...(await measure('60 edited files', editedRepository, ['(calls ', '(defines '])),
  ];
}

/** Twelve texts, of which four are absent, and four patterns. */
const queries = Array.from({ length: 16 }, (_, n) => {
  if (n % 4 === 0) return { query: `marker${n + 1}\\d+ = (true|false)`, regex: true };
  return { query: n % 4 === 1 ? `absent${n}` : `marker${n}12` };
});

function largeRepository() {
  const lines = ownCode().flatMap(([, text]) => text.split('\n'));
  const fileOf = (n) => {
    const from = (n * 97) % (lines.length - 90);
    return `const marker${n} = true;\n${lines.slice(from, from + 90).join('\n')}\n`;
  };
  const files = Array.from({ length: 50_000 }, (_, n) => [`area${n % 50}/part${n % 2_500}/file${n}.ts`, fileOf(n)]);
  return repository(Object.fromEntries(files));
}

export async function search({ start, models }) {
  const repo = largeRepository();
  const byRipgrep = () =>
    timed(() => {
      for (const { query, regex } of queries) {
        const flags = ['--no-config', '--ignore-case', '--line-number', ...(regex ? [] : ['--fixed-strings'])];
        spawnSync(rgPath, [...flags, '--regexp', query, '.'], { cwd: repo.folder, maxBuffer: 2 ** 28 });
      }
    });
  await byRipgrep();

  const databases = { SQLite: {}, ...(hasPostgres && { PostgreSQL: { DATABASE_URL: await newDatabase() } }) };
  if (!hasPostgres) console.error('To measure search on PostgreSQL too, run this under scripts/with-postgres.sh.');
  const rows = [];
  for (const [name, env] of Object.entries(databases)) {
    // With no context, nothing has written the revision to disk before the first search.
    const { service } = await start({ limits: { contextBytes: 0 } }, env);
    const pairs = await repeated(3, async () => {
      repo.commit({ 'notes.txt': `${randomUUID()}\n` });
      models.reset();
      models.on('review', ({ seat, toolResults }) => {
        if (seat === 'A' && toolResults.length === 0)
          return act.useTools(...queries.map((input) => ({ name: 'search', input })));
      });
      expectGate('pass', await service.reviewBranch(repo));
      const [asked, answered] = models.calls.filter(({ seat }) => seat === 'A');
      const found = answered.toolResults.filter((result) => result.includes('|const marker')).length;
      if (found !== 12) throw new Error(`Only ${found} searches found their lines.`);
      return [answered.at - asked.at, await byRipgrep()];
    });
    const [measured, baseline] = [0, 1].map((side) => median(pairs.map((pair) => pair[side])));
    rows.push([`16 searches in 50,000 files on ${name}, against ripgrep`, measured, baseline, 'ms', { most: 3 }]);
    await service.stop();
  }
  return rows;
}
