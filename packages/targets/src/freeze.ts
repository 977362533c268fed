import { isUtf8 } from 'node:buffer';
import {
  type Change,
  type ChangedFile,
  type Encodings,
  type FrozenTarget,
  type Limits,
  type Policy,
  Refusal,
  type Target,
  tighten,
} from '@tribunal/core';
import { chargeFor } from '@tribunal/pool';
import { LRUCache } from 'lru-cache';
import { checkFileCount, checkListed, mostListed } from './change-limits.ts';
import { notesOn } from './change-notes.ts';
import { diffChange } from './diff-change.ts';
import { digestOf } from './digest.ts';
import { checkedEncodings, declaredEncoding, utf8 } from './encodings.ts';
import { exclusionsFrom, type IgnoreLists, ignoreNotes } from './exclusions.ts';
import { convertedByGit } from './git/attributes.ts';
import { emptyTree, gitObject, modes, staysInTree } from './git/objects.ts';
import type { FileContent, Snapshots } from './git/snapshots.ts';
import { patternNotes } from './patterns.ts';
import { readRules } from './project-rules.ts';
import { readSettings, strayedSettings } from './repository-settings.ts';
import { bytesOf, hasBinaryName, unescapeBytes } from './text.ts';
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

/** What a kind of target yields, before the rules are added. */
interface Reading extends Pick<Frozen, 'commits' | 'policy' | 'notes'> {
  files: ChangedFile[];
  base: string;
  head: string;
  encodings: Encodings;
  ignored: IgnoreLists;
}

const pathsOf = (files: readonly { path: string }[]) => files.map(({ path }) => path);
const declaredIn = (policy: Policy) => checkedEncodings(policy.encodings, 'policy.encodings');

function filesOf(target: Extract<Target, { type: 'text' | 'files' }>, limits: Limits): FileContent[] {
  const given = target.type === 'text' ? [{ path: documentPath, content: target.text }] : target.files;
  if (given.every(({ content }) => content.trim() === '')) {
    const message = 'The document is empty. Send the text or the files to review.';
    throw new Refusal('invalid', message, `target.${target.type}`);
  }
  checkListed(given.length, limits);
  const seen = new Set<string>();
  return given.map(({ path: named, content }, index) => {
    const path = named.replace(/^(\.\/)+/, '');
    const problem = seen.has(path)
      ? 'is listed twice'
      : staysInTree(path)
        ? null
        : 'must be relative, with no ".." or ".git"';
    if (problem) throw new Refusal('invalid', `The path "${named}" ${problem}.`, `target.files.${index}.path`);
    seen.add(path);
    return { path, mode: modes.file, body: bytesOf(unescapeBytes(content)) };
  });
}

async function readInline(
  snapshots: Snapshots,
  target: Extract<Target, { type: 'text' | 'files' }>,
  policy: Policy,
  limits: Limits,
): Promise<Reading> {
  const given = filesOf(target, limits);
  const ignored = { 'policy.ignore': target.type === 'text' ? [] : policy.ignore };
  const exclusions = exclusionsFrom(ignored);
  checkFileCount(given.filter(({ path }) => exclusions(path) === null && !hasBinaryName(path)).length, limits);
  // What comes as JSON is text already, unless it carries escaped bytes.
  const converted = pathsOf(given.filter(({ body }) => isUtf8(body)));
  const encodings = { patterns: converted.length < given.length ? declaredIn(policy) : [], converted };
  const revisions = { base: emptyTree().id, head: await snapshots.write(emptyTree().id, given), encodings };
  const files = await treeChange(snapshots, revisions, exclusions, limits);
  return { ...revisions, files, ignored, commits: { base: null, head: null }, policy, notes: [] };
}

async function readDiff(snapshots: Snapshots, diff: string, policy: Policy, limits: Limits): Promise<Reading> {
  const ignored = { 'policy.ignore': policy.ignore };
  const settings = { exclusions: exclusionsFrom(ignored), patterns: declaredIn(policy) };
  const change = await diffChange(snapshots, diff, settings, limits);
  return { ...change, ignored, base: emptyTree().id, commits: { base: null, head: null }, policy };
}

