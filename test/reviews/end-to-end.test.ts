// What only the real Temporal can show of a review: the size of its history, and the cancelling of its activities.
import { expect, test } from '@jest/globals';
import { act } from '../support/models.ts';
import { pullRequestsOn } from '../support/pull-request.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { withTemporal } from '../support/temporal.ts';

const { models, service } = useService((stand) => ({
  models: { ...stand.config(), small: { ...stand.config().gpt, model: 'small-stand-in', contextTokens: 8_000 } },
  seats: { reviewers: ['claude', 'gpt'] },
  projects: {
    cramped: { seats: { reviewers: ['claude', 'small'] } },
  },
}));

const pullRequest = pullRequestsOn({ models, service });

const filesRead = (seat = 'A') =>
  models.callsTo('review').flatMap((call) => (call.seat === seat ? call.files.map(({ path }) => path) : []));
const seeNothing = (_call, usual) => ({ ...usual, findings: [] });
const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("a 3,000-file change stays far inside Temporal's limits on payloads and history", async () => {
  const files = Object.fromEntries(
    numbered(3_000, (n) => [`services/service${n % 50}/src/module${n}.js`, `run(${n}); // BUG minor${n} LOW only-A\n`]),
  );
  const review = await service.review({ project: 'cramped', target: filesTarget(files) });
  expect([review.gate, review.coverage.length, review.findings.length]).toEqual(['pass', 3_000, 3_000]);
  const { historyLength, historySize } = await withTemporal((client) =>
    client.workflow.getHandle(review.id).describe(),
  );
  expect(historyLength).toBeLessThan(2_000);
  expect(historySize).toBeLessThan(512 * 1024);
});

test('a follow-up to a cancelled review reads what that one never finished, and keeps what it found', async () => {
  const big = (name) => `${name}();\n`.repeat(3_500);
  const { push } = pullRequest();
  const files = { 'a.js': big('done'), 'b.js': big('half'), 'c.js': `${big('bad')}run(); // BUG early\n` };
  models.on('review', ({ seat, files }) => (seat === 'B' && files[0].path !== 'a.js' ? act.hang() : undefined));
  const cancelled = push(files);
  const { items } = await eventually(async () => {
    const page = await service.get('/v1/reviews?status=running');
    return page.items.length > 0 && (await service.get(`/v1/reviews/${page.items[0].id}`)).usage.calls === 4 && page;
  });
  // Usage is written just before the reply, and the activity completes just after.
  await eventually(() =>
    withTemporal(
      async (client) => (await client.workflow.getHandle(items[0].id).describe()).raw.pendingActivities.length === 2,
    ),
  );

  models.reset();
  models.on('review', seeNothing);
  const review = await push({ 'd.js': 'new();\n' });
  expect((await cancelled).status).toBe('cancelled');
  expect(filesRead('B').sort()).toEqual(['b.js', 'c.js', 'd.js']);
  expect(review).toMatchObject({
    gate: 'waiting',
    findings: [{ path: 'c.js', origin: { review: items[0].id }, resolution: 'UNRESOLVED' }],
  });
});
