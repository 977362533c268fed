import { once } from 'node:events';
import { createServer } from 'node:http';
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { Client } from '@tribunal/client';
import { runTrial } from './trial.ts';

let server;
let calls;
let context;
let answerSubmission;

/** A service that has every object, and whose user presses Ctrl-C when a submission has arrived. */
beforeEach(async () => {
  calls = [];
  const interruption = new AbortController();
  server = createServer(({ url }, response) => {
    calls.push(url);
    if (url !== '/v1/reviews') return response.end('{ "missing": [] }');
    interruption.abort();
    answerSubmission(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const io = { env: { PATH: process.env.PATH }, stderr: new PassThrough(), interrupted: interruption.signal };
  const locate = async () => ({ url: `http://127.0.0.1:${server.address().port}`, token: 'token' });
  context = { io, client: new Client(io, { locate }), project: 'eval', tests: null };
});
afterEach(() => {
  jest.useRealTimers();
  server.close().closeAllConnections();
});

test('Ctrl-C during a submission cancels the review that it began', async () => {
  answerSubmission = (response) => response.end('{ "id": "rv-1", "status": "queued" }');
  const trial = runTrial(context, { name: 'empty', base: new Map(), head: new Map() });
  await expect(trial).rejects.toMatchObject({ name: 'AbortError' });
  expect(calls.slice(-2)).toEqual(['/v1/reviews', '/v1/reviews/rv-1/cancel']);
});

test('it does not wait for ever for the answer, and nothing is submitted afterwards', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick', 'setImmediate'] });
  answerSubmission = () => jest.advanceTimersByTime(30_000);
  const submit = () => context.client.submit({}, { mustLearnId: true });
  await expect(submit()).rejects.toMatchObject({ name: 'AbortError' });
  await expect(submit()).rejects.toMatchObject({ name: 'AbortError' });
  expect(calls).toEqual(['/v1/reviews']);
});
