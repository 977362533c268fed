import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { callCommand } from '../support/in-process/command.ts';
import { startModels } from '../support/models.ts';
import { filesTarget, installation, serve, tribunal } from '../support/service.ts';
import { privateAuthority, startTlsProxy } from '../support/tls-proxy.ts';

const apiKey = 'key-for-the-cluster';
const serverName = 'temporal.example.invalid';
/** The tests' server has a namespace besides the default one. */
const { mark: namespace } = JSON.parse(readFileSync(join(process.env.TEST_ROOT, 'host', 'temporal.json'), 'utf8'));
const pathOf = privateAuthority(serverName);

let models;
let proxy;
beforeAll(async () => {
  models = await startModels();
  const admits = ({ authorization, certified }) => certified || authorization === `Bearer ${apiKey}`;
  proxy = await startTlsProxy(process.env.TEST_TEMPORAL_ADDRESS, pathOf, admits);
});
beforeEach(() => void proxy.calls.splice(0));
afterAll(() => Promise.all([models.stop(), proxy.stop()]));

const installed = (env) => installation({ models: models.config(), shutdownGrace: '1s' }, { env });
const behindProxy = (env) =>
  installed({
    TEMPORAL_ADDRESS: proxy.address,
    TEMPORAL_NAMESPACE: namespace,
    TEMPORAL_TLS_SERVER_NAME: serverName,
    TEMPORAL_TLS_SERVER_CA_CERT_PATH: pathOf('ca.pem'),
    ...env,
  });

async function reviewThrough(env) {
  const service = await serve(behindProxy(env));
  try {
    expect((await service.review({ target: filesTarget({ 'app.js': 'fine();\n' }) })).gate).toBe('pass');
  } finally {
    await service.stop();
  }
  // The API and the worker each have a connection of their own, through different libraries.
  const ofBoth = ['StartWorkflowExecution', 'PollWorkflowTaskQueue', 'RespondActivityTaskCompleted'];
  for (const method of ofBoth) expect(proxy.calls).toContainEqual(expect.objectContaining({ method, namespace }));
  return service.output;
}

test('a review runs on a cluster behind a private CA, and every call carries the API key', async () => {
  // As it is read from a mounted secret.
  const { stdout, stderr } = await reviewThrough({ TEMPORAL_API_KEY: `${apiKey}\n` });
  expect(proxy.calls.filter(({ authorization }) => authorization !== `Bearer ${apiKey}`)).toEqual([]);
  expect(stdout + stderr).not.toContain(apiKey);
});

test('or a client certificate', async () => {
  await reviewThrough({
    TEMPORAL_TLS_CLIENT_CERT_PATH: pathOf('client.pem'),
    TEMPORAL_TLS_CLIENT_KEY_DATA: readFileSync(pathOf('client.key'), 'utf8'),
  });
  expect(proxy.calls.filter(({ certified }) => !certified)).toEqual([]);
});

async function diagnosis(given, command = tribunal) {
  const { stdout } = await command(['doctor', '--offline'], given);
  return /^(ok|FAIL) +temporal +(.*)$/m.exec(stdout).slice(1).join(' ');
}

test('the key is not sent to a server that the CA does not vouch for', async () => {
  const env = { TEMPORAL_API_KEY: apiKey, TEMPORAL_TLS_SERVER_CA_CERT_PATH: privateAuthority(serverName)('ca.pem') };
  expect(await diagnosis(behindProxy(env))).toMatch(/^FAIL .*certificate/);
  expect(proxy.calls).toEqual([]);
});

test('an empty variable, as compose files and charts leave them, is an unset one', async () => {
  const blank = { TEMPORAL_API_KEY: '', TEMPORAL_NAMESPACE: '', TEMPORAL_TLS_SERVER_CA_CERT_PATH: '' };
  expect(await diagnosis(installed(blank))).toMatch(/^ok .* namespace default$/);
});

test('a key that the cluster refuses is named', async () => {
  expect(await diagnosis(behindProxy({ TEMPORAL_API_KEY: 'another-key' }))).toMatch(/UNAUTHENTICATED/);
});

test.each([
  [{ TEMPORAL_TLS_SERVER_CA_CERT_PATH: '/no/such/ca.pem' }, /cannot be used: .*no\/such\/ca\.pem/],
  [{ TEMPORAL_TLS_CLIENT_CERT_PATH: pathOf('client.pem') }, /certificate and its key go together/],
  [{ TEMPORAL_ADDRESS: '', TEMPORAL_API_KEY: apiKey }, /is set, but TEMPORAL_ADDRESS is not/],
])('a setting that cannot work is named (%#)', async (env, message) => {
  expect(await diagnosis(behindProxy(env), callCommand)).toMatch(message);
});
