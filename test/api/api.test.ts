import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { clientOf, eventually, filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const limits = { requestBytes: 100_000, changedFiles: 5, changedBytes: 20_000, snapshotBytes: 200_000, openReviews: 2 };
const { models, service } = useServiceInProcess(() => ({ limits }));

const clean = () => filesTarget({ 'app.js': 'fine();\n' });
const files = (...paths) => ({ type: 'files', files: paths.map((path) => ({ path, content: 'x\n' })) });
const post = (body, headers) => service.request('POST', '/v1/reviews', body, headers);

describe('bad input is refused with its cause, before any model is paid', () => {
  test.each([
    ['malformed JSON', '{"target": ', 400, 'body', 'not valid JSON'],
    ['no body', '', 422, 'body', 'expected object'],
    [
      'an oversized body',
      JSON.stringify({ target: { type: 'text', text: 'x'.repeat(200_000) } }),
      413,
      'body',
      'limits.requestBytes',
    ],
    ['an unknown field', { target: clean(), verdict: 'APPROVED' }, 422, 'verdict', 'unknown field'],
    ['an unknown target type', { target: { type: 'folder' } }, 422, 'target.type', 'Invalid'],
    ['an unknown protocol', { target: clean(), protocol: 'vote' }, 422, 'protocol', 'consensus'],
    ['an empty document', { target: { type: 'text', text: ' \n' } }, 422, 'target.text', 'empty'],
    ['no files', { target: files() }, 422, 'target.files', 'empty'],
    ['a path that leaves the tree', { target: files('../x') }, 422, 'target.files.0.path', 'must be relative'],
    ['a path given twice', { target: files('a', './a') }, 422, 'target.files.1.path', 'twice'],
    ['a file inside a file', { target: files('a', 'a/b') }, 422, 'target', 'both a file and a folder'],
    ['a text that is no diff', { target: { type: 'diff', diff: 'hello' } }, 422, 'target.diff', 'no file changes'],
    ['too many files', { target: files(...'abcdef') }, 413, 'target', 'limits.changedFiles'],
    ['too much text', { target: { type: 'text', text: 'line\n'.repeat(5_000) } }, 413, 'target', 'limits.changedBytes'],
    [
      'a snapshot that was never uploaded',
      { target: { type: 'snapshot', base: null, head: 'a'.repeat(40) } },
      422,
      'target',
      'never uploaded',
    ],
    ['an unknown review to follow', { target: clean(), since: 'rv-none' }, 422, 'since', 'no review rv-none'],
    ['a looser policy', { target: clean(), policy: { loneSevere: 'report' } }, 422, 'policy.loneSevere', 'not loosen'],
    [
      'a policy key that only the operator has',
      { target: clean(), policy: { advisory: true } },
      422,
      'policy.advisory',
      'unknown field',
    ],
    ['a NUL in a subject', { target: clean(), subject: 'a\0b' }, 422, 'subject', 'control characters'],
    [
      'a callback to an unlisted host',
      { target: clean(), callback: 'http://127.0.0.1:1/' },
      422,
      'callback',
      'allowedHosts',
    ],
  ])('%s', async (_, body, status, field, cause) => {
    const response = await post(body);
    expect(response.headers.get('content-type')).toContain('application/problem+json');
    expect(response.body).toMatchObject({ status, field, detail: expect.stringContaining(cause) });
    expect(models.calls).toEqual([]);
  });

  test('another content type', async () => {
    const response = await post('a=b', { 'content-type': 'application/x-www-form-urlencoded' });
    expect(response.body).toMatchObject({ status: 415, detail: expect.stringContaining('application/json') });
  });

  test.each([
    ['content under a false id', `${'a'.repeat(40)} blob 2\nhi\n`, 400, 'other content'],
    ['an upload that stops short', `${'a'.repeat(40)} blob 20\nhi`, 400, 'middle of an object'],
    ['something else', 'x'.repeat(500), 400, 'broken object header'],
    [
      'an upload past the limit',
      `${'a'.repeat(40)} blob 900000\n${'x'.repeat(900_000)}\n`,
      413,
      'limits.snapshotBytes',
    ],
  ])('%s', async (_, upload, status, cause) => {
    const headers = { 'content-type': 'application/octet-stream', 'content-encoding': 'gzip' };
    const { body } = await service.request('POST', '/v1/objects', gzipSync(upload), headers);
    expect(body).toMatchObject({ status, detail: expect.stringContaining(cause) });
  });

  test('the command names the limit that its snapshot is over', async () => {
    const repo = repository({ 'large.txt': 'text\n'.repeat(1_000_000) });
    repo.commit({ 'app.js': 'fine();\n' });
    const result = await service.cli(['review', '--base', 'main'], { cwd: repo.folder });
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('limits.snapshotBytes') });
  });
});

