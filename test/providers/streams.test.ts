// Streams that never begin or never end, and servers that cut a prompt.
import { once } from 'node:events';
import { describe, expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const program = (script, more) => ({
  provider: 'command',
  command: ['sh', '-c', script],
  sandbox: 'none',
  attempts: 1,
  ...more,
});

// In each project, the model of that name takes seat A.
const { models, service } = useServiceInProcess((stand) => {
  const variants = (suffix, settings) =>
    Object.entries(stand.config(settings)).map(([name, model]) => [name + suffix, model]);
  const all = Object.fromEntries([
    ...variants('', { maxReplyBytes: 100_000 }),
    ...variants('-impatient', { idleTimeout: '1s', attempts: 1 }),
    ['quiet', program('echo "{"; sleep 600', { idleTimeout: '1s' })],
    ['endless', program('trap "" PIPE; yes; sleep 600')],
    ['steady', { ...stand.config().gpt, model: 'steady-stand-in' }],
  ]);
  const projects = Object.keys(all).map((name) => [name, { seats: { reviewers: [name, 'steady'] } }]);
  return { models: all, projects: Object.fromEntries(projects) };
});

const callsOfA = () => models.calls.filter(({ seat }) => seat === 'A');
const scriptA = (handler) => models.on('review', (call, usual) => (call.seat === 'A' ? handler(usual, call) : usual));
const clean = () => filesTarget({ 'app.js': 'fine();\n' });
const long = () => filesTarget({ 'app.js': `bad(); // BUG early\n${'fine();\n'.repeat(1_500)}` });
const usageOfA = ({ usage }) => usage.seats.find(({ seat }) => seat === 'A');
const counting = (input, cached = 0) => ({ usage: { input, cached, output: 20 } });

/** Writes for as long as anybody reads. */
async function flood(response, piece) {
  const closed = once(response, 'close');
  while (!response.destroyed) if (!response.write(piece)) await Promise.race([once(response, 'drain'), closed]);
}

describe.each(['claude', 'gpt', 'local'])('%s', (project) => {
  test.each([
    [
      'a reply that never ends',
      (lines) => [
        lines
          .slice(
            0,
            lines.findIndex((line) => line.includes('xxx')),
          )
          .join(''),
        lines.find((line) => line.includes('xxx')),
      ],
    ],
    ['one event that never ends', () => ['data: {"a": "', 'x'.repeat(10_000)]],
    ['comments that never end', () => ['', `: ${'x'.repeat(10_000)}\n\n`]],
  ])('%s is stopped at the limit, counted, and not sent back', async (_, piecesOf) => {
    scriptA(() =>
      act.raw('x'.repeat(10_000), (response, lines) => {
        const [start, piece] = piecesOf(lines);
        response.write(start);
        return flood(response, piece);
      }),
    );
    const review = await service.review({ project, target: clean() });
    expect(review.reason).toContain('100000 bytes (maxReplyBytes)');
    expect([callsOfA().length, usageOfA(review).calls]).toEqual([1, 1]);
    await eventually(() => callsOfA()[0].aborted);
  });

  test('a prompt that the server cut is asked again in smaller parts', async () => {
    scriptA((usual, { bytes }) =>
      bytes > 20_000 ? act.say({ ...usual, findings: [] }, counting(2_050)) : act.say(usual, counting(bytes >> 2)),
    );
    expect((await service.review({ project, target: long() })).findings).toMatchObject([{ class: 'CONFIRMED' }]);
    expect(callsOfA().some(({ bytes }) => bytes > 20_000)).toBe(true);
  });

  test('true counts of tokens, through tool turns and a cache, are no cut', async () => {
    scriptA((usual, { bytes, toolResults }) => {
      const tools = toolResults.length < 2 ? [{ name: 'read', input: { path: 'app.js' } }] : [];
      return act.say(tools.length > 0 ? '' : usual, { tools, ...counting(bytes >> 2, toolResults.length * 3_000) });
    });
    expect((await service.review({ project, target: long() })).findings).toMatchObject([{ class: 'CONFIRMED' }]);
    expect(callsOfA()).toHaveLength(3);
  });
});

test('a server that drops the target in a later turn ends the review, which names the setting', async () => {
  scriptA((usual, { bytes, toolResults }) =>
    toolResults.length === 0
      ? act.say('', { tools: [{ name: 'list', input: { path: '' } }], ...counting(bytes >> 1) })
      : act.say(usual, counting(1_500)),
  );
  const review = await service.review({ project: 'local', target: clean() });
  expect(review).toMatchObject({ gate: 'incomplete', reason: expect.stringMatching(/cut the prompt.*contextTokens/) });
});

test.each(['claude', 'gpt'])('%s is ended if it never answers, and nothing is counted', async (name) => {
  scriptA(() => act.hang());
  const review = await service.review({ project: `${name}-impatient`, target: clean() });
  expect([review.reason, usageOfA(review)]).toEqual([expect.stringContaining('idleTimeout'), undefined]);
});

test.each([
  ['quiet', 'idleTimeout'],
  ['endless', '2000000 bytes (maxReplyBytes)'],
])('a program that is %s is ended, and counted once', async (project, limit) => {
  const review = await service.review({ project, target: clean() });
  expect([review.reason, usageOfA(review).calls]).toEqual([expect.stringContaining(limit), 1]);
});
