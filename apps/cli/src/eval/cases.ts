// Reads case folders. Whatever is wrong with one is refused here, before any model is called.
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, stat } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { parseOrRefuse, Refusal } from '@tribunal/core';
import { CaseManifest, type KnownDefect, locateDefects, type Sides } from '@tribunal/evaluation';
import { foldersAbove, parseYaml } from '@tribunal/targets';
import type { Io } from '../io.ts';
import { readText, unreadable } from '../user-files.ts';

/** For each path of a revision, the file on disk that holds its content. */
export type Files = ReadonlyMap<string, string>;

export interface Case extends Omit<CaseManifest, 'defects' | 'removed'> {
  name: string;
  /** Its case.yml, as messages name it. */
  source: string;
  defects: KnownDefect[];
  base: Files;
  head: Files;
  /** Laid over a revision before the test runs. No seat ever sees them. */
  hidden: Files;
  /** Laid over the head, a correct fix. */
  fixed: Files;
}

const caseFile = 'case.yml';
const ignoredFiles = /(^|\/)(\.git|\.DS_Store|Thumbs\.db|__pycache__)(\/|$)/;
const refuse = (message: string) => new Refusal('invalid', message);

export const overlay = (...layers: Files[]): Files => new Map(layers.flatMap((layer) => [...layer]));

export async function writeOut(files: Files, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [path, source] of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await copyFile(source, join(folder, path));
  }
}

async function filesIn({ cwd }: Io, folder: string): Promise<Files> {
  const root = resolve(cwd, folder);
  if (!existsSync(root)) return new Map();
  const entries = await readdir(root, { recursive: true, withFileTypes: true }).catch((error) => {
    throw unreadable(folder, error);
  });
  const files = new Map<string, string>();
  for (const entry of entries) {
    const file = join(entry.parentPath, entry.name);
    const path = relative(root, file).split(sep).join('/');
    if (entry.isDirectory() || ignoredFiles.test(path)) continue;
    // A link could send any file of this machine to a model.
    if (!entry.isFile()) throw refuse(`${join(folder, path)} is a link or a device. Put a plain file in its place.`);
    files.set(path, file);
  }
  return files;
}

async function changesBetween(base: Files, head: Files): Promise<Map<string, Sides>> {
  const changed = new Map<string, Sides>();
  const read = (file?: string) => file && readFile(file).catch((error) => Promise.reject(unreadable(file, error)));
  for (const path of overlay(base, head).keys()) {
    if (base.get(path) === head.get(path)) continue;
    const [old, current] = [await read(base.get(path)), await read(head.get(path))];
    if (old && current && old.equals(current)) continue;
    changed.set(path, { ...(old && { old: old.toString() }), ...(current && { new: current.toString() }) });
  }
  return changed;
}

async function readCase(io: Io, folder: string): Promise<Case> {
  const source = join(folder, caseFile);
  const written = parseOrRefuse(CaseManifest, parseYaml(await readText(io, source), source), source);
  const { removed, ...said } = written;
  const layer = (name: string) => filesIn(io, join(folder, name));
  const [base, after, hidden, fixed] = await Promise.all([
    layer('before'),
    layer('after'),
    layer('hidden'),
    layer('fixed'),
  ]);

  const stray = removed.find((path) => !base.has(path) || after.has(path));
  if (stray) throw refuse(`${source}: removed: ${stray} must be in before/, and not in after/.`);
  if (hidden.size > 0 && !said.test)
    throw refuse(`${source}: test: nothing runs the files in hidden/. Name a command.`);
  const head = overlay(new Map([...base].filter(([path]) => !removed.includes(path))), after);
  const all = overlay(head, hidden, fixed);
  const clash = [...all.keys()].flatMap(foldersAbove).find((above) => all.has(above.slice(0, -1)));
  if (clash) throw refuse(`${folder}: ${clash.slice(0, -1)} is a file in one place and a folder in another.`);
  const changed = await changesBetween(base, head);
  if (changed.size === 0) throw refuse(`${folder} changes nothing. Put the changed files in ${join(folder, 'after')}.`);

  const name = basename(resolve(io.cwd, folder));
  return { ...said, name, source, defects: locateDefects(written, changed, source), base, head, hidden, fixed };
}

/** Every folder inside is a case, so that one which lacks its case.yml is refused rather than left out in silence. */
async function caseFolders({ cwd }: Io, folder: string): Promise<string[]> {
  const root = resolve(cwd, folder);
  if (basename(root) === caseFile) return [dirname(folder)];
  if (existsSync(join(root, caseFile)) || existsSync(join(root, 'after'))) return [folder];
  const found: string[] = [];
  try {
    for (const name of (await readdir(root)).sort()) {
      if (!/^[._]/.test(name) && (await stat(join(root, name))).isDirectory()) found.push(join(folder, name));
    }
  } catch (error) {
    throw unreadable(folder, error);
  }
  if (found.length === 0) throw refuse(`${folder} holds no case. A case is a folder with a ${caseFile}.`);
  return found;
}

/** Reports the problems of all cases in one refusal. */
export async function readCases(io: Io, folder: string): Promise<Case[]> {
  const cases: Case[] = [];
  const problems: string[] = [];
  for (const each of await caseFolders(io, folder)) {
    try {
      cases.push(await readCase(io, each));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems.push(error.message);
    }
  }
  if (problems.length > 0) throw refuse(problems.join('\n'));
  return cases;
}
