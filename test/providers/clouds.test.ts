// The clouds' own SDKs, as they are bundled into the command, against stand-ins.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { secrets, startClouds } from '../support/clouds.ts';
import { scratchFolder } from '../support/files.ts';
import { act } from '../support/models.ts';
import { filesTarget, installation, serve } from '../support/service.ts';
import { useService } from '../support/stage.ts';

const meantForVendors = {
  ANTHROPIC_API_KEY: 'private-anthropic-key',
  ANTHROPIC_AUTH_TOKEN: 'private-anthropic-token',
  ANTHROPIC_CUSTOM_HEADERS: 'X-Gateway: private',
  OPENAI_API_KEY: 'private-openai-key',
  OPENAI_ORG_ID: 'private-organisation',
  OPENAI_CUSTOM_HEADERS: 'X-Gateway: private',
};
const env = { ...meantForVendors, WRONG_PASS: 'a-key-that-is-wrong' };
let clouds;

function modelsAt(origin) {
  const opus = 'claude-opus-5-5';
  const bedrock = {
    provider: 'bedrock',
    model: `eu.anthropic.${opus}`,
    region: 'eu-west-1',
    baseUrl: `${origin}/bedrock`,
    effort: 'high',
  };
  const vertex = {
    provider: 'vertex',
    model: opus,
    region: 'europe-west1',
    projectId: 'shop',
    baseUrl: `${origin}/vertex`,
  };
  const foundry = { provider: 'foundry', model: opus, deployment: 'reviews', baseUrl: origin };
  const azure = { provider: 'azure', model: 'gpt-6-sol', deployment: 'reviews', baseUrl: origin };
  return {
    bedrock,
    'bedrock-key': { ...bedrock, apiKeyEnv: 'BEDROCK_PASS' },
    'bedrock-mantle': { ...bedrock, model: `anthropic.${opus}` },
    'bedrock-profile': {
      ...bedrock,
      model: opus,
      deployment: 'arn:aws:bedrock:eu-west-1:1:application-inference-profile/a',
    },
    'bedrock-wrong-key': { ...bedrock, apiKeyEnv: 'WRONG_PASS' },
    'bedrock-wrong-region': { ...bedrock, region: 'us-east-1' },
    'bedrock-wrong-model': { ...bedrock, model: opus },
    vertex,
    'vertex-token': { ...vertex, apiKeyEnv: 'VERTEX_PASS' },
    'vertex-signed-out': vertex,
    'vertex-wrong-key': { ...vertex, apiKeyEnv: 'WRONG_PASS' },
    'vertex-wrong-region': { ...vertex, region: 'us-east5' },
    foundry,
    'foundry-key': { ...foundry, apiKeyEnv: 'AZURE_PASS', baseUrl: `${origin}/anthropic/v1/messages` },
    'foundry-wrong-deployment': { ...foundry, deployment: undefined },
    azure,
    'azure-key': { ...azure, apiKeyEnv: 'AZURE_PASS', baseUrl: `${origin}/openai/responses?api-version=preview` },
    'azure-wrong-key': { ...azure, apiKeyEnv: 'WRONG_PASS' },
    'azure-wrong-deployment': { ...azure, deployment: 'gone' },
  };
}

// In each project, the model of that name takes seat A.
const { models, service } = useService(
  async (stand) => {
    clouds = await startClouds(stand.url);
    Object.assign(env, clouds.env);
    const all = modelsAt(clouds.origin);
    for (const model of Object.values(all)) model.attempts = 2;
    const steady = { ...stand.config().gpt, price: { input: 0, output: 0 } };
    const seated = (...reviewers) => ({ seats: { reviewers, matcher: 'steady', verifier: 'steady' } });
    const projects = Object.fromEntries(Object.keys(all).map((name) => [name, seated(name, 'steady')]));
    return { models: { ...all, steady }, projects: { ...projects, twice: seated('bedrock', 'vertex') } };
  },
  { env },
);
afterAll(() => clouds.stop());

