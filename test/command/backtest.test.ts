import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, beforeEach, describe, expect, test } from '@jest/globals';
import { repository, scratchFolder } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { act } from '../support/models.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const price = { input: 1_000, output: 1_000 };
const { models, service } = useServiceInProcess((stand) => ({
  models: { ...stand.config({ attempts: 1, price }), free: stand.config().local },
  seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
  projects: { 'eval/other': { seats: { reviewers: ['claude', 'free'] } } },
}));

const repo = repository({ 'a.js': 'a();\n', 'b.js': 'b();\n', 'c.js': 'c();\n', 'd.js': 'd();\n' });
const ids = {};
const markup = '<script>alert(1)</script>';
beforeAll(() => {
  const commit = (name, files, message) => Object.assign(ids, { [name]: repo.commit(files, message) });
  commit('caught', { 'a.js': 'a();\nleak(); // BUG leak\n' }, `Add a cache ${markup} (#12)`);
  commit('missed', { 'b.js': 'b();\nsubtle(1);\n' }, 'Count the pages');
  commit('control', { 'c.js': 'c();\nfine();\n' }, 'Add an option');
  commit('harmless', { 'd.js': 'd();\nfeature();\n' }, 'Add a feature');
  commit('namingFix', { 'a.js': 'a();\nlaterCure();\n' }, 'Close the handle\n\nRegression from #12');
  commit('silentFix', { 'b.js': 'b();\nsubtle(2); // laterCure\n' }, 'Fix the last page');
  repo.git('revert', '--no-edit', ids.harmless);
  ids.revert = repo.git('rev-parse', 'HEAD');
});

beforeEach(() =>
  models.on('hindsight', ({ prompt }) => {
    const [path, quote] = prompt.includes('leak();') ? ['a.js', 'leak();'] : ['b.js', 'subtle(1);'];
    const defect = prompt.includes('feature();') ? null : { summary: 'It is wrong.', severity: 'HIGH', path, quote };
    return { reason: 'The fix shows it.', defect, sameDefect: prompt.match(/\bC-\d+/g) ?? [] };
  }),
);

const backtest = (...flags) => service.cli(['backtest', '--format', 'json', ...flags], { cwd: repo.folder });
const resultsOf = ({ json }) =>
  Object.fromEntries(
    json.cases.map(({ commit, result }) => [Object.keys(ids).find((name) => ids[name] === commit), result]),
  );
const allResults = { caught: 'stopped', missed: 'missed', harmless: 'no defect', control: 'control passed' };

describe('--list', () => {
  const list = (cwd, ...flags) =>
    callCommand(['backtest', '--list', ...flags], { cwd, env: { TRIBUNAL_DATA: '/none' } });

  test('gives the pairs with full ids, surest first, with no service', async () => {
    const { cases } = (await list(repo.folder, '--format', 'json')).json;
    expect(cases.map(({ commit, fixes, foundBy }) => [commit, fixes, foundBy])).toEqual([
      [ids.caught, [ids.namingFix], 'named'],
      [ids.harmless, [ids.revert], 'revert'],
      [ids.missed, [ids.silentFix], 'blame'],
    ]);
    expect((await list(repo.folder, '--limit', '1')).stdout.trim().split('\n')).toHaveLength(2);
  });

  test('says what to do about no pairs, no commits, a shallow clone and a bad date', async () => {
    const none = await list(repo.folder, '--after', '2999-01-01', '--format', 'json');
    expect([none.code, none.json, none.stderr]).toEqual([0, { cases: [] }, expect.stringContaining('earlier --after')]);
    const [empty, shallow] = [scratchFolder(), scratchFolder()];
    repo.git('init', '--quiet', empty);
    expect((await list(empty)).stderr).toContain('No commit was found');
    repo.git('clone', '--quiet', '--depth=2', `file://${repo.folder}`, shallow);
    expect(await list(shallow)).toMatchObject({ code: 2, stderr: expect.stringContaining('git fetch --unshallow') });
    expect(await list(repo.folder, '--after', '2026-02-30')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('date'),
    });
  });
});