test('everything under /v1 needs a token, and the OpenAPI document lists it all', async () => {
  const stranger = clientOf(service.url, 'wrong');
  const { paths, openapi } = await stranger.get('/openapi.json');
  expect(openapi).toBe('3.1.0');
  expect(paths['/v1/reviews'].post.requestBody.content['application/json'].schema.required).toEqual(['target']);
  const guarded = Object.entries(paths).flatMap(([path, operations]) =>
    Object.entries(operations).flatMap(([method, { security }]) =>
      path.startsWith('/v1') && !security ? [[method.toUpperCase(), path]] : [],
    ),
  );
  expect(guarded.length).toBeGreaterThan(12);
  for (const [method, path] of guarded)
    expect([path, (await stranger.request(method, path)).status]).toEqual([path, 401]);
  expect(await stranger.get('/healthz')).toEqual({ alive: true });
});

test('a start is idempotent, also when it is sent many times at once', async () => {
  const body = { target: clean(), fresh: true };
  const responses = await Promise.all(Array.from({ length: 6 }, () => post(body, { 'idempotency-key': 'job-1' })));
  expect(responses.map(({ status }) => status)).toEqual(Array(6).fill(202));
  expect(new Set(responses.map(({ body }) => body.id)).size).toBe(1);
  expect(responses[0].headers.get('location')).toBe(`/v1/reviews/${responses[0].body.id}`);
  await service.settled(responses[0].body.id);
  expect(models.calls).toHaveLength(2);
  expect((await post({ target: clean() }, { 'idempotency-key': 'job-1' })).body).toMatchObject({
    status: 422,
    field: 'Idempotency-Key',
  });
});

test('identical submissions at once share one review', async () => {
  const target = clean();
  const reviews = await Promise.all(Array.from({ length: 6 }, () => service.review({ target })));
  expect(new Set(reviews.map(({ id }) => id)).size).toBe(1);
  expect(models.calls).toHaveLength(2);
});

test('a long poll returns when its time is up, or as soon as the review is over', async () => {
  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  models.on('review', () => held);
  const { id } = await service.submit({ target: clean() });
  await eventually(() => models.calls.length === 2);
  expect(await service.get(`/v1/reviews/${id}?wait=0.2`)).toMatchObject({
    status: 'running',
    stage: 'review',
    verdict: null,
    gate: null,
  });

  const polling = service.get(`/v1/reviews/${id}?wait=300`);
  release();
  expect(await polling).toMatchObject({ status: 'done', gate: 'pass' });
  const { items } = await service.get(`/v1/reviews/${id}/events`);
  expect(items.map(({ type, stage }) => stage ?? type)).toEqual(['submitted', 'freeze', 'review', 'ended']);
  expect((await service.request('GET', `/v1/reviews/${id}/patch`)).status).toBe(404);
  expect((await service.request('POST', `/v1/reviews/${id}/cancel`)).status).toBe(409);
});

