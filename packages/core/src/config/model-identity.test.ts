import { expect, test } from '@jest/globals';
import { ModelSettings } from './model.ts';
import { makersName } from './model-identity.ts';
import { independenceOf, Roster } from './seating.ts';

test.each([
  'claude-haiku-4-5',
  'claude-haiku-4-5-20251001',
  'claude-haiku-4-5@20251001',
  'anthropic.claude-haiku-4-5',
  'eu.anthropic.claude-haiku-4-5-20251001-v1:0',
  'arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0',
  'anthropic/claude-haiku-4.5',
])('%s is claude-haiku-4-5', (name) => expect(makersName(name)).toBe('claude-haiku-4-5'));

test.each(['gpt-5.6-2026-08-01', 'openrouter/openai/gpt-5.6:nitro', 'azure/eu/gpt-5.6', 'us.openai.gpt-5.6'])(
  '%s is gpt-5.6',
  (name) => expect(makersName(name)).toBe('gpt-5.6'),
);

const served = (model) => ({ provider: 'openai', model });

test.each([
  [{ provider: 'claude-code' }, served('claude-opus-5-5'), 'partial'],
  [{ provider: 'claude-code', model: 'opus' }, served('claude-opus-5-5'), 'partial'],
  [{ provider: 'claude-code', model: 'opus' }, { provider: 'claude-code' }, 'partial'],
  [{ provider: 'codex' }, served('gpt-6-sol'), 'partial'],
  [served('Qwen/Qwen3-32B'), served('groq/qwen/qwen3-32b'), 'partial'],
  [{ provider: 'claude-code', model: 'sonnet' }, served('claude-opus-5-5'), 'full'],
  [{ provider: 'claude-code', model: 'sonnet' }, { provider: 'claude-code', model: 'opus' }, 'full'],
  [{ provider: 'claude-code' }, { provider: 'codex' }, 'full'],
  [{ provider: 'codex' }, served('claude-opus-5-5'), 'full'],
  [{ provider: 'claude-code', model: 'qwen3' }, served('claude-opus-5-5'), 'full'],
  [{ provider: 'command', command: ['a/run'] }, { provider: 'command', command: ['b/run'] }, 'full'],
])('the independence of %j and %j is %s', (a, b, level) => {
  const seats = [a, b].map((settings, id) => ({ id, model: ModelSettings.parse(settings) }));
  expect(independenceOf(seats).level).toBe(level);
});

test.each(['gpt-5.6', 'gpt-oss:20b', 'qwen3:32b', 'claude-opus-5', 'team/claude-judge/v2'])(
  '%s stays as it is',
  (name) => expect(makersName(name)).toBe(name),
);

test("seats go to different vendors, whatever their clouds, and none to the author's model on another cloud", () => {
  const models = {
    opus: ModelSettings.parse({ provider: 'bedrock', model: 'eu.anthropic.claude-opus-5-5', region: 'eu-west-1' }),
    sonnet: ModelSettings.parse({ provider: 'vertex', model: 'claude-sonnet-5-5', region: 'eu', projectId: 'shop' }),
    gpt: ModelSettings.parse({ provider: 'azure', model: 'gpt-6-sol', baseUrl: 'https://azure.example' }),
  };
  const seated = (author) => new Roster(models, author).judges([{ seat: 'A' }, { seat: 'B' }]).map(({ name }) => name);
  expect(seated(undefined)).toEqual(['opus', 'gpt']);
  expect(seated('claude-opus-5-5')).toEqual(['sonnet', 'gpt']);
});

test('two entries for one model each get a seat', () => {
  const entry = (effort) => ModelSettings.parse({ provider: 'openai', model: 'gpt-6-sol', effort });
  const seated = new Roster({ quick: entry('low'), careful: entry('high') }).judges([{ seat: 'A' }, { seat: 'B' }]);
  expect(seated.map(({ name }) => name)).toEqual(['quick', 'careful']);
});
