// Loads the built command with the bytecode that V8 compiled in an earlier run. Node 20 keeps none, and later versions
// keep it only for the functions that a module calls while it loads.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import { isMainThread } from 'node:worker_threads';
import { cacheFolder, packaged } from './installation.ts';

const dist = packaged('dist');
/** Bytecode fits one version of V8 with one set of flags. */
const engine = cachedDataVersionTag();
const folder = join(
  cacheFolder,
  'bytecode',
  createHash('sha256').update(`${dist} ${engine}`).digest('hex').slice(0, 16),
);
/** A service may be killed, so it does not wait for its exit. */
const saveAfterMs = 10_000;
/** Each installation and version of Node has a folder, and nothing else would remove those of former ones. */
const keptMs = 30 * 86_400_000;

const requirePackage = createRequire(import.meta.url);
const chunks = new Map<string, { script: Script; module: { exports: unknown } }>();
let hasCompiled = false;

function saved(name: string): { cachedData?: Buffer } {
  try {
    return { cachedData: readFileSync(join(folder, name)) };
  } catch {
    return {};
  }
}

function removeStale(): void {
  for (const name of readdirSync(folder)) if (!existsSync(join(dist, name))) rmSync(join(folder, name));
  for (const other of readdirSync(dirname(folder)).map((name) => join(dirname(folder), name))) {
    if (statSync(other).mtimeMs < Date.now() - keptMs) rmSync(other, { recursive: true });
  }
}

/**
 * A new chunk means a new kind of work, which has called more functions of the other chunks too. So all are saved. It
 * yields after each, since all together would stall a running service.
 */
function* save(): Generator<void> {
  if (!hasCompiled) return;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const [name, { script }] of chunks) {
      if (cachedDataVersionTag() !== engine) return;
      const draft = join(folder, `${name}.${process.pid}`);
      // V8 trusts what it reads, so a file must never be there in part.
      writeFileSync(draft, script.createCachedData(), { flush: true });
      renameSync(draft, join(folder, name));
      yield;
    }
    hasCompiled = false;
    removeStale();
  } catch {
    // With no cache to write to, each start compiles anew.
  }
}

/** Runs a CommonJS chunk of dist/ once, and returns its exports. A chunk's name holds the digest of its content. */
export function load(name: string): unknown {
  const known = chunks.get(name);
  if (known) return known.module.exports;
  const filename = join(dist, name);
  const source = `(function (module, exports, require, __builtUrl) {${readFileSync(filename, 'utf8')}\n})`;
  const script = new Script(source, { filename, ...saved(name) });
  hasCompiled ||= script.cachedDataRejected !== false;
  const module = { exports: {} };
  chunks.set(name, { script, module });
  script.runInThisContext()(module, module.exports, requireAny, import.meta.url);
  return module.exports;
}

const requireAny = Object.assign(
  (id: string) => (id.startsWith('./') ? load(basename(id)) : requirePackage(id)),
  requirePackage,
);

if (isMainThread) {
  process.on('exit', () => Array.from(save()));
  setTimeout(async () => {
    for (const _ of save()) await sleep(10, undefined, { ref: false });
  }, saveAfterMs).unref();
}
