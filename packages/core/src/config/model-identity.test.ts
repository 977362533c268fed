import { expect, test } from '@jest/globals';
import { ModelSettings } from './model.ts';
import { makersName } from './model-identity.ts';
import { Roster } from './seating.ts';

test.each([
  'claude-haiku-4-5',
  'claude-haiku-4-5-20251001',
  'claude-haiku-4-5@20251001',
  'anthropic.claude-haiku-4-5',
  'eu.anthropic.claude-haiku-4-5-20251001-v1:0',
  'arn:aws:bedrock:eu-west-1:1:inference-profile/eu.anthropic.claude-haiku-4-5-20251001-v1:0',
  'anthropic/claude-haiku-4.5',
])('%s is claude-haiku-4-5', (name) => expect(makersName(name)).toBe('claude-haiku-4-5'));

test.each(['gpt-5.6', 'qwen3:32b', 'claude-opus-5', 'team/claude-judge/v2'])('%s stays as it is', (name) =>
  expect(makersName(name)).toBe(name),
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
