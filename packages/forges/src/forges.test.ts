import { createHmac } from 'node:crypto';
import { createRequire } from 'node:module';
import { describe, expect, test } from '@jest/globals';
import { Config, forgeFor, gitHubApiUrl, parseOrRefuse } from '@tribunal/core';
import { Webhook } from 'standardwebhooks';
import { ForgeError } from './http.ts';
import { placeIn } from './placement.ts';
import { nextStatus } from './statuses.ts';
import { readWebhook } from './webhooks.ts';

const commit = 'a'.repeat(40);

describe('webhooks', () => {
  function fromGitHub(event, text, signedText = text) {
    const signature = `sha256=${createHmac('sha256', 'secret').update(signedText).digest('hex')}`;
    const headers = { 'x-github-event': event, 'x-hub-signature-256': signature };
    return readWebhook({ kind: 'github' }, 'secret', { headers, body: Buffer.from(text) });
  }

  test('of all the payloads that GitHub publishes, exactly these call for a look', () => {
    const published = createRequire(import.meta.url)('@octokit/webhooks-examples');
    const handled = published.flatMap(({ name, examples }) =>
      examples.flatMap((payload) => (fromGitHub(name, JSON.stringify(payload)) ? `${name}.${payload.action}` : [])),
    );
    expect([...new Set(handled)].sort()).toEqual([
      'merge_group.checks_requested',
      'pull_request.closed',
      'pull_request.opened',
      'pull_request.ready_for_review',
      'pull_request.reopened',
      'pull_request.synchronize',
    ]);
  });

  test('a changed body, and one that is signed but broken, are refused', () => {
    expect(() => fromGitHub('ping', '{} ', '{}')).toThrow('signature does not match');
    expect(() => fromGitHub('pull_request', '{')).toThrow('not valid JSON');
    expect(() => fromGitHub('pull_request', '{"action":"opened"}')).toThrow('repository');
  });

  const mergeRequest = (attributes, changes = {}) =>
    JSON.stringify({
      object_kind: 'merge_request',
      project: { id: 1, path_with_namespace: 'group/sub/shop' },
      object_attributes: { iid: 3, last_commit: { id: commit }, ...attributes },
      changes,
    });

  test("with GitLab's signing token only a signature counts, and the token itself does not", () => {
    const secret = `whsec_${btoa('signing-token-for-tests')}`;
    const body = mergeRequest({ action: 'open' });
    const at = new Date();
    const headers = {
      'webhook-id': '1',
      'webhook-timestamp': String(Math.floor(at.getTime() / 1_000)),
      'webhook-signature': new Webhook(secret).sign('1', at, body),
    };
    const read = (given, text) => readWebhook({ kind: 'gitlab' }, secret, { headers: given, body: Buffer.from(text) });
    expect(read(headers, body)).toEqual({
      repository: 'group/sub/shop',
      about: { number: 3 },
      request: { follow: true, pushed: commit },
    });
    expect(() => read(headers, `${body} `)).toThrow('signature');
    expect(() => read({ 'x-gitlab-token': secret }, body)).toThrow('signature');
  });

  test.each([
    [mergeRequest({ action: 'approved' })],
    [mergeRequest({ action: 'update' }, { labels: {} })],
    [
      JSON.stringify({
        object_kind: 'pipeline',
        project: { id: 1, path_with_namespace: 'fork/shop' },
        object_attributes: { sha: commit },
        merge_request: { iid: 3, target_project_id: 2 },
      }),
    ],
    ['{"event_name":"project_create"}'],
  ])('GitLab event %# calls for nothing', (body) => {
    const delivery = { headers: { 'x-gitlab-token': 'secret' }, body: Buffer.from(body) };
    expect(readWebhook({ kind: 'gitlab' }, 'secret', delivery)).toBeNull();
  });
});

test.each([
  ['new', 1, 3, { first: { old: 1, new: 1 }, last: { new: 3 } }],
  ['new', 4, 30, { first: { old: 3, new: 4 }, last: { old: 3, new: 4 } }],
  ['new', 21, 21, { first: { new: 21 }, last: { new: 21 } }],
  ['old', 1, 3, { first: { old: 2 }, last: { old: 2 } }],
  ['new', 10, 12, null],
  ['old', 1, 1, null],
])('lines on the %s side from %i to %i are placed within one hunk', (side, startLine, endLine, lines) => {
  const patch =
    '@@ -1,3 +1,4 @@\n a\n--- b\n+@@ -9 +9 @@\n+c\n d\n@@ -20 +21 @@\n-e\n\\ No newline at end of file\n+f\n';
  const file = { path: 'new.js', oldPath: 'old.js' };
  expect(placeIn([{ ...file, patch }], { path: 'new.js', side, startLine, endLine })).toEqual(
    lines && { ...file, side, ...lines },
  );
});

