import { Config, defaultPolicy } from '../../packages/core/src/index.ts';
import { freeze } from '../../packages/targets/src/freeze.ts';
import { emptyTree } from '../../packages/targets/src/git/objects.ts';
import { Snapshots } from '../../packages/targets/src/git/snapshots.ts';
import { renderFile } from '../../packages/targets/src/rendering.ts';

let stores = 0;

export function snapshotsInMemory() {
  const held = new Map();
  const put = async (objects) => {
    for (const object of objects) held.set(object.id, object);
  };
  const get = async (ids) => ids.flatMap((id) => held.get(id) ?? []);
  return new Snapshots({ project: `memory-${++stores}`, get, put });
}

/** A content may be `{ mode, body }`. */
const filesOf = (contents) =>
  Object.entries(contents).map(([path, content]) => ({
    path,
    mode: content.mode ?? '100644',
    body: Buffer.from(content.body ?? content),
  }));

export async function frozenTarget(snapshots, target, { policy = {}, limits = {} } = {}) {
  const frozen = await freeze(snapshots, target, { ...defaultPolicy, ...policy }, Config.parse({ limits }).limits);
  const { files } = frozen.change;
  return { ...frozen, snapshots, files, shown: files.map(renderFile).join('\n') };
}

/** Freezes the change between two sets of files. `shown` is what reviewers get of it. */
export async function frozenChange(before, after, settings) {
  const snapshots = snapshotsInMemory();
  const stored = (files) => snapshots.write(emptyTree().id, filesOf(files));
  return frozenTarget(snapshots, { type: 'snapshot', base: await stored(before), head: await stored(after) }, settings);
}
