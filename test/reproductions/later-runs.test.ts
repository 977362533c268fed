// A reproduction that comes out otherwise takes no other defect with it.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { scratchFolder } from '../support/files.ts';
import { act } from '../support/models.ts';
import { each } from '../support/protocol-script.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { attaching, confirmAll, faultyCart, script, soundCart, trueScript } from '../support/reproductions.ts';
import { describeInSandbox } from '../support/sandbox.ts';
import { finding } from '../support/script.ts';
import { useServiceInProcess } from '../support/stage.ts';

const registry = scratchFolder();
const down = join(registry, 'down');
const setup = { command: ['test', '!', '-e', down] };
const { models, service } = useServiceInProcess(
  () => ({
    policy: { run: true, fixRounds: 1 },
    sandbox: { mounts: [registry] },
    projects: { installing: { policy: { setup } }, proving: { policy: { setup, requireProof: true } } },
  }),
  { script: confirmAll },
);
const pullRequest = pullRequestsOn({ models, service });
const reporting = (...findings) => models.on('review', (_, usual) => ({ ...usual, findings }));

async function reproduced(more) {
  models.on('review', attaching(trueScript));
  const pull = pullRequest({ 'own.txt': `${Math.random()}\n`, 'cart.js': `${soundCart}// Before.\n` });
  const { findings } = await pull.push({ 'cart.js': faultyCart }, more);
  expect(findings).toMatchObject([{ reproduction: { status: 'reproduced' } }]);
  models.on('rejudge', each({ status: 'RESOLVED', evidence: ['cart.js is mended.'] }));
  return pull;
}

const content = "if (Number.isNaN(require('../cart.js').total(5))) { console.log('it is NaN'); process.exit(1); }";
const reproduction = script('', {
  files: [{ path: 'show/nan.js', content }],
  command: 'node show/nan.js',
  expect: 'it is NaN',
});
const second = finding({ path: 'cart.js', quote: faultyCart.trim(), claim: 'The defect nan strikes.', reproduction });

