import * as z from 'zod';

export const Hunk = z.object({
  oldStart: z.number(),
  newStart: z.number(),
  lines: z.array(z.string()).describe('Each begins with "+", "-", a space, or a backslash for a remark'),
});
export type Hunk = z.infer<typeof Hunk>;

export const ChangedFile = z.object({
  path: z.string(),
  status: z.enum(['added', 'modified', 'deleted', 'renamed']),
  remarks: z.array(z.string()).describe('What the lines do not show: an old name, a mode, a link'),
  hunks: z.array(Hunk),
  excluded: z.string().nullable().describe('Why reviewers do not read it'),
  unshown: z.string().optional().describe('Why reviewers see only the removal of its old text'),
  shortened: z.string().optional().describe('What reviewers see only as a short mark'),
  runnable: z.literal(true).optional().describe('It is now a program that cannot be read'),
  digest: z.string().describe('Equal for the same edit to the same code, wherever a rebase moves that'),
});
export type ChangedFile = z.infer<typeof ChangedFile>;

/** A document of project rules, which governs the files below its folder. */
export interface RuleFile {
  path: string;
  text: string;
}

/** What reviewers read: computed once, stored by digest, and the same for every seat. */
export interface Change {
  files: ChangedFile[];
  rules: RuleFile[];
}

/** Snapshots are stored as git stores them, so that a client can tell what a project lacks without hashing. */
export interface GitObject {
  id: string;
  /** A stub stands for a blob over `limits.fileBytes`, and holds its size and its start. */
  type: 'blob' | 'tree' | 'commit' | 'stub';
  body: Uint8Array;
}

export const TargetType = z.enum(['text', 'files', 'diff', 'git', 'snapshot']);

/** What trusted settings declare of the files that are not UTF-8. */
export interface Encodings {
  /** The last that matches decides. */
  patterns: [pattern: string, name: string][];
  /** Changed files that match a pattern, and were converted before they were submitted. */
  converted: string[];
}

export interface FrozenTarget {
  type: z.infer<typeof TargetType>;
  /** Identifies the base and the content together. */
  digest: string;
  /** Identifies the edits alone, so that it survives a rebase. */
  patchDigest: string;
  /** Git tree ids. */
  base: string;
  head: string;
  /** The id of the stored `Change`. */
  change: string;
  files: number;
  /** Absent if none is declared. */
  encodings?: Encodings;
}
