import { dirname, join } from 'node:path/posix';
import { type Encodings, type Limits, Refusal, type RuleFile } from '@tribunal/core';
import { textOf } from './file-text.ts';
import { type Entry, foldersAbove, isRegular, modes } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';

const ruleNames = ['REVIEW.md', 'AGENTS.md', 'CLAUDE.md', 'project-rules.md'];
export const settingsName = '.tribunal.yml';

/** The names of the files that configure a review. */
export const reviewConfigNames = [settingsName, ...ruleNames];

/** The file at a path, or the one in the same revision that a link there names. */
export async function fileBehind(
  snapshots: Snapshots,
  base: string,
  path: string,
  entry: Entry,
): Promise<Entry | undefined> {
  const file =
    entry.mode === modes.link
      ? await snapshots.entry(base, join(dirname(path), (await snapshots.body(entry.id)).toString()))
      : entry;
  return file && isRegular(file) ? file : undefined;
}

/** As many of a revision's rule files for the paths as fit, and the first that does not. */
async function rulesIn(
  snapshots: Snapshots,
  revision: string,
  paths: readonly string[],
  { encodings, rulesBytes }: { encodings: Encodings | undefined; rulesBytes: number },
): Promise<{ rules: RuleFile[]; beyond?: string }> {
  const folders = [...new Set(paths.flatMap(foldersAbove))].sort();
  const entries = await snapshots.entries(
    revision,
    folders.flatMap((folder) => ruleNames.map((name) => folder + name)),
  );
  const rules = new Map<string, RuleFile>();
  let bytes = 0;
  for (const [path, entry] of entries) {
    const file = await fileBehind(snapshots, revision, path, entry);
    // CLAUDE.md is often a link to, or a copy of, the AGENTS.md beside it.
    const key = `${dirname(path)} ${file?.id}`;
    if (!file || rules.has(key)) continue;
    const { type, body } = (await snapshots.load([file.id]))(file.id);
    bytes += body.length;
    if (bytes > rulesBytes || type === 'stub') return { rules: [...rules.values()], beyond: path };
    rules.set(key, { path, text: textOf(path, body, encodings) });
  }
  return { rules: [...rules.values()] };
}

/** The base revision's rule files that govern any of the paths. If they are too long, only their shortening is reviewed. */
export async function readRules(
  snapshots: Snapshots,
  { base, head, encodings }: { base: string; head: string; encodings: Encodings | undefined },
  paths: readonly string[],
  { rulesBytes }: Limits,
): Promise<{ rules: RuleFile[]; notes: string[] }> {
  const { rules, beyond } = await rulesIn(snapshots, base, paths, { encodings, rulesBytes });
  if (beyond === undefined) return { rules, notes: [] };
  const problem = `With ${beyond}, the project's rules exceed ${rulesBytes} bytes.`;
  if ((await rulesIn(snapshots, head, paths, { encodings, rulesBytes })).beyond !== undefined) {
    throw new Refusal('too-large', `${problem} Shorten them, or raise limits.rulesBytes.`);
  }
  return { rules, notes: [`${problem} This change shortens them, so it is held only to the rules before that file.`] };
}