describeInSandbox('the second of two defects on a line stays open', () => {
  const shown = { state: 'open', reproduction: { command: reproduction.command, latest: { result: 'fails' } } };

  async function withBothReported() {
    const pull = await reproduced();
    reporting(second);
    await pull.push({ 'cart.js': `${faultyCart}// More.\n` });
    reporting();
    return pull;
  }

  test('when a push cures the first', async () => {
    const { push } = await withBothReported();
    expect(await push({ 'cart.js': soundCart })).toMatchObject({ gate: 'waiting', findings: [shown] });
  });

  test('and so does the first, if it comes back as the second is cured', async () => {
    const { push } = await withBothReported();
    await push({ 'cart.js': soundCart });
    expect(await push({ 'cart.js': 'exports.total = (price, off = 0) => price - off;\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ reproduction: { command: trueScript.command, former: [{ command: reproduction.command }] } }],
    });
  });

  test('and the first opens again after both were cured', async () => {
    const { push } = await withBothReported();
    await push({ 'cart.js': soundCart });
    expect((await push({ 'cart.js': soundCart.replace('off)', 'off = 0)') })).gate).toBe('pass');
    expect(await push({ 'cart.js': 'exports.total = (price, off = 0) => price - off;\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ resolution: 'UNRESOLVED', reproduction: { command: trueScript.command } }],
    });
  });

  test('when a fix cures the first', async () => {
    const { push } = await reproduced();
    reporting(second);
    const edits = [{ path: 'cart.js', find: faultyCart, replace: soundCart }];
    models.on('fix', ({ entries }) => ({ workUnits: [{ findingId: entries[0].id, summary: 'Mends it.', edits }] }));
    expect(await push({ 'cart.js': `${faultyCart}// More.\n` }, { fix: true })).toMatchObject({
      gate: 'waiting',
      findings: [{ ...shown, proof: { status: 'not proved' } }],
    });
  });
});

describeInSandbox('a retry keeps a finding', () => {
  const project = { project: 'installing' };
  const sql = finding({ path: 'db.js', quote: 'query(id);', severity: 'CRITICAL', claim: 'The defect sql strikes.' });
  const holdsIt = {
    gate: 'waiting',
    findings: expect.arrayContaining([expect.objectContaining({ claim: sql.claim })]),
  };

  async function attempted({ push }, cart) {
    writeFileSync(down, '');
    const { gate } = await push({ 'cart.js': cart, 'db.js': 'query(id);\n' }, project);
    rmSync(down);
    expect(gate).toBe('incomplete');
  }

  test('that one reviewer made while the other failed', async () => {
    const pull = await reproduced(project);
    models.on('review', ({ seat }, usual) => (seat === 'A' ? { ...usual, findings: [sql] } : act.refuse()));
    await attempted(pull, soundCart);
    reporting();
    expect(await pull.review(project)).toMatchObject(holdsIt);
    expect(models.callsTo('review').map(({ seat }) => seat)).toEqual(['B']);
  });

  test('that judges made in passing', async () => {
    const pull = await reproduced(project);
    reporting();
    const judge = each({ status: 'UNRESOLVED' });
    models.on('rejudge', (call, usual) => ({ ...judge(call, usual), findings: [sql] }));
    models.on('verify', () => act.refuse());
    await attempted(pull, `${faultyCart}// More.\n`);
    models.reset();
    expect(await pull.review(project)).toMatchObject(holdsIt);
    expect(models.calls.map(({ step }) => step)).toEqual(['verify']);
  });

  test('that one judge held unresolved while the other failed', async () => {
    const pull = await reproduced(project);
    reporting();
    const judge = each({ status: 'UNRESOLVED' });
    models.on('rejudge', (call, usual) => (call.seat === 'A' ? judge(call, usual) : act.refuse()));
    await attempted(pull, soundCart);
    models.on('rejudge', each({ status: 'RESOLVED', evidence: ['cart.js is mended.'] }));
    expect((await pull.review(project)).gate).toBe('waiting');
    expect(models.calls.map(({ step, seat }) => `${step} ${seat}`)).toEqual(['rejudge B']);
  });

  /** A push whose review fails at the verifier, who refutes the lone finding in the retry. */
  async function failingLate(attempt) {
    models.on('review', ({ seat }, usual) => ({ ...usual, findings: seat === 'A' ? [sql] : [] }));
    models.on('verify', () => act.refuse());
    await attempt();
    models.on('verify', each({ result: 'REFUTED', evidence: ['db.js:1 takes a number.'] }));
  }
  function expectStillFails({ gate, findings }, command) {
    expect(gate).toBe('waiting');
    expect(findings[0]).toMatchObject({ state: 'open', reproduction: { command, latest: { result: 'fails' } } });
  }

  test('that judges took for cured while its reproduction could not run', async () => {
    const pull = await reproduced(project);
    await failingLate(() => attempted(pull, `${faultyCart}// More.\n`));
    expectStillFails(await pull.review(project), trueScript.command);
  });

  test('that judges took for cured, and whose second script still fails', async () => {
    const pull = await reproduced(project);
    reporting(second);
    await pull.push({ 'cart.js': `${faultyCart}// More.\n` }, project);
    await failingLate(() => attempted(pull, soundCart));
    expectStillFails(await pull.review(project), reproduction.command);
  });

  test('whose reproduction failed in the attempt, without running it again', async () => {
    const pull = await reproduced(project);
    await failingLate(() => pull.push({ 'cart.js': `${faultyCart}// More.\n`, 'db.js': 'query(id);\n' }, project));
    const retry = await pull.review(project);
    expectStillFails(retry, trueScript.command);
    const { items } = await service.get(`/v1/reviews/${retry.id}/events`);
    const stages = new Set(items.map(({ stage }) => stage));
    expect([stages.has('verify'), stages.has('reproduce')]).toEqual([true, false]);
  });
});

describeInSandbox('a retry after a fix', () => {
  test('runs the reproduction that is to prove it before the judges answer', async () => {
    const more = { project: 'proving', fix: true };
    models.on('review', attaching(trueScript));
    const pull = pullRequest({ 'own.txt': `${Math.random()}\n`, 'cart.js': `${soundCart}// Before.\n` });
    const edits = [{ path: 'cart.js', find: faultyCart, replace: soundCart }];
    models.on('fix', () => {
      writeFileSync(down, '');
      return { workUnits: [{ findingId: 'C-001', summary: 'Mends it.', edits }] };
    });
    models.on('rejudge', () => act.refuse());
    expect((await pull.push({ 'cart.js': faultyCart }, more)).gate).toBe('incomplete');
    rmSync(down);
    models.on('rejudge', each({ status: 'RESOLVED', evidence: ['cart.js is mended.'] }));
    expect((await pull.review(more)).gate).toBe('fix-ready');
  });
});
