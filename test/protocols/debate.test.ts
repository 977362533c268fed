import { describe, expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { each, outcomeOf, protocolScript, sectionOf } from '../support/protocol-script.ts';
import { fences, finding } from '../support/script.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess((stand) => ({ models: stand.config({ attempts: 1 }) }), {
  script: protocolScript,
});

const request = (code, more = {}) => ({ protocol: 'debate', target: filesTarget({ 'app.js': `${code}\n` }), ...more });
const review = (code, more) => service.review(request(code, more));
const stepsAsked = () => models.calls.map(({ step }) => step);
const iteration = ['debate-review', 'debate-review', 'cross-review', 'cross-review', 'synthesis'];
const objection = ({ seat }) => (seat === 'B' ? { stance: 'DISAGREE', evidence: ['It is guarded.'] } : {});

test('the Architect and the Skeptic review at once, with the focus, and silence settles it', async () => {
  models.on('debate-review', async () => void (await eventually(() => models.calls.length === 2)));
  expect(outcomeOf(await review('fine();', { focus: 'performance' }))).toBe('SETTLED pass');
  expect(models.calls.map(({ prompt }) => /You are the (\w+)\./.exec(prompt)[1]).sort()).toEqual([
    'Architect',
    'Skeptic',
  ]);
  for (const { prompt } of models.calls) expect(fences(prompt, 'focus')).toEqual(['performance']);
});

test('each is blind at first, then cross-reviews both reports, and it stops when only minor findings remain', async () => {
  const result = await review('BUG a MEDIUM only-A\nBUG b LOW only-B');
  expect(stepsAsked()).toEqual(iteration);
  for (const { entries } of models.callsTo('debate-review')) expect(entries).toEqual([]);
  for (const { entries } of models.callsTo('cross-review')) expect(entries.map(({ name }) => name)).toEqual(['a', 'b']);
  expect(models.callsTo('synthesis')[0].prompt).toMatch(/A says AGREE[\s\S]*B says AGREE/);
  expect(outcomeOf(result)).toBe('SETTLED pass');
  expect(result.findings).toMatchObject([
    { class: null, label: 'minor', severity: 'MEDIUM' },
    { class: null, label: 'nitpick', severity: 'LOW' },
  ]);
  expect(sectionOf(result, 'Debate')).toContain(
    '1 iteration between A, the Architect, and B, the Skeptic. Open: 0 critical, 0 major, 1 minor, 1 nitpick.',
  );
});

test('unresolved critical and major findings feed the next iteration, three times at most', async () => {
  const result = await review('BUG a CRITICAL\nBUG b HIGH only-A\nBUG c MEDIUM');
  expect(stepsAsked()).toEqual([...iteration, ...iteration, ...iteration]);
  expect(models.callsTo('debate-review')[2].entries.map(({ name }) => name)).toEqual(['a', 'b']);
  expect(outcomeOf(result)).toBe('UNSETTLED waiting author');
  expect(result.findings.map(({ sources, agreement }) => [sources, agreement])).toEqual([
    [['A-001', 'B-001'], { by: ['A', 'B'], basis: 'independent' }],
    [['A-002'], { by: ['A', 'B'], basis: 'after cross-review' }],
    [['A-003', 'B-002'], { by: ['A', 'B'], basis: 'independent' }],
  ]);
  expect(sectionOf(result, 'Agreement')).toContain('app.js:2: agreed by A and B after cross-review');
});

test('a reviewer who repeats what it was shown has not found it independently', async () => {
  const echo = finding({ quote: 'BUG a', severity: 'major', category: 'bug', claim: 'The defect a strikes again.' });
  models.on('debate-review', ({ entries }, usual) => (entries.length > 0 ? { ...usual, findings: [echo] } : usual));
  expect((await review('BUG a HIGH only-A', { iterations: 2 })).findings).toMatchObject([
    { agreement: { basis: 'after cross-review' } },
  ]);
});

test('the command takes the number of iterations', async () => {
  const run = (count) => service.cli(['review', '--protocol', 'debate', '--text', 'BUG a', '--iterations', count]);
  expect((await run('0')).code).toBe(2);
  expect((await run('1')).code).toBe(4);
  expect(stepsAsked()).toEqual(iteration);
});

