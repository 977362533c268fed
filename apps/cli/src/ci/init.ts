import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf, Refusal } from '@tribunal/core';
import { Checkout } from '@tribunal/targets/client';
import { packaged } from '../installation.ts';
import type { Io } from '../io.ts';
import { giteaSetup } from './gitea/setup.ts';
import { gitHubSetup } from './github/setup.ts';
import { gitLabSetup } from './gitlab/setup.ts';

/** In the order in which they are looked for. */
const setups = { gitlab: gitLabSetup, gitea: giteaSetup, github: gitHubSetup };
type Forge = keyof typeof setups;

export interface InitFlags {
  forge?: Forge;
  source?: string;
}

const serviceConfig = 'tribunal.config.yml';

const template = (name: string) => readFile(packaged(`templates/${name}`), 'utf8');

/** A self-hosted forge may have any name, and is then known by its CI files. */
async function findForge({ repository }: Checkout): Promise<Forge | undefined> {
  const origin = (await repository.attempt(['remote', 'get-url', 'origin'])) ?? '';
  const host = /^(?:\w+:\/\/)?(?:[^/@]*@)?([^/:]*)/.exec(origin)?.[1]?.toLowerCase() ?? '';
  const forges = Object.keys(setups) as Forge[];
  return (
    forges.find((forge) => setups[forge].hosts.some((word) => host.includes(word))) ??
    forges.find((forge) => setups[forge].markers.some((path) => existsSync(join(repository.folder, path))))
  );
}

/** Undefined unless the clone knows it. */
async function defaultBranch({ repository }: Checkout): Promise<string | undefined> {
  const ref = await repository.attempt(['symbolic-ref', 'refs/remotes/origin/HEAD']);
  return ref?.trim().replace('refs/remotes/origin/', '');
}

async function ciFiles(
  forge: Forge | undefined,
  root: string,
  { source, branch }: Record<'source' | 'branch', string | undefined>,
): Promise<Record<string, string>> {
  if (!forge) return {};
  const job = (await template(`${forge}.yml`))
    .replace(/(?:# )?TRIBUNAL_SOURCE: .*/, (line) => (source ? `TRIBUNAL_SOURCE: ${JSON.stringify(source)}` : line))
    .replace('branches: [main]', (line) => (branch ? `branches: [${JSON.stringify(branch)}]` : line));
  const { jobFile, include } = setups[forge];
  const path = jobFile((inside) => existsSync(join(root, inside)));
  return { [path]: job, ...(include && { [include.path]: include.content }) };
}

async function configFiles({ env }: Io): Promise<Record<string, string>> {
  const service = env.TRIBUNAL_URL?.trim().replace(/\/+$/, '');
  const forEditors = (schema: string) => `# yaml-language-server: $schema=${schema}\n`;
  const installed = pathToFileURL(packaged('dist/config.schema.json')).href;
  return {
    [serviceConfig]: forEditors(service ? `${service}/config.schema.json` : installed) + (await template('config.yml')),
    // This one is committed, so it never names a path on this machine.
    '.tribunal.yml':
      (service ? forEditors(`${service}/repository.schema.json`) : '') + (await template('repository.yml')),
  };
}

/** Returns whether the file is new. */
async function create(file: string, content: string): Promise<boolean> {
  try {
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content, { flag: 'wx' });
    return true;
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return false;
    throw new Refusal('invalid', `Cannot write ${file}: ${messageOf(error)}`);
  }
}

function nextSteps(forge: Forge | undefined, { source }: InitFlags): string[] {
  const start = `Start the service, and name its config: tribunal --config ${serviceConfig} serve`;
  if (!forge) return [start, 'No forge was found. For a CI file: tribunal init --forge github|gitlab|gitea'];
  const variables = `TRIBUNAL_URL${source ? '' : ' and TRIBUNAL_SOURCE (a tarball or git URL of Tribunal)'}`;
  return [
    ...(setups[forge].issuer
      ? [
          `Let its jobs in without a secret. In ${serviceConfig}, set publicUrl, and ci: { ${forge}: ${setups[forge].issuer} }`,
          start,
        ]
      : [start, 'Issue a token for CI: tribunal token create ci --project OWNER/REPOSITORY']),
    ...setups[forge].nextSteps(variables),
  ];
}

export async function init(io: Io, flags: InitFlags): Promise<void> {
  const checkout = await Checkout.find(io.cwd, io.env);
  const root = checkout?.repository.folder ?? io.cwd;
  const forge = flags.forge ?? (checkout && (await findForge(checkout)));
  const branch = checkout ? await defaultBranch(checkout) : undefined;
  const files = { ...(await configFiles(io)), ...(await ciFiles(forge, root, { source: flags.source, branch })) };
  const print = (line: string) => io.stdout.write(`${line}\n`);
  for (const [path, content] of Object.entries(files)) {
    const created = await create(join(root, path), content);
    print(created ? `Wrote ${path}` : `Kept ${path}, which exists`);
    if (!created && forge && path === setups[forge].include?.path)
      print(`Make sure that it has:\n${content.trimEnd()}`);
  }
  print('\nNext:');
  for (const [index, step] of nextSteps(forge, flags).entries()) print(`${index + 1}. ${step}`);
}
