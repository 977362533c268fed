import { type ChangedFile, nameSome } from '@tribunal/core';
import { notUtf8 } from './changed-file.ts';
import { displayPath } from './rendering.ts';

/** Tells people of the files that reviewers do not see just as they are. */
export function notesOn(files: readonly ChangedFile[]): string[] {
  const shortened = files.flatMap(({ path, shortened }) => (shortened ? `${displayPath(path)} (${shortened})` : []));
  const undeclared = files.flatMap(({ path, remarks, excluded }) =>
    !excluded && remarks.includes(notUtf8) ? displayPath(path) : [],
  );
  return [
    shortened.length > 0 && `Shortened for reviewers: ${nameSome(shortened)}.`,
    undeclared.length > 0 &&
      `Not UTF-8, so reviewers see bytes such as \\xE4: ${nameSome(undeclared)}. Name the right encoding under ` +
        '`encodings`, in .tribunal.yml or the policy.',
  ].filter((note) => typeof note === 'string');
}