test('the list is filtered and paged', async () => {
  const ids = [];
  for (const content of ['fine();\n', 'bad(); // BUG one\n', 'fine();\n']) {
    ids.unshift((await service.review({ project: 'paged', target: filesTarget({ 'app.js': content }) })).id);
  }
  const first = await service.get('/v1/reviews?project=paged&limit=2');
  const second = await service.get(`/v1/reviews?project=paged&limit=2&cursor=${first.next}`);
  expect([[...first.items, ...second.items].map(({ id }) => id), second.next]).toEqual([ids, null]);
  expect((await service.get('/v1/reviews?project=paged&gate=waiting')).items).toMatchObject([
    { id: ids[1], blocking: 1, severity: 'HIGH' },
  ]);
  expect((await service.request('GET', '/v1/reviews?gate=green')).body).toMatchObject({ status: 400, field: 'gate' });
});

test('a project with too many open reviews gets 429, and others do not', async () => {
  models.on('review', ({ prompt }) => (prompt.includes('slow()') ? act.hang() : undefined));
  const slow = () => post({ project: 'crowded', target: filesTarget({ 'app.js': 'slow();\n' }) });
  const [first, second, third] = [await slow(), await slow(), await slow()];
  expect(third.body).toMatchObject({ status: 429, detail: expect.stringContaining('limits.openReviews') });
  expect((await service.review({ project: 'roomy', target: clean() })).gate).toBe('pass');
  for (const { body } of [first, second]) await service.request('POST', `/v1/reviews/${body.id}/cancel`);
});

test('without a token no route names a project, and a token shows the metrics of its own', async () => {
  const waiting = (project) => service.review({ project, target: filesTarget({ 'app.js': 'bad(); // BUG one\n' }) });
  const [{ id }] = [await waiting('hush-one'), await waiting('hush-two'), await waiting('hush-two')];
  const read = async (path, headers) => (await fetch(service.url + path, { headers })).text();
  const paths = ['/metrics', '/healthz', '/readyz', '/openapi.json', '/', '/v1/projects', `/v1/reviews/${id}`, '/none'];
  for (const path of paths) {
    for (const headers of [{}, { authorization: 'Bearer wrong' }])
      expect(await read(path, headers)).not.toContain('hush');
  }

  const { items } = await service.get('/v1/reviews?status=waiting&limit=200');
  const open = await read('/metrics');
  expect(open).toContain(`tribunal_queue_depth{status="waiting"} ${items.length}\n`);
  expect(open).toMatch(/tribunal_queue_age_seconds\{status="waiting"\} \d/);
  expect(open).toMatch(/tribunal_verdicts_total\{.*\} [1-9]/);
  const scoped = await (await service.as('scraper', 'submit', ['hush-two'])).get('/metrics');
  expect(scoped.match(/^tribunal_queue_depth.*/gm)).toEqual([
    'tribunal_queue_depth{project="hush-two",status="waiting"} 2',
  ]);
});

test('metrics count verdicts, tokens, provider errors and stage times, and logs are JSON with the review id', async () => {
  models.on('review', () => (models.calls.length === 1 ? act.status(500) : undefined));
  const { id } = await service.review({
    project: 'measured',
    target: filesTarget({ 'app.js': 'bad(); // BUG one\n' }),
  });
  const metrics = await service.get('/metrics');
  expect(metrics).toContain('tribunal_queue_depth{project="measured",status="waiting"} 1');
  expect(metrics).toMatch(/tribunal_queue_age_seconds\{project="measured",status="waiting"\} \d/);
  expect(metrics).toMatch(/tribunal_verdicts_total\{protocol="consensus",verdict="ESCALATED",gate="waiting"\} [1-9]/);
  expect(metrics).toMatch(/tribunal_tokens_total\{model="claude",kind="cached"\} [1-9]/);
  expect(metrics).toMatch(/tribunal_provider_errors_total\{model="\w+",kind="transient"\} 1/);
  expect(metrics).toMatch(/tribunal_stage_seconds_count\{stage="review"\} [1-9]/);

  await eventually(() => service.output.stderr.includes(`"review":"${id}","verdict"`));
  const lines = service.output.stderr
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
  expect(lines.filter(({ review }) => review === id).map(({ msg }) => msg)).toEqual(
    expect.arrayContaining(['review submitted', 'model call failed', 'review waits']),
  );
});
