// What ends a wait on the real Temporal: signals, the deadline and Temporal's own tools.
import { expect, test } from '@jest/globals';
import { RawValue } from '@temporalio/common';
import { signFor } from '../../packages/store/src/signatures.ts';
import { callCommand } from '../support/in-process/command.ts';
import { clientOf, eventually, filesTarget, installation, serve } from '../support/service.ts';
import { useService } from '../support/stage.ts';
import { withTemporal } from '../support/temporal.ts';

const { models, service } = useService(() => ({
  projects: { 'four-eyes': { policy: { selfApproval: false } }, hurried: { policy: { decisionTimeout: '1s' } } },
}));

const twoBugs = () => filesTarget({ 'app.js': 'a(); // BUG first\nb(); // BUG second HIGH only-A\n' });
const signal = (id, ...payload) =>
  withTemporal((client) => client.workflow.getHandle(id).signal('decision', ...payload));
const signed = (id, { token }, action, more = {}) =>
  signFor(id, { action, reason: 'From the console.', findings: [], wait: 1, ...more }, token);
const over = (id, from = service) =>
  eventually(async () => {
    const review = await from.get(`/v1/reviews/${id}`);
    return review.status === 'done' && review;
  });
const refusalsOf = async (id) =>
  (await service.get('/v1/audit')).items
    .filter(({ about, action }) => about === id && action === 'refused-signal')
    .map(({ by, detail }) => `${by}: ${detail}`)
    .reverse();

test('only a signal that proves the right decides, and the others are recorded while the wait goes on', async () => {
  const [onCall, author, ci, outsider, leaver] = [
    await service.as('on-call', 'approve'),
    await service.as('author', 'approve'),
    await service.as('ci', 'submit'),
    await service.as('outsider', 'admin', ['elsewhere']),
    await service.as('leaver', 'approve'),
  ];
  const { items: tokens } = await service.get('/v1/tokens');
  await service.request('DELETE', `/v1/tokens/${tokens.find(({ name }) => name === 'leaver').id}`);
  const { id } = await author.review({ project: 'four-eyes', target: twoBugs() });
  const rejection = signed(id, onCall, 'reject');
  const notJson = { metadata: { encoding: Buffer.from('json/plain') }, data: Buffer.from('{approve') };

  await signal(id);
  for (const dud of [
    null,
    'approve',
    RawValue.fromPayload(notJson),
    { wait: 1 },
    { wait: 1, action: 'approve', reason: 'Accepted.', by: 'on-call' },
    { ...signed(id, onCall, 'approve'), by: 'somebody else' },
    signed(id, leaver, 'approve'),
    signed(id, { token: 'trb_made-up' }, 'approve'),
    // The admin token of the tests is too short to sign.
    signed(id, service, 'approve'),
    { ...rejection, action: 'approve' },
    { ...rejection, reason: 'Other words.' },
    { ...signed(id, onCall, 'approve', { wait: 2 }), wait: 1 },
    { ...signed(id, onCall, 'dismiss', { findings: ['S-001'] }), findings: ['S-001', 'C-001'] },
    { ...signed(id, ci, 'approve'), key: rejection.key },
    signed('rv-another', onCall, 'approve'),
    signed(id, ci, 'approve'),
    signed(id, outsider, 'approve'),
    signed(id, author, 'approve'),
    signed(id, onCall, 'approve', { wait: 2 }),
    signed(id, onCall, 'approve', { digest: 'sha256:other' }),
  ])
    await signal(id, dud);
  await signal(id, rejection);

  expect(await over(id)).toMatchObject({ gate: 'fail', decisions: [{ action: 'reject', by: 'on-call' }] });
  expect(await refusalsOf(id)).toEqual(
    [
      'an unknown sender: It is not a signed decision',
      'an unknown sender: Its token is revoked',
      'an unknown sender: It was signed for another review, or has been altered',
      'ci: To approve needs the approve role',
      'outsider: The token does not reach this project',
      'author: author submitted this review',
      'on-call: Someone else decided first',
      'on-call: The decision was made on other content',
    ].map((start) => expect.stringContaining(start)),
  );
  expect(JSON.stringify(await service.get(`/v1/reviews/${id}/events`))).toContain('A signal from ci was refused.');
});

test("a signal decides one wait only, and the API's own signals say nothing but the wait", async () => {
  const onCall = await service.as('on-call', 'approve');
  const { id } = await service.review({ target: twoBugs() });
  const atWait = (wait) => eventually(async () => (await service.get(`/v1/reviews/${id}`)).wait === wait);
  await service.decide(id, 'appeal', { reason: 'Private words.' });
  await atWait(2);
  await signal(id, { wait: 1 });
  const dismissal = signed(id, onCall, 'dismiss', { wait: 2, findings: ['S-001'] });
  await signal(id, dismissal);
  await atWait(3);
  await signal(id, dismissal);
  await signal(id, signed(id, onCall, 'approve', { wait: 3 }));

  const { gate, decisions } = await over(id);
  expect([gate, decisions.map(({ action }) => action)]).toEqual(['pass', ['appeal', 'dismiss', 'approve']]);
  expect(await refusalsOf(id)).toEqual([expect.stringContaining('on-call: Someone else decided first')]);
  const { events } = await withTemporal((client) => client.workflow.getHandle(id).fetchHistory());
  const sent = events.flatMap((event) => event.workflowExecutionSignaledEventAttributes?.input.payloads ?? []);
  expect(JSON.parse(sent[0].data)).toEqual({ wait: 1 });
});

