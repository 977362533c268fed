import { once } from 'node:events';
import { afterAll, expect, jest, test } from '@jest/globals';
import { Store } from '@tribunal/store';
import { specOf } from '../../../../test/support/spec.ts';

let context;
jest.unstable_mockModule('@temporalio/activity', () => ({ Context: { current: () => context } }));
const { sharingCalls } = await import('./calls-in-flight.ts');

const store = await Store.open({ file: ':memory:' });
afterAll(() => store.close());

async function question(id) {
  const spec = specOf();
  const review = await store.reviews.add({
    id,
    project: 'p',
    key: id,
    subject: null,
    priority: 3,
    retryOf: null,
    spec,
  });
  const calls = [];
  const ask = sharingCalls({ store }, (_, signal) => {
    return new Promise((answer, fail) => {
      calls.push({ answer, signal });
      signal.addEventListener('abort', () => fail(signal.reason));
    });
  });
  function attempt() {
    const [own, cancelling] = [{}, new AbortController()];
    context = own;
    const outcome = ask({ id }, cancelling.signal).catch((reason) => reason);
    const cancel = (why) => {
      own.cancellationDetails = { [why]: true };
      cancelling.abort(why);
      return outcome;
    };
    return { outcome, cancel };
  }
  return { review, calls, attempt };
}

test.each(['timedOut', 'notFound'])('the attempt after one that is %s takes over its call', async (why) => {
  const { calls, attempt } = await question(why);
  expect(await attempt().cancel(why)).toBe(why);
  const second = attempt();
  calls[0].answer('reply');
  expect([await second.outcome, calls.length]).toEqual(['reply', 1]);
});

test.each(['cancelRequested', 'workerShutdown'])('a call ends with an attempt that ends by %s', async (why) => {
  const { calls, attempt } = await question(why);
  expect([await attempt().cancel(why), calls[0].signal.aborted]).toEqual([why, true]);
});

test('a call that has lost its attempt ends with its review', async () => {
  const { review, calls, attempt } = await question('ended');
  await attempt().cancel('notFound');
  const ended = once(calls[0].signal, 'abort');
  await store.reviews.update(review, { status: 'cancelled' });
  await store.events.add(review, { key: 'cancelled', type: 'ended', message: '' });
  expect(await ended).toHaveLength(1);
});