describe('synthesis', () => {
  test('a disagreement that a later iteration resolves is dropped, and both turns are recorded', async () => {
    models.on('cross-review', each(objection));
    models.on(
      'synthesis',
      each(({ prompt }) => ({ ruling: prompt.includes('iteration 2') ? 'DROPPED' : 'UNRESOLVED' })),
    );
    const result = await review('BUG a HIGH only-A');
    expect(models.callsTo('cross-review')[2].prompt).toContain('earlier, B said DISAGREE: It is guarded.');
    expect(result).toMatchObject({ verdict: 'SETTLED', findings: [{ state: 'refuted' }] });
    expect(sectionOf(result, 'Disagreements')).toMatch(
      /iteration 1: not resolved[\s\S]*iteration 2: resolved\. Dropped\./,
    );
  });

  test('one that stays unresolved waits for an approver, and is not fixed unasked', async () => {
    models.on('cross-review', each(objection));
    models.on('synthesis', each({ ruling: 'UNRESOLVED', severity: 'minor' }));
    const result = await review('BUG a HIGH only-A', { iterations: 1, fix: true });
    expect(outcomeOf(result)).toBe('UNSETTLED waiting approver');
    expect(result).toMatchObject({
      rounds: { fix: 0 },
      findings: [{ label: 'major', agreement: { by: ['A'], basis: 'disputed' } }],
    });
  });

  test('cannot drop or lighten what both reviewers hold', async () => {
    models.on('synthesis', each({ ruling: 'DROPPED', severity: 'nitpick' }));
    expect(await review('BUG a', { iterations: 1 })).toMatchObject({
      verdict: 'UNSETTLED',
      findings: [{ label: 'major' }],
    });
  });
});

test('a diff of more than 500 lines is read in chunks, every line by both', async () => {
  const result = await review(Array.from({ length: 1_200 }, (_, line) => `step(${line});`).join('\n'));
  expect(result.coverage).toMatchObject([{ state: 'reviewed' }]);
  for (const letter of 'AB') {
    const chunks = models.calls
      .filter(({ seat }) => seat === letter)
      .map(({ files }) => files[0].rows.map(({ line }) => line));
    expect(Math.max(...chunks.map((lines) => lines.length))).toBeLessThanOrEqual(505);
    expect(new Set(chunks.flat()).size).toBe(1_201);
  }
});

test.each(['debate-review', 'cross-review', 'synthesis'])(
  'a seat that fails in %s makes it incomplete, and a retry pays only from there',
  async (step) => {
    models.on(step, ({ seat }) => (seat === 'A' ? undefined : act.status(400)));
    const failed = await review('BUG a MEDIUM only-A');
    expect(failed).toMatchObject({ verdict: 'INCOMPLETE', gate: 'incomplete', findings: [{ label: 'minor' }] });
    models.reset();
    expect((await service.settled((await service.decide(failed.id, 'retry')).body.id)).verdict).toBe('SETTLED');
    expect(stepsAsked()).toEqual(iteration.slice(iteration.lastIndexOf(step)));
  },
);

test('a person can have the suggested fixes applied', async () => {
  const waiting = await review('BUG a', { iterations: 1 });
  expect(sectionOf(waiting, 'Suggested fixes')).toContain('C-001: Remove the marker.');
  expect(stepsAsked()).not.toContain('fix');
  await service.decide(waiting.id, 'fix');
  const fixed = await service.settled(waiting.id);
  expect(models.callsTo('fix')[0].prompt).toContain('suggested: Remove the marker.');
  expect([fixed.gate, fixed.verdicts.map(({ verdict }) => verdict)]).toEqual(['fix-ready', ['UNSETTLED', 'SETTLED']]);
});

test('with fixing authorised, what both hold is fixed without waiting', async () => {
  expect(outcomeOf(await review('BUG a', { iterations: 1, fix: true }))).toBe('SETTLED fix-ready');
});

test('a finding left open cannot be argued away in a new debate, only mended', async () => {
  const asked = request('BUG a', { iterations: 1 });
  await service.review(asked);
  models.on('cross-review', each({ stance: 'DISAGREE' }));
  models.on('synthesis', each({ ruling: 'DROPPED', severity: 'nitpick' }));
  const again = await service.review({ ...asked, focus: 'kindness' });
  expect(again.verdict).toBe('UNSETTLED');
  expect((await review('fine();', { since: again.id })).verdict).toBe('SETTLED');
});

test.each(['lenses', 'gates', 'debate', 'panel'])(
  '%s pays nobody and gives no verdict when all is excluded',
  async (protocol) => {
    const result = await service.review({ protocol, target: filesTarget({ 'yarn.lock': 'locked\n' }) });
    expect([outcomeOf(result), models.calls]).toEqual(['waiting approver', []]);
  },
);

test('the fixed revision passes with no call', async () => {
  const asked = request('BUG a', { iterations: 1, fix: true });
  await service.review(asked);
  models.reset();
  const files = asked.target.files.map((file) => ({ ...file, content: file.content.replace('BUG', 'FIXED') }));
  expect(outcomeOf(await service.review({ ...asked, target: { type: 'files', files } }))).toBe('SETTLED pass');
  expect(models.calls).toEqual([]);
});