async function readRevisions(
  snapshots: Snapshots,
  target: Extract<Target, { type: 'snapshot' }>,
  operator: Policy,
  limits: Limits,
): Promise<Reading> {
  const base = await snapshots.resolve(target.base ?? emptyTree(target.head).id);
  const head = await snapshots.resolve(target.head);
  const trees = { base: base.tree, head: head.tree };
  const { settings, notes } = await readSettings(snapshots, trees);
  const { policy, looser } = tighten(operator, settings.policy);
  const refused = [...looser, ...(settings.ignore.length > 0 && !policy.repositoryIgnore ? ['ignore'] : [])];
  const ignored = { 'policy.ignore': operator.ignore, '.tribunal.yml': policy.repositoryIgnore ? settings.ignore : [] };

  const encodings = { patterns: [...settings.encodings, ...declaredIn(operator)], converted: [] as string[] };
  // Files that are named one by one have no base, and come as they are on disk.
  if (encodings.patterns.length > 0 && target.base !== null) {
    const changed = pathsOf(await snapshots.differences(base.tree, head.tree, mostListed(limits)));
    const declared = changed.filter((path) => declaredEncoding(path, encodings) !== utf8);
    encodings.converted = await convertedByGit(snapshots, head.tree, declared);
  }
  const files = await treeChange(snapshots, { ...trees, encodings }, exclusionsFrom(ignored), limits);
  return {
    ...trees,
    files,
    encodings,
    ignored,
    commits: { base: base.commit, head: head.commit },
    policy,
    notes: [
      ...notes,
      ...refused.map((key) => `.tribunal.yml may not loosen "${key}", so the operator's setting applies.`),
      ...(await strayedSettings(snapshots, base.tree, pathsOf(files.filter(({ excluded }) => !excluded)))),
    ],
  };
}

function readTarget(snapshots: Snapshots, target: Supplied, policy: Policy, limits: Limits): Promise<Reading> {
  if (target.type === 'diff') return readDiff(snapshots, target.diff, policy, limits);
  if (target.type === 'snapshot') return readRevisions(snapshots, target, policy, limits);
  return readInline(snapshots, target, policy, limits);
}

/** Stores the change that every seat will read. Input that cannot be reviewed is refused here. */
export async function freeze(
  snapshots: Snapshots,
  target: Supplied,
  operator: Policy,
  limits: Limits,
): Promise<Frozen> {
  const reading = await readTarget(snapshots, target, operator, limits);
  const { files, base, head, encodings, commits, policy } = reading;
  if (files.length === 0) {
    throw new Refusal(
      'invalid',
      'The change is empty: both revisions have the same content. Check the base.',
      'target',
    );
  }
  const paths = pathsOf(files);
  const { rules, notes: onRules } = await readRules(snapshots, reading, paths, limits);
  const change: Change = { files, rules };
  const stored = await saveChange(snapshots, change);

  const patchDigest = digestOf(files.map(({ digest }) => digest).sort());
  // A diff's trees hold only its new side, so its edits are part of what it is.
  const digest = `sha256:${digestOf(base, head, target.type === 'diff' ? patchDigest : null)}`;
  const type = target.type === 'snapshot' && target.base === null ? 'files' : target.type;
  const declared = encodings.patterns.length > 0 && { encodings };
  const notes = [
    ...reading.notes,
    ...onRules,
    ...ignoreNotes(reading.ignored, paths),
    ...patternNotes(
      encodings.patterns.map(([pattern]) => pattern),
      'encodings',
      paths,
    ),
    ...notesOn(files),
  ];
  const frozen = { type, digest, patchDigest, base, head, change: stored, files: files.length, ...declared } as const;
  return { target: frozen, change, commits, policy, notes };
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
  if (cached) return chargeFor(cached);
  const body = await snapshots.body(id);
  const change: Change = JSON.parse(body.toString());
  changes.set(id, change, { size: body.length * 2 });
  return change;
}
