// The lines with which diff programs say that a file changed, in place of showing how.

export interface BinaryNotice {
  oldFileName: string;
  newFileName: string;
}

const summaries: [RegExp, string][] = [
  [/^@@@ /, 'this is a combined diff of a merge; diff against one parent'],
  [/^Submodule \S.* (\w+\.{2,3}\w+|contains )/, 'a submodule is only summarised; pass --submodule=short'],
  [/^Only in .+: /, 'a file is named but not shown; pass -N to diff'],
  [/^(Files|Symbolic links) (?=.+ and ).+ differ\s*$/, 'a file is named but not shown; use git diff --no-index'],
  [/^File (?=.+ is a ).+ while file /, 'a file changed its kind and is not shown; use git diff --no-index'],
];

/** If the line only summarises a change instead of showing it, says how to get the full diff. */
export const summaryProblem = (line: string): string | undefined => summaries.find(([shape]) => shape.test(line))?.[1];

/** A name may hold " and " too, and then both names do. */
function bothNames(names: string): BinaryNotice {
  const words = names.split(' and ');
  const middle = words[0] === '/dev/null' ? 1 : words.at(-1) === '/dev/null' ? -1 : Math.ceil(words.length / 2);
  const bare = (name: string[]) => name.join(' and ').replace(/\t.*|^['"]|['"]$/g, '');
  return { oldFileName: bare(words.slice(0, middle)), newFileName: bare(words.slice(middle)) };
}

/** The files that diff, hg or svn calls binary. The parser sees only git's own notices, which follow an index line. */
export function binaryNotices(lines: readonly string[]): BinaryNotice[] {
  return lines.flatMap((line, index) => {
    const fromDiff = /^Binary files (?=.+ and )(.+) differ\s*$/.exec(line)?.[1];
    if (fromDiff) return lines[index - 1]?.startsWith('index ') ? [] : bothNames(fromDiff);
    const fromHg = /^Binary file (.+) has changed\s*$/.exec(line)?.[1];
    const fromSvn = line.startsWith('Cannot display: ') && /^Index: (.+)/.exec(lines[index - 2] ?? '')?.[1];
    const name = fromHg ?? fromSvn;
    return name ? { oldFileName: name, newFileName: name } : [];
  });
}
