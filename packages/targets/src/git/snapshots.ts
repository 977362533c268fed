import { type GitObject, Refusal } from '@tribunal/core';
import { chargeFor, chargeWork } from '@tribunal/pool';
import { chunk, groupBy, partition } from 'es-toolkit';
import { LRUCache } from 'lru-cache';
import { bufferOf, decode, encode } from '../text.ts';
import { type Entry, emptyTree, gitObject, modes, parseTree, pathFrom, type Tree, treeObject } from './objects.ts';

export interface ObjectStore {
  project: string;
  /** It may leave out the objects that have more than `mostBytes`. */
  get(ids: readonly string[], mostBytes?: number): Promise<GitObject[]>;
  put(objects: readonly GitObject[]): Promise<void>;
}

export interface FileEntry extends Entry {
  path: string;
}

export interface Difference {
  path: string;
  before: Entry | undefined;
  after: Entry | undefined;
}

export interface FileContent {
  path: string;
  mode: string;
  body: Uint8Array;
}

/** Objects never change, so this is never stale. It is keyed by project, so that none can read another's. */
const cache = new LRUCache<string, GitObject>({
  // A small object takes far more memory than its bytes, so the count is bounded too.
  max: 4_000,
  maxSize: 48 * 1024 * 1024,
  maxEntrySize: 2 * 1024 * 1024,
  sizeCalculation: ({ body }) => body.length + 1,
  // Retention deletes from the store, and the cache should not outlast it by much.
  ttl: 10 * 60_000,
});

/** Trees can share subtrees, so a small upload can spell out any number of paths. */
const mostPaths = 2_000_000;

/** A path that differs is as much work as this many bytes of a file, though it takes far fewer in its tree. */
const pathBytes = 500;

const isTree = (entry: Entry | undefined): entry is Entry & { mode: '40000' } => entry?.mode === modes.tree;
const unlessTree = (entry: Entry | undefined) => (isTree(entry) ? undefined : entry);

/** A project's revisions, each named by its git tree id. */
export class Snapshots {
  /** A step looks up a few paths for each finding, and would otherwise parse the same wide folder every time. */
  readonly #trees = new LRUCache<string, Tree>({ maxSize: 100_000, sizeCalculation: ({ size }) => size + 1 });

  constructor(private readonly store: ObjectStore) {}

  get project(): string {
    return this.store.project;
  }

  /** Returns a lookup, which refuses an id that the project lacks. */
  async load(ids: readonly string[]): Promise<(id: string) => GitObject> {
    const { found, read } = await this.#fetch(ids);
    return (id) => {
      const object = found.get(id);
      // Every use counts, since one object may be thousands of files. The store has counted what it has just read.
      if (object && !read.delete(id)) chargeFor(object.body.subarray());
      if (object) return object;
      const cause = 'it was never uploaded, or retention has removed it';
      throw new Refusal(
        'invalid',
        `Project "${this.store.project}" lacks object ${id}: ${cause}. Submit it again.`,
        'target',
      );
    };
  }

  async save(objects: readonly GitObject[]): Promise<void> {
    await this.store.put(objects);
    for (const object of objects) this.#remember(object);
  }

  async body(id: string): Promise<Buffer> {
    return bufferOf((await this.load([id]))(id).body);
  }

  /** By id. A larger object is left out, and not even read. */
  async bodiesUpTo(ids: readonly string[], mostBytes: number): Promise<Map<string, Buffer>> {
    const { found } = await this.#fetch(ids, mostBytes);
    const small = [...found.values()].filter(({ body }) => body.length <= mostBytes);
    return new Map(small.map(({ id, body }) => [id, bufferOf(body)]));
  }

  /** The tree that a commit or tree id stands for, and the commit if it was one. */
  async resolve(id: string): Promise<{ tree: string; commit: string | null }> {
    const { type, body } = (await this.load([id]))(id);
    if (type === 'tree') return { tree: id, commit: null };
    const tree =
      type === 'commit' ? /^tree ([0-9a-f]+)\n/.exec(bufferOf(body).toString('latin1', 0, 80))?.[1] : undefined;
    if (!tree) throw new Refusal('invalid', `Object ${id} is neither a commit nor a tree.`, 'target');
    return { tree, commit: id };
  }

