import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { hasPostgres, newDatabase } from '../../../test/support/database.ts';
import { scratchFolder } from '../../../test/support/files.ts';
import { specOf } from '../../../test/support/spec.ts';
import { connect } from './connection.ts';
import { tryFileLock } from './file-lock.ts';
import { publicKeyOf } from './signatures.ts';
import { Store } from './store.ts';

const engines = [
  ['SQLite', async () => ({ file: join(scratchFolder(), 'store.db') })],
  ...(hasPostgres ? [['PostgreSQL', async () => ({ url: await newDatabase() })]] : []),
];
const awkward = 'nul \0, quote \' ", emoji 🧑‍⚖️, lone \ud800';

describe.each(engines)('on %s', (_, locate) => {
  let location;
  let store;
  let count = 0;
  const add = (project = 'shop', key = 'key') =>
    store.reviews.add({
      id: `rv-${++count}`,
      project,
      key,
      subject: null,
      priority: 3,
      retryOf: null,
      spec: specOf({ title: awkward }),
    });
  const update = (id, change) =>
    store.transaction(async ({ reviews }) => reviews.update(await reviews.lock(id), change));

  beforeAll(async () => {
    location = await locate();
    store = await Store.open(location);
  });
  afterAll(() => store.close());

  test('opening it again migrates nothing and finds everything, whatever the text', async () => {
    const review = await add();
    await store.events.add(review, { key: 'one', type: 'notice', message: awkward });
    await store.audit.add({ by: 'admin', action: 'submit', project: 'shop', about: review.id, detail: awkward });
    const again = await Store.open(location);
    expect([again.taskQueue, await again.reviews.get(review.id)]).toEqual([
      store.taskQueue,
      { ...review, title: awkward },
    ]);
    expect(await again.events.after(review.id, 0)).toMatchObject([{ id: expect.any(Number), message: awkward }]);
    expect(await again.audit.page(['shop'], undefined, 5)).toMatchObject([{ detail: awkward }]);
    await again.close();
  });

  test('the first write of a reply, a ledger version, an event or a decision wins', async () => {
    const review = await add();
    const key = { step: 'review', round: 0, seat: 'A', part: 'p' };
    const racing = (write) => Promise.all([1, 2, 3].map(write));
    expect(new Set(await racing((n) => store.replies.save(review, key, n))).size).toBe(1);
    expect((await racing((n) => store.ledgers.add(review, 0, { n }))).filter(Boolean)).toHaveLength(1);
    expect(
      (await racing((n) => store.events.add(review, { key: 'k', type: 'notice', message: `${n}` }))).filter(Boolean),
    ).toHaveLength(1);
    const won = await racing((n) => store.decisions.claim(review, 1, { at: 'now', reason: n }));
    expect(await store.decisions.of(review.id)).toEqual([{ at: 'now', reason: won.indexOf(true) + 1 }]);

    const retry = await add();
    await store.replies.copy(review.id, retry.id);
    expect(await store.replies.find(retry.id, key)).toBe(await store.replies.find(review.id, key));
  });

  test('locked updates never lose each other, and a failed transaction leaves nothing', async () => {
    const review = await add();
    const increment = () =>
      store.transaction(async ({ reviews }) => {
        const locked = await reviews.lock(review.id);
        await reviews.update(locked, { wait: locked.wait + 1 });
      });
    await Promise.all(Array.from({ length: 8 }, increment));
    const failing = store.transaction(async ({ outbox }) => {
      await outbox.add(review, { kind: 'cancel' });
      throw new Error('Midway');
    });
    await expect(failing).rejects.toThrow('Midway');
    expect([(await store.reviews.get(review.id)).wait, await store.outbox.unsent({ reviewId: review.id })]).toEqual([
      8,
      [],
    ]);
  });

  test('times are ranked for all, for each project, and for each model that answered', async () => {
    const { db } = await connect(location);
    for (const [index, ms] of [10, 20, 30, 40, 50, 60, 70, 80, 90, 1_000].entries()) {
      const review = { id: `timed-${index}`, project: index < 3 ? 'quick' : 'slow' };
      const row = { reviewId: review.id, project: review.project, day: '2999-01-01', kind: 'verdict', wait: 0, ms };
      await db.insertInto('timings').values(row).execute();
      const call = { inputTokens: 1, cachedTokens: 0, cacheWriteTokens: 0, outputTokens: 1, costUsd: 0, model: 'late' };
      for (const seat of index >= 8 ? ['A', 'B'] : []) await store.usage.add(review, { ...call, seat });
    }
    await db.destroy();
    const ranked = async (by, projects = null) =>
      (await store.figures.timings({ projects, since: '2999' }, by)).map(({ name, count, medianMs, p90Ms }) => [
        name,
        count,
        medianMs,
        p90Ms,
      ]);
    expect(await ranked('all')).toEqual([['', 10, 50, 90]]);
    expect(await ranked('project', ['quick'])).toEqual([['quick', 3, 20, 30]]);
    expect(await ranked('model')).toEqual([['late', 2, 90, 1_000]]);
  });

  test('pages by age and by urgency reach every review once', async () => {
    const ids = [];
    for (const [severity, deadline] of [
      ['HIGH', '2030-02'],
      ['CRITICAL', '2030-03'],
      ['HIGH', '2030-01'],
    ]) {
      ids.push((await update((await add('paged')).id, { status: 'waiting', severity, deadline })).id);
    }
    async function all(order, cursor) {
      const { items, next } = await store.reviews.page(
        { order, limit: 2, status: 'waiting', ...(cursor && { cursor }) },
        ['paged'],
      );
      return [...items.map(({ id }) => id), ...(next ? await all(order, next) : [])];
    }
    expect([await all('newest'), await all('urgent')]).toEqual([ids.toReversed(), [ids[1], ids[2], ids[0]]]);
    expect(await store.reviews.countUnfinished('paged')).toBe(3);
    expect(await store.reviews.backlog()).toContainEqual({
      project: 'paged',
      status: 'waiting',
      count: 3,
      oldest: expect.any(String),
    });
    expect(await store.reviews.modelsInUse()).toEqual(['first', 'second']);
  });

  test('objects keep their bytes, and belong to one project', async () => {
    const objects = Array.from({ length: 700 }, (_, n) => ({
      id: `id${n}`,
      type: 'blob',
      body: Buffer.from(n ? [0, 255, n % 256] : []),
    }));
    await Promise.all([store.objects('shop').put(objects), store.objects('shop').put(objects.toReversed())]);
    const found = await store.objects('shop').get(['id0', 'id7']);
    expect(found.map(({ body }) => [...body]).sort()).toEqual([[], [0, 255, 7]]);
    expect(await store.objects('shop').missing(['id699', 'id700'])).toEqual(['id700']);
    expect(await store.objects('other').get(['id7'])).toEqual([]);
    await store.objects('shop').drop(['id7'], '9999');
    expect(await store.objects('shop').missing(['id7'])).toEqual(['id7']);
  });

  test('a file takes the place of its stub, and never the reverse', async () => {
    const objects = store.objects('stubs');
    const [stub, blob] = ['stub', 'blob'].map((type) => ({ id: 'large', type, body: Buffer.from(type) }));
    await objects.put([stub]);
    expect([await objects.missing(['large']), await objects.missing(['large'], () => true)]).toEqual([[], ['large']]);
    for (const object of [blob, stub]) await objects.put([object]);
    expect((await objects.get(['large'])).map(({ type, body }) => `${type} ${Buffer.from(body)}`)).toEqual([
      'blob blob',
    ]);
  });

  test('usage adds up, beyond 32 bits, and one unknown price makes the cost unknown', async () => {
    const review = await add('billed');
    const call = { model: 'm', inputTokens: 2e9, cachedTokens: 1, cacheWriteTokens: 0, outputTokens: 5 };
    for (const [seat, costUsd] of [
      ['A', 0.25],
      ['A', 0.5],
      ['B', null],
    ])
      await store.usage.add(review, { ...call, seat, costUsd });
    expect(await store.usage.ofSeats(review.id)).toMatchObject([
      { seat: 'A', calls: 2, inputTokens: 4e9, costUsd: 0.75 },
      { seat: 'B', costUsd: null },
    ]);
    expect(await store.usage.total({ projects: ['billed'], since: '2020-01-01' })).toMatchObject({
      calls: 3,
      pricedUsd: 0.75,
      costUsd: null,
    });
    await store.usage.add(await add('billed'), { ...call, seat: 'A', costUsd: 1 });
    expect(await store.usage.daily({ projects: ['billed'], since: '2020-01-01' })).toMatchObject([
      { model: 'm', calls: 4, inputTokens: 8e9, pricedUsd: 1.75 },
    ]);
    expect(await store.usage.total({ since: '2999-01-01' })).toMatchObject({ calls: 0, costUsd: 0 });
  });

  test('tidying keeps the first and last ledger of an ended review, and all of an open one', async () => {
    const [ended, open] = [await add(), await add()];
    for (const review of [ended, open]) for (const version of [0, 1, 2]) await store.ledgers.add(review, version, {});
    await update(ended.id, { status: 'done', endedAt: '2020' });
    await store.ledgers.dropDrafts('2021');
    await store.replies.dropEndedBefore('2021');
    const kept = ({ id }) =>
      Promise.all([0, 1, 2].map(async (version) => Boolean(await store.ledgers.find(id, version))));
    expect([await kept(ended), await kept(open)]).toEqual([
      [true, false, true],
      [true, true, true],
    ]);
  });

  test('a token is found by its secret until it is revoked', async () => {
    const { id, secret } = await store.tokens.issue({ name: 'ci', role: 'submit', projects: ['shop'] });
    expect(await store.tokens.findBySecret(secret)).toMatchObject({ id, projects: ['shop'] });
    await store.tokens.revoke(id);
    expect(await store.tokens.findBySecret(secret)).toBeUndefined();
  });

  test('a token that was stored without a public key has one after its first use', async () => {
    const { id, secret } = await store.tokens.issue({ name: 'old', role: 'approve', projects: null });
    const { db } = await connect(location);
    await db.updateTable('tokens').set({ publicKey: null }).execute();
    await db.destroy();
    expect(await store.tokens.findByPublicKey(publicKeyOf(secret))).toBeUndefined();
    await store.tokens.findBySecret(secret);
    expect(await store.tokens.findByPublicKey(publicKeyOf(secret))).toMatchObject({ id });
  });

  test('messages that have failed are due after the others, and not before their time', async () => {
    for (const id of ['failed', 'later', 'fresh']) await store.outbox.add({ id, project: 'shop' }, { kind: 'cancel' });
    await store.outbox.putOff((await store.outbox.unsent({ reviewId: 'failed' }))[0], '2998');
    await store.outbox.putOff((await store.outbox.unsent({ reviewId: 'later' }))[0], '3000');
    expect(await store.outbox.due('2999', 10)).toEqual(['fresh', 'failed']);
  });
});

test('SQLite acknowledges no write before its log is on the disk', async () => {
  const file = join(scratchFolder(), 'store.db');
  const store = await Store.open({ file });
  const log = await open(`${file}-wal`);
  const synced = [];
  const datasync = jest.spyOn(Object.getPrototypeOf(log), 'datasync').mockImplementation(async function () {
    synced.push((await this.stat()).ino);
  });
  const { ino } = await log.stat();

  await store.reviews.lockProject('alone');
  expect(synced).toEqual([ino]);
  await store.transaction(({ reviews }) => reviews.lockProject('together'));
  await store.reviews.projects();
  expect(synced).toEqual([ino, ino]);

  datasync.mockRejectedValue(new Error('EIO: i/o error'));
  const error = await store.reviews.lockProject('lost').catch((thrown) => thrown);
  datasync.mockRestore();
  expect(await store.health.outageBehind(error)).toContain('EIO');
  await Promise.all([log.close(), store.close()]);
});

test('a file lock has one holder at a time', () => {
  const file = join(scratchFolder(), 'lock');
  const release = tryFileLock(file);
  expect(tryFileLock(file)).toBeNull();
  release();
  expect(tryFileLock(file)).toEqual(expect.any(Function));
});
