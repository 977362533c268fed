import { type ReviewSpec, type Seat, windowBytes } from '@tribunal/core';
import { takeWhile } from 'es-toolkit';
import type { Framing, Prompt } from './providers/provider.ts';

/** The schema and the tools, which are sent beside the prompt. */
const overheadBytes = 3_200;
const smallestPart = 1_500;

export function fitting(lines: readonly string[], bytes: number): string[] {
  let used = 0;
  return takeWhile(lines, (line) => {
    used += Buffer.byteLength(line) + 1;
    return used <= bytes;
  });
}

/** As many lines as fit in `bytes`, and a count of the rest. */
export function bounded(lines: readonly string[], bytes: number): string {
  const kept = fitting(lines, bytes);
  return [...kept, ...(kept.length < lines.length ? [`[${lines.length - kept.length} more did not fit.]`] : [])].join(
    '\n',
  );
}

export const promptBytes = ({ instructions, background, task }: Prompt): number =>
  Buffer.byteLength(instructions) + Buffer.byteLength(background) + Buffer.byteLength(task) + overheadBytes;

/** How much material one question can hold for the smallest of some seats, leaving room for tools and the reply. */
export function roomFor({ limits }: ReviewSpec, seats: readonly Seat[], fixed: Framing): number {
  const free = Math.min(...seats.map(({ model }) => windowBytes(model))) - promptBytes({ ...fixed, task: '' });
  return Math.floor(Math.min(limits.chunkBytes, Math.max(smallestPart, free * 0.6)));
}
