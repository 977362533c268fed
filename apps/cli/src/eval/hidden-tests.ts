// A hidden test that passes on a faulty change is refused. One that fails on fixed/, perhaps for want of a compiler,
// is reported and not counted. Without fixed/, that cannot be told from a bad patch.
import { Refusal } from '@tribunal/core';
import type { TestRun } from '@tribunal/evaluation';
import { inScratchFolder, type Sandbox } from '@tribunal/targets';
import { applyPatch } from '../apply.ts';
import type { Io } from '../io.ts';
import { loadConfig } from '../service/config.ts';
import { openSandbox } from '../service/sandbox.ts';
import { type Case, type Files, overlay, writeOut } from './cases.ts';

/** A compiler or a stack trace names the cause first, and a test runner last. */
const bothEnds = (text: string) => (text.length > 300 ? `${text.slice(0, 200)} … ${text.slice(-100)}` : text);

function failure(on: string, { status, output }: TestRun): string | null {
  if (status === 'passed') return null;
  return `it does not pass on ${on}, perhaps for want of a program or of sandbox.mounts: ${bothEnds(output.trim())}`;
}

/** Runs the cases' own tests on this machine. A patch is a model's code, so they run in the config's sandbox. */
export class HiddenTests {
  readonly #obstacles = new Map<Case, string>();

  private constructor(
    private readonly io: Io,
    private readonly sandbox: Sandbox,
  ) {}

  /** Tries each test on its change and on its own fix, since a test that cannot tell them apart says nothing of a patch. */
  static async prepare(io: Io, cases: readonly Case[]): Promise<HiddenTests> {
    const { config, file } = await loadConfig(io);
    const tests = new HiddenTests(
      io,
      openSandbox(io, () => config, file),
    );
    const tested = cases.filter(({ test }) => test);
    const noSandbox = tested.length > 0 ? await tests.sandbox.obstacle() : null;
    for (const each of tested) {
      const obstacle = noSandbox ?? (await tests.#try(each));
      if (obstacle) tests.#obstacles.set(each, obstacle);
    }
    return tests;
  }

  /** Why a case's test cannot be trusted here, if that is so. */
  obstacleTo(tested: Case): string | undefined {
    return this.#obstacles.get(tested);
  }

  /** Null for a case that has no test. */
  async onPatch(tested: Case, patch: Buffer | undefined): Promise<TestRun | null> {
    if (!tested.test) return null;
    const obstacle = this.obstacleTo(tested);
    if (obstacle) return { status: 'unavailable', output: obstacle };
    const run = await this.#run(tested, tested.head, patch);
    // The test could start without the patch, so failing to start now counts against the patch.
    return run.status === 'unavailable' ? { ...run, status: 'failed' } : run;
  }

  async #try(tested: Case): Promise<string | null> {
    const onChange = await this.#run(tested, tested.head);
    if (onChange.status === 'unavailable') return onChange.output.trim();
    if (tested.defects.length === 0) return failure('the clean change', onChange);
    if (onChange.status === 'passed') {
      throw new Refusal('invalid', `${tested.source}: test: it passes on the change, so it shows no defect.`);
    }
    return tested.fixed.size > 0
      ? failure('fixed/', await this.#run(tested, overlay(tested.head, tested.fixed)))
      : null;
  }

  #run({ test, hidden }: Case, revision: Files, patch?: Buffer): Promise<TestRun> {
    const { command = [], timeout = '0s' } = test ?? {};
    return inScratchFolder(async (folder) => {
      await writeOut(revision, folder);
      if (patch) await applyPatch(this.io, folder, patch);
      // Last, so that a patch cannot put a test of its own in their place.
      await writeOut(hidden, folder);
      return this.sandbox.run({ command, folder, network: false }, timeout, this.io.interrupted);
    });
  }
}
