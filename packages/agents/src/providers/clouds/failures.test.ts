import { expect, test } from '@jest/globals';
import { ModelSettings } from '@tribunal/core';
import { cloudFailure } from './failures.ts';

const model = ModelSettings.parse({ provider: 'bedrock', model: 'anthropic.claude-opus-5-5', region: 'eu-wset-1' });
const error = (message, fields) => Object.assign(new Error(message), fields);
const caused = (message, cause) => error(message, { cause });
const noCredentials = 'Failed to resolve AWS credentials from the credential provider chain.';

test.each([
  [caused('Connection error.', caused('fetch failed', error('x', { code: 'ENOTFOUND' }))), 'settings', 'the region'],
  [caused('Connection error.', error('Try again', { code: 'EAI_AGAIN' })), 'down', 'Try again'],
  [caused(noCredentials, error('Could not load credentials\nfrom anywhere')), 'key', 'no AWS credentials: Could not'],
  [caused(noCredentials, error('Reset', { code: 'ECONNRESET' })), 'down', 'no AWS credentials'],
  [error('400 Input is too long for requested model.', { status: 400 }), 'overflow', 'too long'],
  [error('{"error":{"type":"throttlingException"}}'), 'rate-limit', 'throttling'],
  [error('{"error":{"type":"validationException"}}'), 'settings', 'validation'],
])('what an SDK throws is sorted, and said in one line (%#)', (thrown, why, words) => {
  const failure = cloudFailure(thrown, model);
  expect(failure.why).toBe(why);
  expect(failure.message).toMatch(new RegExp(`^anthropic.claude-opus-5-5 on Bedrock \\(eu-wset-1\\): .*${words}.*$`));
});