test.each([
  ['success', {}, 'pending'],
  ['error', { needsPlaceholder: true }, undefined],
  [undefined, {}, undefined],
  [undefined, { needsPlaceholder: true }, 'pending'],
  ['success', { advisory: true }, undefined],
  [undefined, { advisory: true, needsPlaceholder: true }, undefined],
])('with no review of the whole change, a status of %s under %j becomes %s', (before, rules, after) => {
  const current = before && { state: before, description: 'Earlier.', url: null };
  expect(nextStatus([{ pullRequest: { number: 1, draft: true } }], current, rules)?.state).toBe(after);
});

const refused = (number) => ({ pullRequest: { number }, refusal: { reason: 'Large.', temporary: false } });

test('a refusal blocks, unless the project is advisory', () => {
  expect(nextStatus([refused(1)], undefined, {})).toMatchObject({
    state: 'error',
    description: 'Not reviewed. Large.',
  });
  expect(nextStatus([refused(1)], undefined, { advisory: true })).toMatchObject({ state: 'success' });
});

test('the cause of a failed attempt stays through the next ones, until there is more to say', () => {
  const pullRequest = { number: 1 };
  const failed = { pullRequest, refusal: { reason: 'The fetch failed.', temporary: true } };
  const status = nextStatus([failed], undefined, {});
  expect(status).toMatchObject({ state: 'pending', description: 'Not reviewed. The fetch failed.' });
  expect([nextStatus([{ pullRequest }], status, {}), nextStatus([failed], status, {})]).toEqual([null, null]);
  expect(nextStatus([{ pullRequest: { number: 1, draft: true } }], status, {}).description).toContain('A draft');
  expect(nextStatus([{ pullRequest }, refused(2)], status, {}).state).toBe('error');
});

// On GitLab each write raises an event, so two that took turns would never stop.
test.each([false, true])('two refused pull requests do not rewrite their shared status (advisory: %s)', (advisory) => {
  const first = nextStatus([refused(1), { pullRequest: { number: 2 } }], undefined, { advisory });
  expect(first.description).toMatch(/^#1: .*Large/);
  expect(nextStatus([refused(2), { pullRequest: { number: 1 } }], first, { advisory })).toBeNull();
});

test.each([
  [403, { 'retry-after': '7' }, '', 7_000],
  [403, {}, 'You have exceeded a secondary rate limit', 60_000],
  [422, {}, 'Validation Failed: was submitted too quickly', 60_000],
  [422, {}, 'Line could not be resolved', 0],
  [429, {}, '', 60_000],
  [403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1' }, '', 1_000],
  [429, { 'ratelimit-remaining': '0', 'ratelimit-reset': '99999999999' }, '', 3_600_000],
  [403, { 'x-ratelimit-remaining': '40', 'x-ratelimit-reset': '99999999999' }, 'Forbidden', 0],
  [502, {}, '', 0],
])('status %i with %j and "%s" asks for a wait of %i ms', (status, headers, message, waitMs) => {
  expect(new ForgeError(status, headers, 'GET /', message).waitMs).toBe(waitMs);
});

test.each([
  [{ url: 'https://github.com' }, 'https://api.github.com'],
  [{ url: 'https://team.ghe.com/' }, 'https://api.team.ghe.com'],
  [{ url: 'https://code.example/git/' }, 'https://code.example/git/api/v3'],
  [{ url: 'https://code.example', apiUrl: 'https://api.example/' }, 'https://api.example'],
])("GitHub's API for %j", (settings, expected) => {
  expect(gitHubApiUrl(settings)).toBe(expected);
});

test('one forge speaks for a repository, however its address is spelled', () => {
  const { forges } = Config.parse({
    forges: {
      hub: { kind: 'github', tokenEnv: 'A', repositories: ['Team', 'other/shop'] },
      lab: { kind: 'gitlab', tokenEnv: 'B', url: 'https://Code.example:443/gitlab/' },
    },
  });
  const kindsFor = (repository) =>
    ['https://github.com/', 'https://code.example/gitlab', 'https://code.example'].flatMap(
      (server) => forgeFor(forges, { server, repository })?.kind ?? [],
    );
  expect(['team/a', 'other/shop', 'other/shop2', 'teams/a'].map(kindsFor)).toEqual([
    ['github'],
    ['github'],
    ['gitlab'],
    ['gitlab'],
  ]);
});

test.each([
  [{ a: { kind: 'github' } }, 'forges.a: give either `tokenEnv` or `app`'],
  [
    { a: { kind: 'gitlab', tokenEnv: 'A' }, b: { kind: 'gitlab', tokenEnv: 'B' } },
    'forges.a.repositories: only the last',
  ],
])('the forges %j are refused', (forges, message) => {
  expect(() => parseOrRefuse(Config, { forges }, 'config')).toThrow(message);
});
