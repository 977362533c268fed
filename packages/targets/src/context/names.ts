// How far a name alone can be trusted to mean one thing.
import { posix } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import type { Call } from '../parsing/outline.ts';
import type { CodeFile } from './code-files.ts';

/** Every standard library has these, so a call of one says nothing about the project's own code. */
const commonplace = new Set(
  `add all any append apply assert bind bool call catch charAt clear clone close collect concat contains copy debug default
  delete describe dict each equals error Error Errorf exports expect extend filter find fmt forEach format free from get
  getattr has hasattr hashCode includes index indexOf info init insert int into isEmpty isinstance items iter join keys
  len length list log main make malloc map match max memcpy memset min new New next open parse pop print printf println
  push put range read reduce remove replace require set size sizeof slice sort split Sprintf startsWith str String strlen
  super test then toString to_s to_string trim type unwrap update value values write`.split(/\s+/),
);

export const isWorthFinding = (name: string): boolean => name.length > 2 && !commonplace.has(name);

/** A name of several words is seldom used for two things. */
export const isDistinctive = (name: string): boolean => /[a-z0-9][A-Z]|[a-zA-Z0-9]_[a-zA-Z0-9]/.test(name);

/** Finds any of some names where it is a whole word. The longest comes first, as `empty?` must before `empty`. */
export const wordPattern = (names: readonly string[]): RegExp =>
  new RegExp(
    `(?<![\\w$])(?:${names
      .toSorted((a, b) => b.length - a.length)
      .map(escapeRegExp)
      .join('|')})(?![\\w$])`,
    'g',
  );

const keyword =
  /\b(function|def|fn|func|class|struct|interface|enum|trait|type|record|define|macro_rules!)[\s*&]+(\([^)]*\)\s*|self\.)?$/;
const assignment = /^\s*[:=]\s*(async\b|function\b|\(|<|\w+\s*=>)/;
const onlyTypes = /^(?!.*\b(return|await|new|if|else|go|defer|yield|raise|throw|assert)\b)[\w\s<>[\],*&:?]*$/;

/** Whether a line may define the name that stands in it at `at`. It only chooses the files that are worth parsing. */
export function mayDefine(line: string, at: number, name: string): boolean {
  const [before, after] = [line.slice(0, at), line.slice(at + name.length).trimEnd()];
  if (keyword.test(before) || assignment.test(after)) return true;
  const isSignature = /^(<.*>)?\s*\(/.test(after) && !after.endsWith(';') && onlyTypes.test(before);
  return isSignature && (at === 0 || before.trim() !== '' || /[{(}]$/.test(after));
}

/** Whether a line of code gives a name, and not its result, to a call. */
export function isPassed(line: string, name: string): boolean {
  const at = line.search(wordPattern([name]));
  if (at < 0 || line.length > 300) return false;
  const [before, after] = [line.slice(0, at), line.slice(at + name.length)];
  return /^(?!\s*(\/\/|\/?\*|#)).*\w\((.*,)?\s*&?(\w+\.)*$/.test(before) && /^\s*[,)]/.test(after);
}

function moduleOf(path: string): string {
  const { name, dir } = posix.parse(path);
  return path.endsWith('.go') || ['index', '__init__', 'mod'].includes(name) ? posix.basename(dir) : name;
}

/** Whether one file may well use another: they share a folder, or it names the other's module. */
export const mayUse = (user: CodeFile, { path }: { path: string }): boolean =>
  posix.dirname(user.path) === posix.dirname(path) || (moduleOf(path) !== '' && user.body.includes(moduleOf(path)));

/** Whether `on.name()` may well lead into a file. A plain name needs a receiver that is the caller, or is named like the file. */
export function mayReach({ name, on }: Pick<Call, 'name' | 'on'>, path: string): boolean {
  if (on === undefined || isDistinctive(name) || /^(self|this|super|base|cls|.)$/i.test(on)) return true;
  const plain = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, '');
  const [receiver, modules] = [plain(on), [moduleOf(path), posix.parse(path).name].map(plain)];
  return receiver !== '' && modules.some((one) => one !== '' && (one.includes(receiver) || receiver.includes(one)));
}

/** The steps from one file's folder to another's. */
export const distanceBetween = (from: string, to: string): number =>
  posix.relative(`/${posix.dirname(from)}`, `/${posix.dirname(to)}`).match(/[^/]+/g)?.length ?? 0;
