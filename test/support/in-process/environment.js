import { createRequire } from 'node:module';
import { PassThrough, Readable } from 'node:stream';
import { runInContext } from 'node:vm';
import { TestEnvironment } from 'jest-environment-node';

// Jest would load the product again for each test file, into a context where it runs far slower. Loaded from here,
// it is compiled once for each of jest's workers.
const load = (bundle = process.env.TEST_PRODUCT) => createRequire(import.meta.url)(bundle);

function startCommand(args, { cwd, env, input }, onOutput) {
  const interruption = new AbortController();
  const [stdout, stderr] = ['stdout', 'stderr'].map((name) =>
    new PassThrough({ encoding: 'utf8' }).on('data', (piece) => onOutput(name, piece)),
  );
  const stdin = Readable.from([Buffer.from(input)], { objectMode: false });
  let reload;
  const onReload = (wanted) => {
    reload = wanted;
  };
  const code = load().main([...args], { env, cwd, stdin, stdout, stderr, interrupted: interruption.signal, onReload });
  return { code, hangUp: () => reload(), interrupt: () => interruption.abort() };
}

/** A service reads its secrets from the process's own variables. Returns what puts the former ones back. */
function replaceVariables(env) {
  const former = process.env;
  process.env = { ...env, TEST_PRODUCT: former.TEST_PRODUCT };
  return () => {
    process.env = former;
  };
}

// In jest's context each use of a global is a call into Node. A declared name is found without one.
const builtIns =
  'Array, Boolean, Error, JSON, Map, Math, Number, Object, Promise, Reflect, RegExp, Set, String, Symbol';

/** Gives tests the global `inProcess`, which command.ts wraps. */
export default class Environment extends TestEnvironment {
  async setup() {
    await super.setup();
    runInContext(`const { ${builtIns} } = globalThis;`, this.getVmContext());
    this.global.inProcess = { load, startCommand, replaceVariables, noneRunning: (types) => load().noneRunning(types) };
  }
}
