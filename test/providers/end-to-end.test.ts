// What a provider's calls owe to the real Temporal: the pause before a retry, and cancellation.
import { describe, expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';

const providers = ['claude', 'gpt', 'local'];

// In each project, the provider under test takes seat A.
const { models, service } = useService((stand) => ({
  models: { ...stand.config(), steady: { ...stand.config().gpt, model: 'steady-stand-in' } },
  projects: Object.fromEntries(providers.map((name) => [name, { seats: { reviewers: [name, 'steady'] } }])),
}));

const callsOfA = () => models.calls.filter(({ seat }) => seat === 'A');
const scriptA = (handler) =>
  models.on('review', (call, usual) => (call.seat === 'A' ? handler(usual, callsOfA().length, call) : usual));
const clean = () => filesTarget({ 'app.js': 'fine();\n' });

describe.each(providers)('%s', (project) => {
  test('a rate limit is waited out for as long as Retry-After says', async () => {
    scriptA((usual, count) =>
      count === 1 ? act.status(429, { type: 'rate_limit_error', message: 'Slow down' }, { 'retry-after': '2' }) : usual,
    );
    expect((await service.review({ project, target: clean() })).gate).toBe('pass');
    const [first, second] = callsOfA();
    expect(second.at - first.at).toBeGreaterThanOrEqual(2_000);
  });

  test('cancelling a review ends its call in flight', async () => {
    scriptA(() => act.hang());
    const { id } = await service.submit({ project, target: clean() });
    await eventually(() => callsOfA().length === 1);
    expect((await service.request('POST', `/v1/reviews/${id}/cancel`)).body).toMatchObject({
      status: 'cancelled',
      gate: 'incomplete',
    });
    await eventually(() => callsOfA()[0].aborted);
    expect(callsOfA()).toHaveLength(1);
  });
});
