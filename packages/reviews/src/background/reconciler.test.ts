import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { Client, Connection } from '@temporalio/client';
import { Config } from '@tribunal/core';
import { Store } from '@tribunal/store';
import { pino } from 'pino';
import { scratchFolder } from '../../../../test/support/files.ts';
import { specOf } from '../../../../test/support/spec.ts';
import { createMetrics } from '../metrics.ts';
import { resend } from './outbox-dispatcher.ts';
import { inspect } from './reconciler.ts';
import { applyRetention } from './retention.ts';

let service;
let store;
beforeEach(async () => {
  store = await Store.open({ file: join(scratchFolder(), 'store.db') });
  const connection = Connection.lazy({ address: process.env.TEST_TEMPORAL_ADDRESS });
  // A call that a stall makes late is left for the next round, and these tests run only one.
  connection.withDeadline = (_deadline, call) => call();
  const [config, log] = [Config.parse({}), pino({ level: 'silent' })];
  service = { store, config, log, temporal: new Client({ connection }), metrics: createMetrics() };
});
afterEach(() => Promise.all([store.close(), service.temporal.connection.close()]));

const never = new AbortController().signal;
const resendAll = () => resend(service, new Date(Date.now() + 1).toISOString(), never);
const kindsLeft = async ({ id }) => (await store.outbox.unsent({ reviewId: id })).map(({ message }) => message.kind);
const add = (name, { project = 'shop', spec = specOf() } = {}) =>
  store.reviews.add({
    id: `${name}-${store.taskQueue}`,
    project,
    key: name,
    subject: null,
    priority: 3,
    retryOf: null,
    spec,
  });
/** A review with this spec cannot be ended. */
const damaged = () => ({ ...specOf(), protocol: 'unknown', options: null });
const eventsOf = async ({ id }) => (await service.temporal.workflow.getHandle(id).fetchHistory()).events;

test('messages that keep failing, more than a page of them, hold up no other review', async () => {
  const stuck = { id: 'not-stored-0', project: 'shop' };
  await store.transaction(async ({ outbox }) => {
    for (let index = 0; index < 1_100; index++)
      await outbox.add({ ...stuck, id: `not-stored-${index}` }, { kind: 'start' });
  });
  const review = await add('sound');
  await store.outbox.add(review, { kind: 'start' });
  await resendAll();
  expect(await eventsOf(review)).not.toEqual([]);
  expect([await kindsLeft(review), await kindsLeft(stuck)]).toEqual([[], ['start']]);
});

test("a review's signal waits for its start, but not for an announcement", async () => {
  // Temporal takes no workflow id of this length.
  const [unstarted, unheard] = [await add('x'.repeat(2_000)), await add('unheard')];
  await store.outbox.add(unheard, { kind: 'announce', announcement: { event: 'x'.repeat(2_000), review: unheard } });
  for (const review of [unstarted, unheard]) {
    await store.outbox.add(review, { kind: 'start' });
    await store.outbox.add(review, { kind: 'signal', signal: { wait: 1 } });
  }
  await resendAll();
  expect([await kindsLeft(unstarted), await kindsLeft(unheard)]).toEqual([['start', 'signal'], ['announce']]);
  expect((await eventsOf(unheard)).filter((event) => event.workflowExecutionSignaledEventAttributes)).toHaveLength(1);
});

test('a review that cannot be ended keeps no other lost one waiting', async () => {
  const [broken, lost] = [await add('broken', { spec: damaged() }), await add('lost')];
  await inspect(service, new Map(), never);
  expect([await store.reviews.get(broken.id), await store.reviews.get(lost.id)]).toMatchObject([
    { status: 'queued' },
    { status: 'done', gate: 'incomplete' },
  ]);
});

test('a review that ended without a word to its follower wakes it after all', async () => {
  const ended = await store.reviews.update(await add('ended'), { status: 'cancelled' });
  await store.followers.add(ended, 'follower');
  await inspect(service, new Map(), never);
  expect(await kindsLeft(ended)).toEqual(['wake']);
});

test('a project that cannot be swept is named, and the others are swept', async () => {
  const blob = { id: 'a'.repeat(40), type: 'blob', body: Buffer.from('old') };
  for (const project of ['broken', 'sound']) await store.objects(project).put([blob]);
  await add('broken', { project: 'broken', spec: { ...specOf(), options: null } });
  const config = Config.parse({ retention: { sources: '1d' } });
  await expect(applyRetention(store, config, Date.now() + 2 * 86_400_000)).rejects.toThrow('the sources of broken');
  expect(await store.projectsWithObjects()).toEqual(['broken']);
});
