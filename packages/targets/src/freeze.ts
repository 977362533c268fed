import {
  type Change,
  type FrozenTarget,
  type Limits,
  type Policy,
  Refusal,
  type Target,
  tighten,
} from '@tribunal/core';
import { LRUCache } from 'lru-cache';
import { checkChangedBytes, checkFileCount } from './changed-file.ts';
import { diffChange } from './diff-change.ts';
import { digestOf } from './digest.ts';
import { exclusionsFrom } from './exclusions.ts';
import { emptyTree, gitObject, modes, staysInTree } from './git/objects.ts';
import type { Snapshots } from './git/snapshots.ts';
import { readRepositorySettings, readRules } from './project-rules.ts';
import { treeChange } from './tree-change.ts';

/** The name that inline text goes by, in findings and in a patch. */
const documentPath = 'document.md';

export interface Frozen {
  target: FrozenTarget;
  change: Change;
  commits: { base: string | null; head: string | null };
  /** The operator's policy, as the repository has tightened it. */
  policy: Policy;
  notes: string[];
}

type Supplied = Exclude<Target, { type: 'git' }>;

async function storeFiles(snapshots: Snapshots, given: readonly { path: string; content: string }[], limits: Limits) {
  checkFileCount(given.length, limits);
  const seen = new Set<string>();
  const files = given.map(({ path: named, content }, index) => {
    const path = named.replace(/^(\.\/)+/, '');
    const problem = seen.has(path)
      ? 'is listed twice'
      : staysInTree(path)
        ? null
        : 'must be relative, with no ".." or ".git"';
    if (problem) throw new Refusal('invalid', `The path "${named}" ${problem}.`, `target.files.${index}.path`);
    seen.add(path);
    return { path, mode: modes.file, body: Buffer.from(content) };
  });
  checkChangedBytes(Math.max(0, ...files.map(({ body }) => body.length)), limits);
  return snapshots.write(emptyTree().id, files);
}

async function revisionsOf(snapshots: Snapshots, target: Exclude<Supplied, { type: 'diff' }>, limits: Limits) {
  if (target.type === 'snapshot') {
    const base = target.base ?? emptyTree(target.head).id;
    return { base: await snapshots.resolve(base), head: await snapshots.resolve(target.head) };
  }
  const files = target.type === 'text' ? [{ path: documentPath, content: target.text }] : target.files;
  if (files.every(({ content }) => content.trim() === '')) {
    throw new Refusal(
      'invalid',
      'The document is empty. Send the text or the files to review.',
      `target.${target.type}`,
    );
  }
  const tree = await storeFiles(snapshots, files, limits);
  return { base: { tree: emptyTree().id, commit: null }, head: { tree, commit: null } };
}

async function readChange(snapshots: Snapshots, target: Supplied, operator: Policy, limits: Limits) {
  const ignored = { 'policy.ignore': target.type === 'text' ? [] : operator.ignore };
  if (target.type === 'diff') {
    const { files, head, notes } = await diffChange(snapshots, target.diff, exclusionsFrom(ignored), limits);
    return { files, base: emptyTree().id, head, commits: { base: null, head: null }, policy: operator, notes };
  }
  const { base, head } = await revisionsOf(snapshots, target, limits);
  const settings = await readRepositorySettings(snapshots, base.tree);
  const { policy, looser } = tighten(operator, settings.policy);
  const refused = [...looser, ...(settings.ignore.length > 0 && !policy.repositoryIgnore ? ['ignore'] : [])];
  const exclusions = exclusionsFrom({ ...ignored, '.tribunal.yml': policy.repositoryIgnore ? settings.ignore : [] });
  const trees = { base: base.tree, head: head.tree };
  return {
    ...trees,
    files: await treeChange(snapshots, trees, exclusions, limits),
    commits: { base: base.commit, head: head.commit },
    policy,
    notes: refused.map((key) => `.tribunal.yml may not loosen "${key}", so the operator's setting applies.`),
  };
}

/** Stores the change that every seat will read. Input that cannot be reviewed is refused here. */
export async function freeze(
  snapshots: Snapshots,
  target: Supplied,
  operator: Policy,
  limits: Limits,
): Promise<Frozen> {
  const { files, base, head, ...rest } = await readChange(snapshots, target, operator, limits);
  if (files.length === 0) {
    throw new Refusal(
      'invalid',
      'The change is empty: both revisions have the same content. Check the base.',
      'target',
    );
  }
  const change: Change = {
    files,
    rules: await readRules(
      snapshots,
      base,
      files.map(({ path }) => path),
      limits,
    ),
  };
  const stored = await saveChange(snapshots, change);

  const patchDigest = digestOf(files.map(({ digest }) => digest).sort());
  // A diff's trees hold only its new side, so its edits are part of what it is.
  const digest = `sha256:${digestOf(base, head, target.type === 'diff' ? patchDigest : null)}`;
  const type = target.type === 'snapshot' && target.base === null ? 'files' : target.type;
  return { ...rest, change, target: { type, digest, patchDigest, base, head, change: stored, files: files.length } };
}

/** Returns the id under which it is stored. */
export async function saveChange(snapshots: Snapshots, change: Change): Promise<string> {
  const stored = gitObject('blob', Buffer.from(JSON.stringify(change)));
  await snapshots.save([stored]);
  return stored.id;
}

const changes = new LRUCache<string, Change>({ max: 500, maxSize: 64 * 1024 * 1024, ttl: 10 * 60_000 });

export async function loadChange(snapshots: Snapshots, { change: id }: Pick<FrozenTarget, 'change'>): Promise<Change> {
  const cached = changes.get(id);
  if (cached) return cached;
  const body = await snapshots.body(id);
  const change: Change = JSON.parse(body.toString());
  changes.set(id, change, { size: body.length * 2 });
  return change;
}
