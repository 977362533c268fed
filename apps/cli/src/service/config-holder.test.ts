import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { builtInAdmin, Config } from '@tribunal/core';
import { Store } from '@tribunal/store';
import { scratchFolder } from '../../../../test/support/files.ts';
import { ConfigHolder, serviceWith } from './config-holder.ts';
import { createLog } from './log.ts';
import { openSandbox } from './sandbox.ts';

// The page's file server requires an ES module, which jest cannot do on Node 20.
jest.unstable_mockModule('../../../api/src/routes/page.ts', () => ({ pageRoutes() {} }));
const { buildApi } = await import('@tribunal/api');

const env = { FIRST: 'first-model-credential', SECOND: 'second-model-credential' };
const modelWith = (apiKeyEnv) => ({ models: { gpt: { provider: 'openai', model: 'gpt', apiKeyEnv } } });

let holder;
let service;
let api;
let stderr;
beforeEach(async () => {
  holder = new ConfigHolder(Config.parse(modelWith('FIRST')), env);
  stderr = new PassThrough();
  const log = createLog({ env, stderr }, () => holder.secrets, null);
  service = serviceWith(holder, { store: await Store.open({ file: ':memory:' }), log });
  const tokens = [{ secret: 'secret', actor: builtInAdmin }];
  api = await buildApi(service, { version: '0', tokens, healthOnly: false });
  await api.listen({ host: '127.0.0.1', port: 0 });
});
afterEach(async () => {
  await api.close();
  await service.store.close();
});

const replace = (config) => holder.replace(Config.parse(config));
async function call(method, path, body) {
  const response = await fetch(api.listeningOrigin + path, {
    method,
    body,
    headers: { authorization: 'Bearer secret' },
  });
  return { status: response.status, body: await response.json() };
}

test('the next request gets the new policy and public URL', async () => {
  const read = async () => [
    (await call('GET', '/v1/policy')).body.protocol,
    (await call('POST', '/v1/session/links')).body.publicUrl,
  ];
  expect(await read()).toEqual(['consensus', null]);
  replace({ policy: { protocol: 'debate' }, publicUrl: 'https://tribunal.example' });
  expect(await read()).toEqual(['debate', 'https://tribunal.example']);
});

test('the next request is held to the new rate limit', async () => {
  expect((await call('GET', '/v1/me')).status).toBe(200);
  replace({ limits: { requestsPerMinute: 1 } });
  expect((await call('GET', '/v1/me')).body).toMatchObject({ status: 429, detail: expect.stringContaining('(1)') });
});

test('the next upload is held to the new size limit', async () => {
  const upload = async () =>
    (await call('POST', '/v1/objects', 'ce013625030ba8dba906f756967f9e9ca394464a blob 6\nhello\n\n')).status;
  expect(await upload()).toBe(200);
  replace({ limits: { snapshotBytes: 1 } });
  expect(await upload()).toBe(413);
});

test('a new forge takes webhooks, and checks their signature', async () => {
  const deliver = async () => (await call('POST', '/webhooks/hub', '{}')).status;
  process.env.HOLDER_TEST_HOOK = 'webhook-secret';
  expect(await deliver()).toBe(404);
  replace({ forges: { hub: { kind: 'github', tokenEnv: 'FIRST', webhookSecretEnv: 'HOLDER_TEST_HOOK' } } });
  expect(await deliver()).toBe(401);
});

test("findings and the log lose the new config's secrets, and still the old one's", async () => {
  const { redact, log } = service;
  const text = `${env.FIRST} ${env.SECOND}`;
  const shown = async () => {
    log.info(text);
    return [await redact(text), JSON.parse(stderr.read()).msg];
  };
  expect(await shown()).toEqual(Array(2).fill(`[redacted] ${env.SECOND}`));
  replace(modelWith('SECOND'));
  expect(await shown()).toEqual(Array(2).fill('[redacted] [redacted]'));
});

test("the next check runs under the new sandbox's settings", async () => {
  const folder = scratchFolder();
  const sandbox = openSandbox({ env, cwd: folder }, () => holder.current, null);
  const check = async (MODE) => {
    replace({ sandbox: { kind: 'none', env: { MODE } } });
    return (await sandbox.run({ command: ['sh', '-c', 'test "$MODE" = new'], folder, network: false }, '1m')).status;
  };
  expect([await check('old'), await check('new')]).toEqual(['failed', 'passed']);
});
