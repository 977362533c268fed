import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Review } from '@tribunal/core';
import { type FormatName, formatNames, formats } from '@tribunal/reports';
import { Option } from 'commander';
import type { Client } from './client/client.ts';
import { exitCodes, type Io, usesColor } from './io.ts';

export interface OutputFlags {
  format: FormatName;
  out?: string;
}

export const formatOption = (names: readonly string[] = formatNames): Option =>
  new Option('--format <name>', 'how to print the result').choices(names).default('text');

export const outOption = (): Option =>
  new Option('--out <dir>', 'also write the reports and the patch into this folder');

export const exitCodeOf = ({ gate }: Review): number => exitCodes[gate ?? 'incomplete'];

/** A file that this review has no content for is removed, so that a reused folder never shows stale results. */
async function writeFolder(folder: string, review: Review, patch: Buffer | undefined): Promise<void> {
  await mkdir(folder, { recursive: true });
  const files = [
    ...Object.values(formats).map(({ extension, render }) => ({
      name: `review.${extension}`,
      content: render(review),
    })),
    { name: 'fix.patch', content: patch },
  ];
  for (const { name, content } of files) {
    await rm(join(folder, name), { force: true });
    if (content !== undefined) await writeFile(join(folder, name), content);
  }
}

export async function printReview(io: Io, client: Client, review: Review, { format, out }: OutputFlags): Promise<void> {
  // The review stays readable after retention has removed the sources that its patch is made from.
  const patch =
    review.hasPatch && (format === 'text' || out) ? await client.patch(review.id).catch(() => undefined) : undefined;
  io.stdout.write(formats[format].render(review, { color: usesColor(io), patch: patch?.toString() }));
  if (out) await writeFolder(resolve(io.cwd, out), review, patch);
}
