import { randomBytes } from 'node:crypto';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, jest, test } from '@jest/globals';
import { excessive, postWithHttp } from '../support/bodies.ts';
import { hasPostgres, newDatabase } from '../support/database.ts';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { childrenOf, isAlive } from '../support/processes.ts';
import { eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(() => ({ limits: { chunkBytes: 400_000 } }), {
  env: hasPostgres ? { DATABASE_URL: await newDatabase() } : {},
});

const children = [];
const noteChild = ({ process: child }) => children.push(child);
subscribe('child_process', noteChild);
afterAll(() => unsubscribe('child_process', noteChild));

const pool = () => childrenOf(service.pid ?? process.pid, 'tinypool');
const post = (body, path = '/v1/reviews') => service.request('POST', path, body);

describe('a body past a limit', () => {
  test.each([
    ['objects', '3000 files (limits.changedFiles)'],
    ['values', 'more than 69000 values'],
    ['nesting', 'The limit is 32 levels'],
    ['bytes', 'limits.requestBytes (26214400)'],
  ])('in its %s is refused unparsed', async (kind, limit) => {
    expect((await post(excessive[kind]())).body).toMatchObject({ status: 413, detail: expect.stringContaining(limit) });
    expect(pool()).toEqual([]);
  });

  test.each([
    ['of known length', 413, () => ({ authorization: `Bearer ${service.token}` })],
    ['in chunks', 413, () => ({ authorization: `Bearer ${service.token}`, 'transfer-encoding': 'chunked' })],
    ['with no token', 401, () => ({})],
  ])('sent by node:http %s gets its %d', async (_, status, headers) => {
    expect(await postWithHttp(`${service.url}/v1/reviews`, headers(), excessive.bytes())).toMatchObject({ status });
  });
});

test('a small review starts no process of the pool, whatever brackets its text holds', async () => {
  const review = await service.review({
    target: filesTarget({ 'app.js': `"\\"${'[{'.repeat(5_000)}\\\\"; // BUG a\n` }),
  });
  await service.decide(review.id, 'approve');
  expect([(await service.settled(review.id)).gate, pool()]).toEqual(['pass', []]);
});

test('a body with very many faults, or a very long key, gets a short answer', async () => {
  const ids = await post({ ids: Array(50_000).fill('no') }, '/v1/objects/missing');
  expect(ids.body).toMatchObject({ status: 422, detail: 'ids.0: expected a git object id', field: 'ids.0' });
  const key = await post({ target: { type: 'text', text: 'a' }, ['k'.repeat(1_000_000)]: 1 });
  expect([key.status, JSON.stringify(key.body).length < 5_000]).toEqual([422, true]);
});

describe('in the pool', () => {
  const filler = (lines) => Array.from({ length: lines }, (_, line) => `step${line}();\n`).join('');

  test('a large change is reviewed, fixed, shown and counted as a small one is', async () => {
    const verdicts = async () => /tribunal_verdicts_total.*"fix-ready"} (\d+)/.exec(await service.get('/metrics'))?.[1];
    const secret = `run('${service.token}'); // BUG large\n`;
    const { id, gate, findings } = await service.review({ target: filesTarget({ 'app.js': filler(15_000) + secret }) });
    expect(pool()).not.toEqual([]);
    expect([gate, findings]).toMatchObject([
      'waiting',
      [{ startLine: 15_001, class: 'CONFIRMED', quote: expect.stringContaining('[redacted]') }],
    ]);

    await service.decide(id, 'fix');
    expect([(await service.settled(id)).gate, await verdicts()]).toEqual(['fix-ready', '1']);
    expect(await service.get(`/v1/reviews/${id}/patch`)).toContain(`-${secret}`);
    expect((await service.get(`/v1/reviews/${id}/files`)).items).toMatchObject([{ additions: 15_002 }]);
    expect(models.callsTo('review')).toHaveLength(2);
  });

  test('a seat reads and searches a large file', async () => {
    const repo = repository({ 'large.js': filler(50_000) });
    repo.commit({ 'app.js': 'step49999();\n' });
    const calls = [
      { name: 'read', input: { path: 'large.js', startLine: 40_001, endLine: 40_001 } },
      { name: 'search', input: { query: 'step45000(' } },
    ];
    models.on('review', ({ prompt }) => (prompt.includes('step40000') ? undefined : act.useTools(...calls)));
    expect((await service.settled((await service.submitCommit(repo)).id)).gate).toBe('pass');
    expect(models.calls.at(-1).prompt).toMatch(/40001 \|step40000\(\);.*large.js:45001\|step45000\(\);/s);
  });

  /** Halts the pool's processes, so that no job can finish before `interrupt` has ended one of them. */
  async function expectJobToEnd(interrupt) {
    const halted = pool();
    for (const pid of halted) process.kill(pid, 'SIGSTOP');
    try {
      await eventually(() => interrupt().then(() => !halted.every(isAlive)));
    } finally {
      for (const pid of halted.filter(isAlive)) process.kill(pid, 'SIGCONT');
    }
  }

  /** Resolves once the pool is handed its next job. Of a service in another process, that cannot be seen. */
  function nextJob() {
    if (service.pid) return sleep(1_000);
    const pids = pool();
    const sends = children.filter(({ pid }) => pids.includes(pid)).map((child) => jest.spyOn(child, 'send'));
    return eventually(() => sends.some(({ mock }) => mock.calls.length > 0));
  }

  test('a job ends when its review is cancelled, or its client goes', async () => {
    const held = [];
    models.on('review', () => new Promise((answer) => held.push(answer)));
    const { id } = await service.submit({ target: filesTarget({ 'app.js': `${filler(15_000)}run(); // BUG a\n` }) });
    await eventually(() => held.length === 2);
    const handed = nextJob();
    await expectJobToEnd(async () => {
      for (const answer of held) answer();
      await handed;
      await service.request('POST', `/v1/reviews/${id}/cancel`);
    });

    await service.get(`/v1/reviews/${id}/files`);
    const headers = { authorization: `Bearer ${service.token}` };
    await expectJobToEnd(() =>
      fetch(`${service.url}/v1/reviews/${id}/files`, { headers, signal: AbortSignal.timeout(500) }).catch(() => {}),
    );
  });

  test('a reply of very many values is read, and sent back for repair', async () => {
    const inspected = ['app.js'];
    models.on('review', ({ prompt }) => ({
      findings: prompt.includes('could not be used') ? [] : Array(20_000).fill({}),
      inspected,
    }));
    const { gate } = await service.review({ target: filesTarget({ 'app.js': 'many();\n' }) });
    expect([gate, models.callsTo('review').length]).toEqual(['pass', 4]);
  });

  test('a refusal keeps its status and its field', async () => {
    const target = filesTarget({ 'app.js': filler(50_000), '../out.js': '' });
    expect((await post({ target })).body).toMatchObject({ status: 422, field: 'target.files.1.path' });
    expect((await post(`{"title":"${'x'.repeat(9_000_000)}`)).body).toMatchObject({ status: 400, field: 'body' });
  });

  test('a change of five million lines is refused by their number, as files and as a diff', async () => {
    const diff = `--- /dev/null\n+++ b/data.txt\n@@ -0,0 +1,5000000 @@\n${'+a\n'.repeat(5_000_000)}`;
    for (const target of [filesTarget({ 'data.txt': 'a\n'.repeat(5_000_000) }), { type: 'diff', diff }]) {
      const detail = expect.stringContaining('limits.changedLines');
      expect((await post({ target })).body).toMatchObject({ status: 413, detail });
    }
  });

  test('an upload is proved and stored, however large its files', async () => {
    const repo = repository();
    repo.commit({ 'small.js': 'run();\n', 'large.png': randomBytes(9_000_000) });
    const objects = repo.objects('HEAD');
    const binary = { 'content-type': 'application/octet-stream' };
    const altered = Buffer.from(objects);
    altered[5_000_000] ^= 1;
    expect((await service.request('POST', '/v1/objects', altered, binary)).body.detail).toContain('other content');
    const { id } = await service.submitCommit(repo);
    expect((await service.settled(id)).coverage).toMatchObject([{ state: 'excluded' }, { state: 'reviewed' }]);
  });
});
