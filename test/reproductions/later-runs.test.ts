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
const { models, service } = useServiceInProcess(
  () => ({
    policy: { run: true, fixRounds: 1 },
    sandbox: { mounts: [registry] },
    projects: { installing: { policy: { setup: { command: ['test', '!', '-e', down] } } } },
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

describeInSandbox('the second of two defects on a line stays open', () => {
  const content = "if (Number.isNaN(require('../cart.js').total(5))) { console.log('it is NaN'); process.exit(1); }";
  const reproduction = script('', {
    files: [{ path: 'show/nan.js', content }],
    command: 'node show/nan.js',
    expect: 'it is NaN',
  });
  const second = finding({ path: 'cart.js', quote: faultyCart.trim(), claim: 'The defect nan strikes.', reproduction });
  const shown = { state: 'open', reproduction: { command: reproduction.command, latest: { result: 'fails' } } };

  test('when a push cures the first', async () => {
    const { push } = await reproduced();
    reporting(second);
    await push({ 'cart.js': `${faultyCart}// More.\n` });
    reporting();
    expect(await push({ 'cart.js': soundCart })).toMatchObject({ gate: 'waiting', findings: [shown] });
  });

  test('and so does the first, if it comes back as the second is cured', async () => {
    const { push } = await reproduced();
    reporting(second);
    await push({ 'cart.js': `${faultyCart}// More.\n` });
    reporting();
    await push({ 'cart.js': soundCart });
    expect(await push({ 'cart.js': 'exports.total = (price, off = 0) => price - off;\n' })).toMatchObject({
      gate: 'waiting',
      findings: [{ reproduction: { command: trueScript.command, former: [{ command: reproduction.command }] } }],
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

describeInSandbox('a retry, on which a setup works again, keeps a finding', () => {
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

  test('that judges took for cured while its reproduction could not run', async () => {
    const pull = await reproduced(project);
    models.on('review', ({ seat }, usual) => ({ ...usual, findings: seat === 'A' ? [sql] : [] }));
    models.on('verify', () => act.refuse());
    await attempted(pull, `${faultyCart}// More.\n`);
    reporting();
    models.on('verify', each({ result: 'REFUTED', evidence: ['db.js:1 takes a number.'] }));
    const { gate, findings } = await pull.review(project);
    expect(gate).toBe('waiting');
    expect(findings[0]).toMatchObject({ state: 'open', reproduction: { latest: { result: 'fails' } } });
  });
});