const review = (project) => service.review({ project, target: filesTarget({ 'app.js': 'fine();\n' }) });

test.each([
  ...['bedrock', 'bedrock-key', 'bedrock-mantle', 'bedrock-profile', 'vertex', 'vertex-token'],
  ...['foundry', 'foundry-key', 'azure', 'azure-key'],
])("%s reviews with a tool, at its maker's price, and is sent nothing of the maker's", async (project) => {
  const read = act.useTools({ name: 'read', input: { path: 'app.js' } });
  models.on('review', ({ seat, toolResults }) => (seat === 'A' && toolResults.length === 0 ? read : undefined));
  const { gate, reason, usage } = await review(project);

  expect(`${gate}: ${reason}`).toMatch(/^pass/);
  expect(models.calls.findLast(({ seat }) => seat === 'A').toolResults).toEqual([expect.stringContaining('fine();')]);
  expect(usage.costUsd).toBeGreaterThan(0);
  expect(JSON.stringify(clouds.requests)).not.toContain('private');
});

test.each([
  ['bedrock-wrong-key', /opus-5-5 on Bedrock \(eu-west-1\): access was refused; check WRONG_PASS/],
  ['bedrock-wrong-region', /on Bedrock \(us-east-1\): access was refused; check the worker's AWS credentials.*region/],
  ['bedrock-wrong-model', /claude-opus-5-5 on Bedrock .*: not found; check the model and region/],
  ['vertex-wrong-key', /on Vertex \(europe-west1\): access was refused; check WRONG_PASS/],
  ['vertex-wrong-region', /on Vertex \(us-east5\): not found; check the model, region and projectId/],
  ['foundry-wrong-deployment', /claude-opus-5-5 on Foundry .*: not found; check the deployment/],
  ['azure-wrong-key', /reviews on Azure .*: access was refused; check WRONG_PASS/],
  ['azure-wrong-deployment', /gone on Azure .*: not found; check the deployment/],
])('%s is asked once, and gets one line with no secret in it', async (project, line) => {
  clouds.requests.length = 0;
  const result = await review(project);

  expect(result).toMatchObject({ gate: 'incomplete', reason: expect.stringMatching(line) });
  expect([clouds.requests.length, result.reason.split('\n').length]).toEqual([1, 1]);
  const shown = JSON.stringify([result, service.output]);
  for (const secret of [...secrets, env.WRONG_PASS, 'Canonical']) expect(shown).not.toContain(secret);
});

test('a worker that cannot sign in says so, and needs no restart once it can', async () => {
  clouds.refusesSignIn = true;
  expect((await review('vertex-signed-out')).reason).toMatch(
    /on Vertex .*: the worker could get no Google credentials/,
  );
  clouds.refusesSignIn = false;
  expect((await review('vertex-signed-out')).gate).toBe('pass');
});

test('one model on two clouds is one model', async () => {
  expect((await review('twice')).independence.level).toBe('partial');
});

test("a service that has no cloud's model loads no cloud's SDK", async () => {
  const coverage = scratchFolder();
  const plain = await serve(installation({ models: models.config() }, { env: { NODE_V8_COVERAGE: coverage } }));
  await plain.review({ target: filesTarget({ 'app.js': '' }) }).finally(plain.stop);

  const modulesIn = JSON.parse(readFileSync('dist/modules.json', 'utf8'));
  const loaded = readdirSync(coverage)
    .flatMap((name) => JSON.parse(readFileSync(join(coverage, name), 'utf8')).result)
    .flatMap(({ url }) => (url.includes('/dist/') && modulesIn[basename(url)]) || []);
  const ofCloud = (path) => /\/((bedrock|vertex|foundry)-sdk|@aws-sdk|@smithy|@azure|google-auth-library)\//.test(path);
  expect(loaded).toContain('packages/agents/src/providers/anthropic.ts');
  expect(Object.values(modulesIn).flat().some(ofCloud)).toBe(true);
  expect(loaded.filter(ofCloud)).toEqual([]);
});