  /** Looks up many paths, reading each folder once. */
  async entries(root: string, paths: readonly string[]): Promise<Map<string, Entry>> {
    const folders = new Map<string, Tree | undefined>([['', await this.#tree(root)]]);
    const lookUp = async (path: string): Promise<Entry | undefined> => {
      const slash = path.lastIndexOf('/');
      const folder = path.slice(0, Math.max(slash, 0));
      if (!folders.has(folder)) {
        const parent = await lookUp(folder);
        folders.set(folder, isTree(parent) ? await this.#tree(parent.id) : undefined);
      }
      return folders.get(folder)?.get(encode(path.slice(slash + 1)));
    };
    const found = new Map<string, Entry>();
    for (const path of paths) {
      const entry = await lookUp(path);
      if (entry) found.set(path, entry);
    }
    return found;
  }

  async entry(root: string, path: string): Promise<Entry | undefined> {
    return path === '' ? { mode: modes.tree, id: root } : (await this.entries(root, [path])).get(path);
  }

  /** A file's bytes, or a link's target. Links are never followed. */
  async read(root: string, path: string): Promise<Buffer | undefined> {
    const entry = unlessTree(await this.entry(root, path));
    return entry && entry.mode !== modes.submodule ? this.body(entry.id) : undefined;
  }

  async children(tree: string): Promise<FileEntry[]> {
    return [...(await this.#tree(tree))].map(([name, entry]) => ({ ...entry, path: decode(name) }));
  }

  /** Every file below a tree, in path order. Submodules are left out. */
  async files(root: string): Promise<FileEntry[]> {
    return (await this.#compare(emptyTree(root).id, root, mostPaths)).flatMap(({ path, after }) =>
      after && after.mode !== modes.submodule ? [{ ...after, path: decode(path) }] : [],
    );
  }

  /** Every file below a tree with its bytes, which are loaded a few at a time. Stubs are left out. */
  async *contents(root: string): AsyncGenerator<FileContent> {
    for (const some of chunk(await this.files(root), 100)) {
      const objectOf = await this.load(some.map(({ id }) => id));
      for (const { path, mode, id } of some) {
        const { type, body } = objectOf(id);
        if (type !== 'stub') yield { path, mode, body };
      }
    }
  }

  /** The files that differ, in path order. Stops soon after it has found more than `most`. */
  async differences(base: string, head: string, most = mostPaths): Promise<Difference[]> {
    return (await this.#compare(base, head, most)).map((difference) => ({
      ...difference,
      path: pathFrom(difference.path),
    }));
  }

  /** Stores the revision that results from writing files over another, and returns its id. */
  async write(root: string, files: readonly FileContent[]): Promise<string> {
    const made: GitObject[] = [];
    const keep = (object: GitObject) => {
      made.push(object);
      return object.id;
    };
    const rewrite = async (id: string, depth: number, below: readonly FileContent[]): Promise<string> => {
      const tree = new Map(await this.#tree(id));
      const segmentsOf = ({ path }: FileContent) => path.split('/').slice(depth);
      const [here, deeper] = partition(below, (file) => segmentsOf(file).length === 1);
      for (const file of here) {
        const name = encode(segmentsOf(file).join(''));
        if (isTree(tree.get(name))) throw clash(file.path);
        tree.set(name, { mode: file.mode, id: keep(gitObject('blob', file.body, root)) });
      }
      for (const [key, inside] of Object.entries(groupBy(deeper, (file) => `/${segmentsOf(file)[0]}`))) {
        const name = encode(key.slice(1));
        const folder = tree.get(name) ?? { mode: modes.tree, id: emptyTree(root).id };
        if (!isTree(folder)) throw clash(inside[0]?.path ?? name);
        tree.set(name, { mode: modes.tree, id: await rewrite(folder.id, depth + 1, inside) });
      }
      return keep(treeObject(tree, root));
    };
    const id = await rewrite(root, 0, files);
    await this.save(made);
    return id;
  }

  /** Every object that some revisions are made of, as far as the store still has them. */
  async reachableFrom(roots: readonly string[]): Promise<Set<string>> {
    const reached = new Set(roots);
    const unread = [...reached];
    while (unread.length > 0) {
      const trees = (await this.store.get(unread.splice(-200))).filter(({ type }) => type === 'tree');
      for (const entry of trees.flatMap((tree) => [...parseTree(tree).values()])) {
        if (isTree(entry) && !reached.has(entry.id)) unread.push(entry.id);
        reached.add(entry.id);
      }
    }
    return reached;
  }

  /** `read` has the ids for which the store was asked, since the cache lacked them. */
  async #fetch(ids: readonly string[], mostBytes?: number) {
    const found = new Map<string, GitObject>();
    for (const id of ids) {
      const known = id === emptyTree(id).id ? emptyTree(id) : cache.get(`${this.store.project} ${id}`);
      if (known) found.set(id, known);
    }
    const read = new Set(ids.filter((id) => !found.has(id)));
    for (const object of await this.store.get([...read], mostBytes)) found.set(object.id, this.#remember(object));
    return { found, read };
  }

  async #compare(base: string, head: string, most: number): Promise<Difference[]> {
    const found: Difference[] = [];
    const none = emptyTree(head).id;
    const unread = base === head ? [] : [{ folder: '', before: base, after: head }];
    for (let visited = 0; unread.length > 0 && found.length <= most; ) {
      const pairs = unread.splice(-200);
      const objectOf = await this.load(pairs.flatMap(({ before, after }) => [before, after]));
      for (const pair of pairs) {
        const [old, current] = [parseTree(objectOf(pair.before)), parseTree(objectOf(pair.after))];
        for (const name of new Set([...old.keys(), ...current.keys()])) {
          const [before, after, path] = [old.get(name), current.get(name), pair.folder + name];
          if (before?.id === after?.id && before?.mode === after?.mode) continue;
          chargeWork(pathBytes);
          if (++visited > mostPaths)
            throw new Refusal('too-large', `A revision may hold ${mostPaths} paths.`, 'target');
          if (isTree(before) || isTree(after)) {
            unread.push({
              folder: `${path}/`,
              before: isTree(before) ? before.id : none,
              after: isTree(after) ? after.id : none,
            });
          }
          if (unlessTree(before) || unlessTree(after))
            found.push({ path, before: unlessTree(before), after: unlessTree(after) });
        }
      }
    }
    return found.sort((a, b) => (a.path < b.path ? -1 : 1));
  }

  async #tree(id: string): Promise<Tree> {
    const tree = this.#trees.get(id) ?? parseTree((await this.load([id]))(id));
    this.#trees.set(id, tree);
    return tree;
  }

  #remember(object: GitObject): GitObject {
    // The whole file may yet take a stub's place.
    if (object.type !== 'stub') cache.set(`${this.store.project} ${object.id}`, object);
    return object;
  }
}

const clash = (path: string) =>
  new Refusal('invalid', `"${path}" needs one name for both a file and a folder.`, 'target');
