import { matchBatches } from '@tribunal/agents';
import {
  evaluationProject,
  isEvaluationProject,
  Limits,
  plural,
  projectOf,
  Refusal,
  requireRole,
} from '@tribunal/core';
import { replayRecorded, summarise, type Trial } from '@tribunal/evaluation';
import { inertJson, inertLine, table } from '@tribunal/reports';
import { Semaphore } from 'es-toolkit';
import { withClient } from '../client.ts';
import { packaged } from '../installation.ts';
import { exitCodes, type Io, say } from '../io.ts';
import { type Case, readCases } from './cases.ts';
import type { EvalFlags } from './flags.ts';
import { HiddenTests } from './hidden-tests.ts';
import { readRecording } from './recording.ts';
import { evaluationText, recordedText } from './text.ts';
import { type EvalContext, runTrial } from './trial.ts';

async function replay(io: Io, file: string, { batchBytes, minSeverity, format }: EvalFlags): Promise<number> {
  const room = batchBytes ?? Limits.parse({}).chunkBytes;
  const report = replayRecorded(await readRecording(io, file), (ledger) => matchBatches(ledger, room), minSeverity);
  io.stdout.write(format === 'json' ? inertJson(report) : recordedText(report));
  return report.incomplete.length > 0 ? exitCodes.incomplete : 0;
}

async function check(io: Io, cases: readonly Case[], { format }: EvalFlags): Promise<number> {
  const tests = await HiddenTests.prepare(io, cases);
  const items = cases.map((each) => {
    const { name, labels, defects, test, fixed } = each;
    const onChange = defects.length === 0 ? 'passes on the change' : 'fails on the change';
    const onFix = defects.length > 0 && fixed.size > 0 ? ', passes on fixed/' : '';
    const problem = tests.obstacleTo(each) ?? null;
    return { name, labels, defects, test: test && !problem ? onChange + onFix : null, problem };
  });
  const rows = items.map(({ name, defects, test, problem }) => [
    problem ? 'FAIL' : 'ok',
    name,
    defects.length > 0 ? plural(defects.length, 'defect') : 'clean',
    `test: ${problem ?? test ?? 'none'}`,
  ]);
  io.stdout.write(format === 'json' ? inertJson({ items }) : table(rows));
  return items.some(({ problem }) => problem) ? exitCodes.usage : 0;
}

async function runAll(context: EvalContext, cases: readonly Case[], concurrency: number): Promise<Trial[]> {
  const { io } = context;
  const slots = new Semaphore(concurrency);
  let done = 0;
  const running = cases.map(async (each) => {
    await slots.acquire();
    try {
      io.interrupted.throwIfAborted();
      const trial = await runTrial(context, each);
      say(io, inertLine(`${++done} of ${cases.length}: ${each.name} ${trial.outcome.state}`));
      return trial;
    } finally {
      slots.release();
    }
  });
  // Each case withdraws its review before an embedded service may stop.
  await Promise.allSettled(running);
  return Promise.all(running);
}

async function measure(io: Io, cases: readonly Case[], flags: EvalFlags): Promise<number> {
  const { project, concurrency, minSeverity, format } = flags;
  const tests = flags.fix ? await HiddenTests.prepare(io, cases) : null;
  for (const each of cases) {
    const obstacle = tests?.obstacleTo(each);
    if (obstacle) say(io, inertLine(`The test of ${each.name} will not be used: ${obstacle}`));
  }
  // The hidden tests use the config, wherever the service runs.
  const trials = await withClient(tests ? { ...io, configFlag: undefined } : io, 'all', async (client) => {
    const actor = await client.me();
    projectOf(requireRole(actor, 'approve', 'An evaluation'), project);
    say(io, `Evaluating ${plural(cases.length, 'case')} in project ${project}.`);
    return runAll({ io, client, project, tests }, cases, concurrency);
  });
  const refusals = trials.flatMap(({ outcome }) => (outcome.state === 'incomplete' && !outcome.review ? outcome : []));
  if (refusals.length === trials.length) {
    throw new Refusal('invalid', `The service took no case. ${refusals[0]?.reason}`);
  }

  const evaluation = summarise(trials, project, minSeverity);
  io.stdout.write(format === 'json' ? inertJson(evaluation) : evaluationText(evaluation));
  const unfinished = evaluation.cases.some((outcome) => outcome.state === 'incomplete' || outcome.fixing?.failure);
  return unfinished ? exitCodes.incomplete : 0;
}

export async function evaluate(io: Io, folder: string | undefined, flags: EvalFlags): Promise<number> {
  if (flags.recorded !== undefined) {
    if (folder !== undefined) throw new Refusal('invalid', 'Name a folder of cases or --recorded, not both.');
    return replay(io, flags.recorded, flags);
  }
  if (flags.batchBytes !== undefined) throw new Refusal('invalid', '--batch-bytes needs --recorded.');
  if (!isEvaluationProject(flags.project)) {
    const remedy = `Name ${evaluationProject} or ${evaluationProject}/NAME, and give it its seats under projects.`;
    throw new Refusal('invalid', `--project: an evaluation stays apart from real reviews. ${remedy}`);
  }
  const cases = await readCases(io, folder ?? packaged('examples/eval'));
  return (flags.check ? check : measure)(io, cases, flags).catch((error) => {
    if (!io.interrupted.aborted) throw error;
    say(io, 'Interrupted. An evaluation cancels its reviews, and the next one starts afresh.');
    return exitCodes.incomplete;
  });
}
