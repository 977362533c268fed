// The same protocol against a stand-in that this project did not write, so that ours cannot hide a shared mistake.

import { LLMock } from '@copilotkit/aimock';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { serveInProcess } from '../support/in-process/command.ts';
import { finding } from '../support/script.ts';
import { filesTarget, installation } from '../support/service.ts';

const providers = ['anthropic', 'openai', 'openai-compatible'];
const mock = new LLMock({ port: 0, host: '127.0.0.1' });
let service;

const replyTo = (words, reply) =>
  mock.addFixture({ match: { userMessage: words }, response: { content: JSON.stringify(reply) } });

beforeAll(async () => {
  const url = await mock.start();
  mock.addFixture({
    match: {
      predicate: ({ messages }) =>
        JSON.stringify(messages).includes('Review the target') && !messages.some(({ role }) => role === 'tool'),
    },
    response: { toolCalls: [{ name: 'read', arguments: JSON.stringify({ path: 'app.js', startLine: 1 }) }] },
  });
  mock.addFixture({
    match: {
      predicate: ({ messages }) =>
        messages.some(({ role, content }) => role === 'tool' && JSON.stringify(content).includes('1 |pay(-1);')),
    },
    response: {
      content: JSON.stringify({ findings: [finding({ quote: 'pay(-1);' })], cleared: [], inspected: ['app.js'] }),
    },
  });
  replyTo('Group these entries', { groups: [{ ids: ['A-001', 'B-001'], relation: 'same' }] });
  replyTo('Correct these findings', {
    workUnits: [{ findingId: 'C-001', summary: 'Pays.', edits: [{ path: 'app.js', find: '-1', replace: '1' }] }],
  });
  replyTo('Judge each of these findings', {
    results: [{ id: 'C-001', status: 'RESOLVED', evidence: ['It pays.'] }],
    findings: [],
  });

  const models = providers.map((provider) => [
    provider,
    { provider, model: `${provider}-mock`, baseUrl: provider === 'anthropic' ? url : `${url}/v1`, attempts: 1 },
  ]);
  const projects = providers.map((name) => [name, { seats: { reviewers: [name, name], matcher: name, fixer: name } }]);
  service = await serveInProcess(
    installation({ models: Object.fromEntries(models), projects: Object.fromEntries(projects) }),
  );
});

afterAll(async () => {
  await service?.stop();
  await mock.stop();
});

test.each(providers)('review with tools, match, fix and re-judgment over %s', async (project) => {
  const review = await service.review({ project, fix: true, target: filesTarget({ 'app.js': 'pay(-1);\n' }) });
  expect(review).toMatchObject({
    failures: [],
    gate: 'fix-ready',
    findings: [{ class: 'CONFIRMED', resolution: 'RESOLVED' }],
    usage: { calls: 8 },
  });
  expect(await service.get(`/v1/reviews/${review.id}/patch`)).toContain('-pay(-1);\n+pay(1);');
});