test('a signal that comes before the wait is not kept for it', async () => {
  const onCall = await service.as('on-call', 'approve');
  models.on('match', async () => void (await signal(await started, signed(await started, onCall, 'approve'))));
  const started = service.submit({ target: twoBugs() }).then(({ id }) => id);
  const { id } = await service.settled(await started);
  await signal(id, signed(id, onCall, 'reject'));
  expect(await over(id)).toMatchObject({ gate: 'fail', decisions: [{ action: 'reject' }] });
});

test('the wait has a deadline; an expired review fails, and a retry waits again without paying', async () => {
  const target = twoBugs();
  const { id } = await service.submit({ project: 'hurried', target });
  expect(await over(id)).toMatchObject({
    verdict: 'ESCALATED',
    gate: 'fail',
    expired: true,
    decisions: [],
    reason: 'Nobody decided within 1s.',
  });
  expect((await service.decide(id, 'approve')).status).toBe(409);
  expect((await service.submit({ project: 'hurried', target })).id).toBe(id);

  models.reset();
  const { body: retry } = await service.decide(id, 'retry');
  expect(await over(retry.id)).toMatchObject({ retryOf: id, verdict: 'ESCALATED', wait: 1, usage: { calls: 0 } });
  expect(models.calls).toEqual([]);
});

test("a workflow that is terminated or cancelled with Temporal's tools does not run for ever, and its findings stand", async () => {
  const buggy = () => filesTarget({ 'app.js': 'run(); // BUG one\n' });
  const [terminated, cancelled] = [
    await service.review({ target: buggy() }),
    await service.review({ target: buggy() }),
  ];
  await withTemporal((client) =>
    Promise.all([
      client.workflow.getHandle(terminated.id).terminate(),
      client.workflow.getHandle(cancelled.id).cancel(),
    ]),
  );
  const ended = (id) =>
    eventually(async () => {
      const review = await service.get(`/v1/reviews/${id}`);
      return review.gate === 'incomplete' && review;
    });
  expect(await ended(terminated.id)).toMatchObject({
    status: 'done',
    verdict: 'INCOMPLETE',
    reason: expect.stringContaining('TERMINATED'),
    blocking: 1,
  });
  expect(await ended(cancelled.id)).toMatchObject({ status: 'cancelled', findings: [{ blocking: true }] });
});

test('`sign` makes a signal that decides though nothing runs, from a token or a long admin token', async () => {
  const admin = 'an-admin-token-that-is-long-enough-to-sign';
  const installed = installation({ models: models.config(), shutdownGrace: '1s' });
  const first = await serve(installed);
  const { token } = await first.as('on-call', 'approve');
  const reviews = [await first.review({ target: twoBugs() }), await first.review({ target: twoBugs() })];
  await first.stop();
  // As when a worker died after storing the wait, and before telling Temporal.
  await withTemporal(({ workflowService }) =>
    workflowService.resetWorkflowExecution({
      namespace: 'default',
      workflowExecution: { workflowId: reviews[0].id },
      workflowTaskFinishEventId: 4,
      requestId: reviews[0].id,
    }),
  );

  for (const [index, secret] of [token, admin].entries()) {
    const { id } = reviews[index];
    const args = ['sign', id, 'dismiss', '--findings', 'c-001,s-001', '--reason', ' Vérifié. '];
    const { json, stdout } = await callCommand(args, { env: { TRIBUNAL_TOKEN: secret } });
    expect(stdout).not.toContain(secret);
    await signal(id, json);
  }
  const second = await serve({ env: { ...installed.env, TRIBUNAL_ADMIN_TOKEN: admin } });
  try {
    const reader = clientOf(second.url, token);
    for (const [index, by] of ['on-call', 'admin'].entries()) {
      expect(await over(reviews[index].id, reader)).toMatchObject({
        gate: 'pass',
        decisions: [{ by, reason: 'Vérifié.', findings: ['C-001', 'S-001'] }],
      });
    }
  } finally {
    await second.stop();
  }
});

test.each([
  [{}, [], 'TRIBUNAL_TOKEN is not set'],
  [{ TRIBUNAL_TOKEN: 'hunter2' }, [], 'could be guessed'],
  [{ TRIBUNAL_TOKEN: 'x'.repeat(32) }, ['--wait', 'first'], '--wait takes the number'],
])('`sign` refuses %j %j', async (env, flags, message) => {
  expect(await callCommand(['sign', 'rv-1', 'approve', '--reason', 'Fine.', ...flags], { env })).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
