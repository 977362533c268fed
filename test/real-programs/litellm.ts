// A review with tools and a fix through a real LiteLLM. scripts/check-litellm.sh passes its path.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { execa } from 'execa';
import { stringify } from 'yaml';
import { repository, scratchFolder, writeFiles } from '../support/files.ts';
import { act, startModels } from '../support/models.ts';
import { eventually, installation, serve } from '../support/service.ts';

const [litellm] = process.argv.slice(2);
assert(litellm, 'Run scripts/check-litellm.sh.');

const models = await startModels();
const read = act.useTools({ name: 'read', input: { path: 'helper.js' } });
for (const step of ['review', 'fix'])
  models.on(step, ({ body, toolResults }) => (body.tools && toolResults.length === 0 ? read : undefined));

// For Claude it translates Chat Completions into Anthropic's Messages, and for the other it passes them on.
const key = 'sk-gateway';
const behind = (model_name, model, api_base) => ({
  model_name,
  litellm_params: { model, api_base, api_key: 'behind' },
});
const folder = writeFiles(scratchFolder(), {
  // LiteLLM imports this library for signing in to its own pages. Nothing here does that, and conda-forge may lack it.
  'fastapi_sso/sso/base.py':
    'from pydantic import BaseModel\nclass OpenID(BaseModel): pass\nDiscoveryDocument = dict\n',
  'fastapi_sso/sso/microsoft.py': 'class MicrosoftSSO: pass\n',
  'litellm.yml': stringify({
    model_list: [
      behind('claude', 'anthropic/claude-opus-4-6', models.url),
      behind('gpt', 'openai/gpt-4.1', `${models.url}/v1`),
    ],
    litellm_settings: { telemetry: false },
    general_settings: { master_key: key },
  }),
});
// Nothing else listens in this network namespace.
const origin = 'http://127.0.0.1:4000';
const flags = [
  '--config',
  join(folder, 'litellm.yml'),
  '--host',
  '127.0.0.1',
  '--port',
  '4000',
  '--telemetry',
  'False',
];
const env = {
  PATH: process.env.PATH,
  HOME: folder,
  PYTHONPATH: folder,
  LITELLM_LOCAL_MODEL_COST_MAP: 'True',
  LITELLM_LOCAL_ANTHROPIC_BETA_HEADERS: 'True',
};
const gateway = execa(litellm, flags, { cwd: folder, env, extendEnv: false, all: true, reject: false });
await eventually(async () => {
  if (gateway.exitCode !== null) throw new Error((await gateway).all);
  return fetch(`${origin}/health/liveliness`).catch(() => false);
}, 300_000);

const through = (model) => ({
  provider: 'openai-compatible',
  model,
  baseUrl: `${origin}/v1`,
  apiKeyEnv: 'GATEWAY_KEY',
  attempts: 1,
});
const config = {
  models: { claude: through('claude'), gpt: through('gpt') },
  seats: { reviewers: ['claude', 'gpt'], matcher: 'gpt', fixer: 'claude' },
  // So that the next turn is a closing one, in which no tool may be called.
  limits: { toolTurns: 1 },
  shutdownGrace: '1s',
};
const service = await serve(installation(config, { ownTemporal: true, env: { GATEWAY_KEY: key } }));

try {
  const repo = repository({ 'helper.js': 'UNCHANGED-HELPER\n' });
  repo.commit({ 'app.js': 'run(); // BUG overflow\n' });
  const review = await service.settled((await service.submitCommit(repo, { fix: true })).id);
  for (const { step, model, toolResults } of models.calls)
    console.log(`${step} by ${model}, with ${toolResults.length} tool results`);

  assert.equal(review.gate, 'fix-ready', review.reason);
  assert.match(await service.get(`/v1/reviews/${review.id}/patch`), /^\+run\(\); \/\/ FIXED overflow/m);
  const readers = models.calls.filter(({ prompt }) => prompt.includes('UNCHANGED-HELPER'));
  assert.deepEqual([...new Set(readers.map(({ step, model }) => `${step} ${model}`))].sort(), [
    'fix claude-opus-4-6',
    'review claude-opus-4-6',
    'review gpt-4.1',
  ]);
  console.log(`The gate is ${review.gate}, after ${review.usage.calls} calls.`);
} finally {
  gateway.kill();
  await Promise.all([gateway, service.stop(), models.stop()]);
}
