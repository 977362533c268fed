// Two connections to one store, as an API and a worker in separate processes have them.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, jest, test } from '@jest/globals';
import { watch } from '../../packages/reviews/src/queries/watch.ts';
import { Store } from '../../packages/store/src/index.ts';
import { hasPostgres, newDatabase } from '../support/database.ts';
import { scratchFolder } from '../support/files.ts';
import { eventually } from '../support/service.ts';
import { specOf } from '../support/spec.ts';

const locations = {
  SQLite: async () => ({ file: join(scratchFolder(), 'store.db') }),
  ...(hasPostgres && { PostgreSQL: async () => ({ url: await newDatabase() }) }),
};

describe.each(Object.keys(locations))('on %s', (engine) => {
  let api;
  let worker;
  beforeAll(async () => {
    const location = await locations[engine]();
    [api, worker] = [await Store.open(location), await Store.open(location)];
  });
  afterAll(() => Promise.all([api.close(), worker.close()]));

  const add = (id) =>
    worker.reviews.add({ id, project: 'shop', key: id, subject: null, priority: 3, retryOf: null, spec: specOf() });
  const note = (records, review) => records.events.add(review, { key: 'news', type: 'notice', message: 'News.' });

  test('long polls read nothing while they wait, and wake for their own review alone', async () => {
    const [quiet, busy] = [await add('quiet'), await add('busy')];
    for (const review of [quiet, busy]) await worker.events.add(review, { key: 'a', type: 'notice', message: '' });
    const leaving = new AbortController();
    const poll = ({ id }, read) =>
      watch(api, id, { read, enough: ({ length }) => length > 1 }, { seconds: 300, signals: [leaving.signal] });
    const read = jest.fn(async () => []);
    const waiting = Array.from({ length: 5 }, () => poll(quiet, read));
    const woken = poll(busy, () => api.events.after(busy.id, 0));
    // Once at the start, and once when the review's events are first counted.
    await eventually(() => read.mock.calls.length === 10);

    await sleep(500);
    await note(worker, busy);
    expect(await woken).toHaveLength(2);
    expect(read).toHaveBeenCalledTimes(10);
    leaving.abort();
    await Promise.all(waiting);
  });

  test("a write waits for the other's transaction without holding the event loop", async () => {
    const review = await add('contended');
    let second;
    await worker.transaction(async (records) => {
      await note(records, review);
      second = note(api, review);
      // This timer could not fire if that write held the thread.
      await sleep(50);
    });
    expect(await second).toBe(false);
  });
});
