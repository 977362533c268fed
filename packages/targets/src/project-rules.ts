import { dirname, join } from 'node:path/posix';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { type Limits, messageOf, parseOrRefuse, Refusal, RepositorySettings, type RuleFile } from '@tribunal/core';
import { parse } from 'yaml';
import { type Entry, isRegular, modes } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';

const ruleNames = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md', 'project-rules.md'];
const settingsName = '.tribunal.yml';

/** The names of the files that configure a review. */
export const reviewConfigNames = [settingsName, ...ruleNames];

/** The root, then each folder on the way to a file, with a slash at its end. */
export const foldersAbove = (path: string): string[] => [
  '',
  ...[...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index + 1)),
];

/** The file at a path, or the one in the same revision that a link there names. */
async function fileBehind(snapshots: Snapshots, base: string, path: string, entry: Entry): Promise<Entry | undefined> {
  const file =
    entry.mode === modes.link
      ? await snapshots.entry(base, join(dirname(path), (await snapshots.body(entry.id)).toString()))
      : entry;
  return file && isRegular(file) ? file : undefined;
}

/** The rule files of the base revision that govern any of the paths. */
export async function readRules(
  snapshots: Snapshots,
  base: string,
  paths: readonly string[],
  { rulesBytes }: Limits,
): Promise<RuleFile[]> {
  const folders = [...new Set(paths.flatMap(foldersAbove))].sort();
  const entries = await snapshots.entries(
    base,
    folders.flatMap((folder) => ruleNames.map((name) => folder + name)),
  );
  const rules = new Map<string, RuleFile>();
  let bytes = 0;
  for (const [path, entry] of entries) {
    const file = await fileBehind(snapshots, base, path, entry);
    // CLAUDE.md is often a link to, or a copy of, the AGENTS.md beside it.
    const key = `${dirname(path)} ${file?.id}`;
    if (!file || rules.has(key)) continue;
    const body = await snapshots.body(file.id);
    bytes += body.length;
    if (bytes > rulesBytes) {
      const remedy = 'Shorten them, or raise limits.rulesBytes.';
      throw new Refusal('too-large', `With ${path}, the project's rules exceed ${rulesBytes} bytes. ${remedy}`);
    }
    rules.set(key, { path, text: legacyHookDecode(body) });
  }
  return [...rules.values()];
}

export function parseYaml(text: string, source: string): unknown {
  try {
    return parse(text, { merge: true, logLevel: 'error' }) ?? {};
  } catch (error) {
    throw new Refusal('invalid', `${source} is not valid YAML: ${messageOf(error)}`);
  }
}

export async function readRepositorySettings(snapshots: Snapshots, base: string): Promise<RepositorySettings> {
  const source = '.tribunal.yml in the base revision';
  const body = await snapshots.read(base, settingsName);
  return parseOrRefuse(RepositorySettings, body ? parseYaml(legacyHookDecode(body), source) : {}, source);
}
