import {
  type CheckResult,
  type Finding,
  isResolvedByPatch,
  type Ledger,
  type ReviewSpec,
  type TestTrial,
  testsFor,
  withChecks,
} from '@tribunal/core';
import type { Snapshots } from '../git/snapshots.ts';
import { inScratchFolder, writeRevision } from '../workspace.ts';
import type { JobResult, Sandbox } from './sandbox.ts';

export interface CheckContext {
  sandbox: Sandbox;
  snapshots: Snapshots;
  spec: ReviewSpec;
  signal: AbortSignal;
}

type Command = { command: readonly string[]; timeout: string };

async function whyNothingRuns({ sandbox, spec }: CheckContext): Promise<string | null> {
  if (spec.untrusted) return "a fork's code is not run unless the operator allows it.";
  if (spec.target.type === 'diff') return 'a diff holds only parts of files. Submit commits or files instead.';
  return sandbox.obstacle();
}

/** Runs commands in turn on one throwaway copy of a revision, after the setup command. */
async function runOn(context: CheckContext, revision: string, commands: readonly Command[]): Promise<JobResult[]> {
  const { sandbox, snapshots, spec, signal } = context;
  if (commands.length === 0) return [];
  return inScratchFolder(async (folder) => {
    await writeRevision(snapshots, revision, folder);
    const { setup } = spec.policy;
    const prepared = setup && (await sandbox.run({ ...setup, folder }, setup.timeout, signal));
    if (prepared && prepared.status !== 'passed') {
      return commands.map(() => ({ status: 'unavailable', output: `setup failed: ${prepared.output}` }));
    }
    const results: JobResult[] = [];
    for (const { command, timeout } of commands)
      results.push(await sandbox.run({ command, folder, network: false }, timeout, signal));
    return results;
  });
}

/** The revision in which a finding was raised, with only the fix's tests added. */
async function unfixedWithTests({ snapshots, spec }: CheckContext, ledger: Ledger, finding: Finding, tests: string[]) {
  const unfixed = ledger.fixes[finding.raisedInRound - 1]?.fixedRevision ?? spec.target.head;
  const entries = [...(await snapshots.entries(ledger.revision, tests))];
  const files = await Promise.all(
    entries.map(async ([path, { mode, id }]) => ({ path, mode, body: await snapshots.body(id) })),
  );
  return snapshots.write(unfixed, files);
}

const untried = ({ id }: Finding, detail: string): TestTrial => ({
  findingId: id,
  failsUnfixed: null,
  passesFixed: null,
  detail,
});

const couldNotRun = (finding: Finding, reason: string) => untried(finding, `The test could not run: ${reason}`);

async function tryTests(
  context: CheckContext,
  ledger: Ledger,
  finding: Finding,
  now: readonly CheckResult[],
): Promise<TestTrial> {
  const { testCommand, checks } = context.spec.policy;
  const tests = testsFor(ledger, finding.id);
  const unfixed = await unfixedWithTests(context, ledger, finding, tests);

  if (testCommand) {
    // With ./ in front, no file name can pass for a flag.
    const command = [
      { command: [...testCommand, ...tests.map((path) => `./${path}`)], timeout: checks[0]?.timeout ?? '10m' },
    ];
    const [[before], [after]] = [
      await runOn(context, unfixed, command),
      await runOn(context, ledger.revision, command),
    ];
    const unavailable = [before, after].find((result) => result?.status === 'unavailable');
    if (unavailable) return couldNotRun(finding, unavailable.output);
    return {
      findingId: finding.id,
      failsUnfixed: before?.status === 'failed',
      passesFixed: after?.status === 'passed',
      detail: after?.output ?? '',
    };
  }

  // A check that passed before the test was added, and fails with it, fails because of it.
  const passed = (results: readonly CheckResult[], name: string) =>
    results.some((run) => run.name === name && run.status === 'passed');
  const baseline = ledger.checks.filter(({ round }) => round === finding.raisedInRound);
  const passingBoth = checks.filter(({ name }) => passed(baseline, name) && passed(now, name));
  if (passingBoth.length === 0) {
    const remedy = 'Set policy.testCommand to run the test alone.';
    return untried(finding, `No check passes both before and after the fix. ${remedy}`);
  }
  const failsUnfixed = (await runOn(context, unfixed, passingBoth)).some(({ status }) => status === 'failed');
  return { findingId: finding.id, failsUnfixed, passesFixed: true, detail: '' };
}

/** Runs the checks on the ledger's revision, and each new test with and without its fix. */
export async function checkRevision(
  context: CheckContext,
  ledger: Ledger,
  redact: <Value>(value: Value) => Promise<Value>,
): Promise<Ledger> {
  const { checks } = context.spec.policy;
  const round = ledger.fixes.length;
  const fix = ledger.fixes.at(-1);
  if (context.spec.target.type === 'text') return ledger;
  if (fix && fix.fixedRevision === fix.baseRevision) {
    const before = ledger.checks.filter((run) => run.round === round - 1);
    return withChecks(
      ledger,
      context.spec,
      before.map((run) => ({ ...run, round })),
      [],
    );
  }

  const obstacle = await whyNothingRuns(context);
  const ran = obstacle ? [] : await runOn(context, ledger.revision, checks);
  const results = checks.map(
    ({ name }, index): CheckResult => ({ name, round, status: 'unavailable', output: obstacle ?? '', ...ran[index] }),
  );
  // A later round can break the test of a finding that an earlier one resolved.
  const fixed = ledger.findings.filter((finding) => finding.awaitsJudgment || isResolvedByPatch(finding));
  const trials: TestTrial[] = [];
  for (const finding of fixed.filter(({ id }) => testsFor(ledger, id).length > 0))
    trials.push(obstacle ? couldNotRun(finding, obstacle) : await tryTests(context, ledger, finding, results));
  return withChecks(ledger, context.spec, await redact(results), await redact(trials));
}