describe('a backtest', () => {
  const out = scratchFolder();

  test('reviews each commit as it was, reports each beside its fix, and leaves all else alone', async () => {
    const [state, saved] = [repo.git('status', '--porcelain', '--branch', '--ignored'), join(scratchFolder(), 'cases')];
    const run = await backtest('--out', out, '--save-cases', saved);
    expect([run.code, resultsOf(run)]).toEqual([0, allResults]);
    expect(run.stderr).toMatch(/^Expected for 4 commits: about \S+ tokens, about \$\d/);
    expect(run.json.figures).toMatchObject({
      stopped: { hits: 1, total: 2 },
      controlsBlocked: { hits: 0, total: 1 },
      reviewers: ['claude', 'gpt'].map((name) => ({ name, found: { hits: 1, total: 2 }, alone: 0 })),
      usage: { calls: models.calls.length },
      scripted: true,
    });

    const knowsLater = models.calls.filter(({ prompt }) => /laterCure|Close the handle/.test(prompt));
    expect(knowsLater.map(({ step }) => step)).toEqual(['hindsight', 'hindsight']);
    const page = readFileSync(run.json.report, 'utf8');
    for (const text of ['stopped 1 of 2 defects', '+laterCure();', 'Model-labelled', 'may have seen a public history'])
      expect(page).toContain(text);
    expect(page).not.toContain(markup);

    expect(repo.git('status', '--porcelain', '--branch', '--ignored')).toBe(state);
    expect((await service.get('/v1/reviews?status=waiting')).items).toEqual([]);
    expect((await service.get('/v1/overview')).projects).toEqual([]);
    const checked = await service.cli(['eval', saved, '--check', '--format', 'json']);
    expect(checked.json.items.map(({ defects }) => defects.length).sort()).toEqual([0, 1, 1]);
  });

  test('buys nothing when it is run again', async () => {
    const { stdout } = await backtest('--out', out, '--format', 'text');
    expect([stdout, models.calls]).toEqual([
      expect.stringMatching(/would have been stopped +1 of 2, 50% \(9% to 91%\)/),
      [],
    ]);
  });

  test('compares other seats on the same commits, which inherit no finding', async () => {
    const other = ['--project', 'eval/other', '--compare', out];
    expect((await backtest(...other, '--out', out)).stderr).toContain('holds a backtest of other seats');
    expect((await backtest(...other, '--out', scratchFolder(), '--budget', '5')).stderr).toContain('has no price');
    models.on('review', (_, usual) => ({ ...usual, findings: [] }));
    const { json } = await backtest(...other, '--out', scratchFolder());
    expect(json.comparison).toMatchObject({ onlyEarlier: [ids.caught], onlyLater: [] });
    expect(json.comparison.figures.map(({ stopped }) => stopped.hits)).toEqual([1, 0]);
  });

  test('goes on after a spent budget, an interruption and a failure, and buys no reply twice', async () => {
    const flags = ['--out', scratchFolder()];
    const poor = await backtest(...flags, '--budget', '0.01');
    expect([poor.code, poor.stderr, models.calls]).toEqual([3, expect.stringContaining('budget has no room'), []]);

    const held = {};
    models.on('match', () => new Promise((resolve) => Object.assign(held, { resolve })));
    const interrupted = backtest(...flags);
    await eventually(() => models.callsTo('match').length > 0 && interrupted.output.stderr.includes('3 of 4'));
    interrupted.interrupt();
    expect(await interrupted).toMatchObject({ code: 3, stderr: expect.stringContaining('Interrupted') });

    held.resolve(act.status(400));
    await eventually(async () => (await service.get('/v1/reviews?status=running')).items.length === 0);
    models.on('match', () => {});
    const run = await backtest(...flags);
    expect([run.code, resultsOf(run)]).toEqual([0, allResults]);
    expect([models.callsTo('review').length, models.callsTo('hindsight').length]).toEqual([8, 3]);
    expect(run.json.figures.usage.calls).toBeGreaterThanOrEqual(models.calls.length - 1);
    const retried = run.json.cases.find(({ commit }) => commit === ids.caught);
    expect(retried.reviewed.attempts).toEqual([expect.any(String), retried.reviewId]);
  });

  test('takes nothing from a review under another setup, nor from what was dismissed there', async () => {
    const flags = ['--out', scratchFolder(), '--limit', '1', '--controls', '0', '--project', 'eval/apart'];
    models.on('review', () => act.status(400));
    expect(resultsOf(await backtest(...flags))).toEqual({ caught: 'incomplete' });

    models.on('review', () => {});
    const [base, head] = ['~', ''].map((step) => repo.git('rev-parse', `${ids.caught}${step}^{tree}`));
    const request = { target: { type: 'snapshot', base, head }, project: 'eval/apart', fresh: true };
    const { id } = (await service.request('POST', '/v1/reviews', { ...request, policy: { blockAt: 'MEDIUM' } })).body;
    const { findings } = await service.settled(id);
    const dismissal = { action: 'dismiss', findings: [findings[0].id], reason: 'It is mended by laterCure.' };
    expect((await service.request('POST', `/v1/reviews/${id}/decisions`, dismissal)).status).toBeLessThan(300);

    models.on('review', (_, usual) => ({ ...usual, findings: [] }));
    for (const run of [flags, [...flags, '--out', scratchFolder()]]) {
      const { json } = await backtest(...run);
      expect(json.cases).toMatchObject([{ result: 'missed', reviewed: { findings: [] } }]);
    }
    expect(models.callsTo('review').filter(({ prompt }) => prompt.includes('laterCure'))).toEqual([]);
  });
});

test.each(['default', 'eval'])("the judge's protocol passes no change in project %s", async (project) => {
  const { status, body } = await service.request('POST', '/v1/reviews', {
    target: filesTarget({ 'a.js': 'a();\n' }),
    protocol: 'hindsight',
    project,
  });
  expect([status, body.detail]).toEqual([422, expect.stringContaining('reviews nothing')]);
});
