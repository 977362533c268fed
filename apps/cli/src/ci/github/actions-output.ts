import { appendFile } from 'node:fs/promises';
import { messageOf, type Review } from '@tribunal/core';
import { type FormatName, formats, inertLine, markdownReport } from '@tribunal/reports';
import { type Io, say } from '../../io.ts';
import { onGitHubActions } from './job.ts';

/** GitHub drops a step's whole summary past 1 MiB. The rest is left for the step's other commands. */
const summaryBytes = 1_000_000;

/** Annotations, the step summary and the step's outputs. Nothing here can change the exit code. */
export async function reportToGitHubActions(io: Io, review: Review, format: FormatName): Promise<void> {
  if (!onGitHubActions(io)) return;
  // The runner reads commands from both streams, and standard output may be a document.
  if (format !== 'github' && review.gate !== null) {
    (format === 'text' ? io.stdout : io.stderr).write(formats.github.render(review));
  }
  const files = {
    GITHUB_STEP_SUMMARY: `\n${markdownReport(review, { maxLength: summaryBytes })}`,
    GITHUB_OUTPUT: `id=${review.id}\ngate=${review.gate ?? ''}\nverdict=${review.verdict ?? ''}\n`,
  };
  for (const [variable, content] of Object.entries(files)) {
    const file = io.env[variable];
    if (!file) continue;
    await appendFile(file, content).catch((error) =>
      say(io, inertLine(`${variable} could not be written: ${messageOf(error)}`)),
    );
  }
}
