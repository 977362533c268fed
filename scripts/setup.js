// Installs and builds whatever is out of date. It needs only Node, so it imports no package.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const pnpm = 'pnpm@10.34.10';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

function filesIn(path) {
  if (!statSync(path).isDirectory()) return [path];
  const names = readdirSync(path).filter((name) => name !== 'node_modules' && !name.endsWith('.test.ts'));
  return names.sort().flatMap((name) => filesIn(join(path, name)));
}

/** Runs a command unless its inputs are as they were when it last wrote its stamp. */
function step(name, stamp, inputs, [program, ...args]) {
  const hash = createHash('sha256');
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(file));
  const digest = hash.digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return;

  console.error(`${name}…`);
  // npm hands its own flags to scripts. A dry run or a global install must not become this step's too.
  const own = /^npm_config_(dry_run|global|location|prefix|omit|production|json)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([variable]) => !own.test(variable)));
  // Standard output belongs to the command that follows.
  const { status, error } = spawnSync(program, args, { env, stdio: ['ignore', 2, 2] });
  if (status !== 0) {
    console.error(`${name} failed. ${error?.message ?? ''}`);
    process.exit(2);
  }
  writeFileSync(stamp, digest);
}

const install = [
  'install',
  '--frozen-lockfile',
  '--ignore-scripts',
  '--prod=false',
  '--config.confirmModulesPurge=false',
];
step(
  'Installing',
  'node_modules/.installed',
  ['pnpm-lock.yaml'],
  ['npx', '--yes', pnpm, ...install, '--reporter=append-only'],
);

const parts = {
  command: ['apps/api', 'apps/cli', 'apps/worker', 'packages'],
  workflows: ['packages/workflows'],
  page: ['apps/web', 'packages/core', 'packages/reports'],
};
for (const [part, sources] of Object.entries(parts)) {
  const inputs = [...sources, 'scripts', 'package.json', 'pnpm-lock.yaml'];
  // Temporal's bundler draws a deprecation warning on Node 24, which is nothing that a user could act on.
  const build = [process.execPath, '--no-deprecation', 'scripts/build.js', part];
  step(`Building the ${part}`, `dist/.${part}-built`, inputs, build);
}
