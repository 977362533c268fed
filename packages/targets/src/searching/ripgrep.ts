import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { text } from 'node:stream/consumers';
import { messageOf } from '@tribunal/core';
import { FairSlots } from '@tribunal/pool';

/** A search that gave no answer. Its message may be shown to the seat that asked. */
export class SearchFailure extends Error {}

export interface Pattern {
  /** A line matches if it holds any of these. */
  texts: readonly string[];
  /** `text` and `regex` match in any case. `word` matches whole words, in their own case. */
  as: 'text' | 'regex' | 'word';
}

export interface MatchingLine {
  file: string;
  /** Where the line begins. */
  offset: number;
  /** A long line has a notice in its place. */
  text: string;
}

// Only the first match of a line is looked for, since to find them all can take more than linear time.
const flags = [
  ...['--no-config', '--engine=default', '--regex-size-limit=10M', '--threads=1', '--text', '--encoding=none'],
  ...['--crlf', '--with-filename', '--no-heading', '--no-line-number', '--byte-offset', '--max-columns=300'],
];
const flagsAs = {
  text: ['--fixed-strings', '--ignore-case'],
  regex: ['--ignore-case'],
  word: ['--fixed-strings', '--word-regexp'],
};
const deadlineMs = 30_000;
/** One project can keep every core busy, and still leaves slots for the others. */
const slots = new FairSlots(2 * availableParallelism());

async function run(folder: string, args: string[], signal: AbortSignal, take: (line: MatchingLine) => boolean) {
  // The import throws on a platform for which there is no build.
  const { rgPath } = await import('@vscode/ripgrep');
  const child = spawn(rgPath, args, { cwd: folder, env: {}, stdio: 'pipe', signal, timeout: deadlineMs });
  const ended = Promise.all([once(child, 'close'), text(child.stderr)]);
  ended.catch(() => {});
  let rest = '';
  for await (const piece of child.stdout.setEncoding('utf8')) {
    const rows = (rest + piece).split('\n');
    rest = rows.pop() ?? '';
    for (const row of rows) {
      const [, file = '', offset, line = ''] = /^(\d+):(\d+):(.*)$/s.exec(row) ?? [];
      if (take({ file, offset: Number(offset), text: line })) continue;
      child.kill();
      return;
    }
  }
  const [[code], complaint] = await ended;
  if (code === null) throw new Error(`it took more than ${deadlineMs / 1_000} s`);
  if (code > 1) throw new Error(complaint.replace(/^rg: /, '').split('\n\n')[0]?.trim());
}

/** Gives `take` the matching lines of some files with numbers for names, in order, until it returns false. */
export async function ripgrep(
  { project, folder, files, pattern }: { project: string; folder: string; files: readonly string[]; pattern: Pattern },
  signal: AbortSignal,
  take: (line: MatchingLine) => boolean,
): Promise<void> {
  const args = [...flags, ...flagsAs[pattern.as], ...pattern.texts.map((one) => `--regexp=${one}`), '--', ...files];
  try {
    await slots.use(project, signal, () => run(folder, args, signal, take));
  } catch (error) {
    signal.throwIfAborted();
    throw new SearchFailure(messageOf(error));
  }
}
