// The routes behind the approver's page. They run on PostgreSQL where there is one, and the browser tests on SQLite.
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { applyRetention } from '../../packages/reviews/src/background/retention.ts';
import { Store } from '../../packages/store/src/index.ts';
import { hasPostgres, newDatabase } from '../support/database.ts';
import { repository } from '../support/files.ts';
import { callCommand } from '../support/in-process/command.ts';
import { act } from '../support/models.ts';
import { finding } from '../support/script.ts';
import { filesTarget, installation, serve } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const env = {};
const { models, service, installed } = useServiceInProcess(
  async (stand) => {
    if (hasPostgres) env.DATABASE_URL = await newDatabase();
    return {
      models: { ...stand.config({ price: { input: 1_000, output: 0 } }), local: stand.config().local },
      seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    };
  },
  { env },
);

async function inStore(use) {
  const store = await Store.open(
    env.DATABASE_URL ? { url: env.DATABASE_URL } : { file: join(installed.data, 'tribunal.db') },
  );
  await use(store).finally(() => store.close());
}

async function withProcess(more, use) {
  const other = await serve({ env: { ...installed.env, ...more } }, { role: 'api' });
  await use(other).finally(other.stop);
}

/** Signs in as a browser does, and sends only the cookie from then on. */
async function signIn(secret, headers = {}) {
  const response = await fetch(`${service.url}/v1/session`, {
    method: 'POST',
    headers: { authorization: `Bearer ${secret}`, ...headers },
  });
  const setCookie = response.headers.get('set-cookie') ?? '';
  const cookie = setCookie.split(';')[0];
  const body = await response.json();
  const status = async (method, path, { at = service.url, csrf = body.csrfToken } = {}) =>
    (await fetch(at + path, { method, headers: { cookie, ...(csrf && { 'x-csrf-token': csrf }) } })).status;
  return { opened: response.status, ...body, setCookie, cookie, status };
}

const buggy = (marker) => filesTarget({ 'app.js': `run(); // ${marker}\n` });
const shown = ({ rows }) => rows.map((row) => `${row.old ?? ''}|${row.new ?? ''}|${row.kind}|${row.text}`);
const numberedLines = (count) => Array.from({ length: count }, (_, index) => `line(${index + 1});\n`).join('');

describe('a session', () => {
  test('is a cookie that scripts and other sites cannot use, and that does not hold the token', async () => {
    const approver = await service.as('approver', 'approve', ['shop']);
    const session = await signIn(approver.token);
    expect(session).toMatchObject({ opened: 201, actor: { name: 'approver', role: 'approve', projects: ['shop'] } });
    expect(session.setCookie).toMatch(/^tribunal-\w+-session=[\w-]+; Expires=[^;]+; HttpOnly; SameSite=Strict$/);
    expect(session.setCookie).not.toContain(approver.token);
    expect((await signIn(approver.token, { origin: service.url.replace('http', 'https') })).setCookie).toContain(
      '; Secure',
    );
    expect(await signIn('trb_unknown')).toMatchObject({ opened: 401, setCookie: '' });
    expect((await signIn(session.cookie.split('=')[1])).opened).toBe(401);
  });

  test('changes nothing without its own CSRF token', async () => {
    const [session, other] = [await signIn(service.token), await signIn(service.token)];
    const { id } = await service.review({ target: buggy('BUG csrf') });
    const cancel = (options) => session.status('POST', `/v1/reviews/${id}/cancel`, options);
    expect([await cancel({ csrf: null }), await cancel({ csrf: other.csrfToken })]).toEqual([403, 403]);
    expect((await service.get(`/v1/reviews/${id}`)).status).toBe('waiting');
    expect(await cancel()).toBe(200);
  });

  test('cannot renew itself, and ends when the same browser signs in again', async () => {
    const session = await signIn(service.token);
    expect(await session.status('POST', '/v1/session')).toBe(403);
    expect(await session.status('POST', '/v1/session/links')).toBe(403);
    await signIn(service.token, { cookie: session.cookie });
    expect(await session.status('GET', '/v1/me')).toBe(401);
  });

  test('holds in every API process until it is signed out, or its token is revoked or replaced', async () => {
    const { body: token } = await service.request('POST', '/v1/tokens', { name: 'leaver', role: 'approve' });
    const [leaving, revoked, admin] = [
      await signIn(token.secret),
      await signIn(token.secret),
      await signIn(service.token),
    ];
    await withProcess({ TRIBUNAL_ADMIN_TOKEN: 'a-replaced-admin-token' }, async ({ url: at }) => {
      const there = () => Promise.all([leaving, revoked].map((session) => session.status('GET', '/v1/me', { at })));
      expect(await there()).toEqual([200, 200]);
      expect(await leaving.status('DELETE', '/v1/session')).toBe(204);
      expect(await there()).toEqual([401, 200]);
      await service.request('DELETE', `/v1/tokens/${token.id}`);
      expect(await there()).toEqual([401, 401]);
      expect([await admin.status('GET', '/v1/me'), await admin.status('GET', '/v1/me', { at })]).toEqual([200, 401]);
    });
  });

  test('expires, as a link does', () =>
    inStore(async ({ sessions }) => {
      const until = (ms) => ({ holder: 'tk-1', expiresAt: new Date(Date.now() + ms).toISOString() });
      await sessions.add('open', { kind: 'session', ...until(600_000) });
      await sessions.add('past', { kind: 'session', ...until(-1) });
      expect([await sessions.holderOf('open'), await sessions.holderOf('past')]).toEqual(['tk-1', undefined]);
      await sessions.add('late', { kind: 'link', ...until(-1) });
      expect(await sessions.take('late', 'link')).toBeUndefined();
    }));
});

describe('a sign-in link', () => {
  test('opens one session as its maker, and is good for nothing else', async () => {
    const { stdout } = await (await service.as('linked', 'approve')).cli(['link']);
    const code = stdout.trim().split(`${service.url}/#/?code=`)[1];
    const cookie = `${(await signIn(service.token)).cookie.split('=')[0]}=${code}`;
    for (const headers of [{ authorization: `Bearer ${code}` }, { cookie }]) {
      expect((await fetch(`${service.url}/v1/me`, { headers })).status).toBe(401);
    }
    const attempts = await Promise.all([signIn(code), signIn(code), signIn(code)]);
    expect(attempts.flatMap(({ actor }) => actor?.name ?? [])).toEqual(['linked']);
  });

  test('is never printed to a log', () => {
    expect(service.output.stdout).toContain(`The page is at ${service.url}/`);
    expect(service.output.stdout + service.output.stderr).not.toMatch(/tr[bls]_|code=/);
  });

  test('needs a service that will outlive the command', async () => {
    const { code, stdout, stderr } = await callCommand(['link'], { env: installation({}).env });
    expect({ code, stdout }).toEqual({ code: 2, stdout: '' });
    expect(stderr).toContain('Run `tribunal serve`');
  });
});

test('the page needs no token, and may run only its own files', async () => {
  const response = await fetch(`${service.url}/`);
  const policy = response.headers.get('content-security-policy');
  expect(policy).toMatch(/^default-src 'none'; script-src 'self';.* frame-ancestors 'none'/);
  expect(policy).not.toMatch(/unsafe|\*|data:/);
  expect(response.headers.get('cache-control')).toBe('no-cache');
  expect(await response.text()).toContain('src="./assets/');
  expect((await fetch(`${service.url}/tribunal.js`)).status).toBe(404);
});

describe('the diff', () => {
  test('comes by file, in bounded pieces that add up to the whole', async () => {
    const repo = repository({ 'old.js': 'keep();\ndrop();\n' });
    const long = 'x'.repeat(2_500);
    repo.commit({ 'old.js': 'keep();\nadd();\n', 'a & b#?.js': `${numberedLines(900)}${long}\n`, 'logo.png': '\0\0' });
    const base = `/v1/reviews/${(await service.reviewBranch(repo)).id}`;
    expect((await service.get(`${base}/files`)).items).toMatchObject([
      { path: 'a & b#?.js', status: 'added', additions: 901, deletions: 0, excluded: null },
      { path: 'logo.png', additions: 0, excluded: 'binary file' },
      { path: 'old.js', status: 'modified', additions: 1, deletions: 1 },
    ]);
    const piece = (path, offset = 0) => service.get(`${base}/diff?${new URLSearchParams({ path, offset })}`);
    expect(shown(await piece('old.js'))).toEqual(['1|1|context|keep();', '2||removed|drop();', '|2|added|add();']);

    const pieces = await Promise.all([0, 400, 800, 1_200].map((offset) => piece('a & b#?.js', offset)));
    expect(pieces.map(({ rows, total }) => `${rows.length}/${total}`)).toEqual([
      '400/903',
      '400/903',
      '103/903',
      '0/903',
    ]);
    const joined = pieces
      .flatMap(({ rows }) => rows)
      .map(({ continued, text }) => (continued ? text.slice(1) : `\n${text}`));
    expect(joined.join('')).toBe(`\n${numberedLines(900)}${long}`);
    expect((await service.request('GET', `${base}/diff?path=README.md`)).status).toBe(404);
  });

  test("a finding's lines are found in the diff, among removed lines, outside the diff, or not at all", async () => {
    const repo = repository({ 'app.js': numberedLines(30), 'caller.js': 'callIt();\n' });
    repo.commit({ 'app.js': numberedLines(30).replace('line(20);', 'changed();') });
    const places = {
      added: 'changed();',
      removed: 'line(20);',
      far: 'line(2);',
      invented: 'never();',
      other: 'callIt();',
    };
    models.on('review', ({ seat }, usual) => ({
      ...usual,
      findings: Object.entries(seat === 'A' ? places : {}).map(([claim, quote]) =>
        finding({ claim, quote, severity: 'LOW', path: claim === 'other' ? 'caller.js' : 'app.js' }),
      ),
    }));
    const { id, findings } = await service.reviewBranch(repo);
    const excerpt = (claim) =>
      service.get(`/v1/reviews/${id}/findings/${findings.find((found) => found.claim === claim).id}/excerpt`);
    const middle = async (claim, at) => [shown(await excerpt(claim))[at], (await excerpt(claim)).offset];
    expect(await middle('added', 3)).toEqual(['|20|added|changed();', 4]);
    expect(await middle('removed', 3)).toEqual(['20||removed|line(20);', 3]);
    expect(await middle('far', 1)).toEqual(['|2|context|line(2);', null]);
    expect(await middle('other', 0)).toEqual(['|1|context|callIt();', null]);
    expect((await excerpt('invented')).rows).toEqual([]);
  });

  test('a finding that a fix caused is shown in the revision that the fix made', async () => {
    const edits = [{ path: 'app.js', find: 'run(); // BUG first', replace: 'guard();\nrun(); // BUG second LOW' }];
    models.on('fix', () => ({ workUnits: [{ findingId: 'C-001', summary: 'Guards.', edits }] }));
    const { id, findings } = await service.review({ target: buggy('BUG first'), fix: true });
    const [first, second] = await Promise.all(
      findings.map((found) => service.get(`/v1/reviews/${id}/findings/${found.id}/excerpt`)),
    );
    expect([first.round, second.round]).toEqual([0, 1]);
    expect(shown(first)).toContain('|1|added|run(); // BUG first');
    expect(shown(second)).toContain('|2|added|run(); // BUG second LOW');
    expect((await service.get(`/v1/reviews/${id}/files?of=patch`)).items).toMatchObject([
      { additions: 2, deletions: 1 },
    ]);
  });
});

describe('the overview', () => {
  const fates = async (project) =>
    Object.fromEntries(
      (await service.get(`/v1/overview?project=${project}`)).models.map((row) => [row.model, row.findings]),
    );
  const none = { confirmed: 0, refuted: 0, dismissed: 0, unsettled: 0 };

  test('counts gates and cost, keeps an override apart from a pass, and calls an unknown price unknown', async () => {
    const project = 'counted';
    const overview = () => service.get(`/v1/overview?project=${project}&days=3`);
    await service.review({ project, target: buggy('fine') });
    expect((await overview()).total.usage.costUsd).toBeCloseTo(0.2);

    await service.review({ project, target: buggy('BUG waits') });
    const approved = await service.review({ project, target: buggy('BUG accepted') });
    await service.decide(approved.id, 'approve', { reason: 'Not "overridden":true at all.' });
    await service.settled(approved.id);
    const cancelled = await service.review({ project, target: buggy('BUG dropped') });
    await service.request('POST', `/v1/reviews/${cancelled.id}/cancel`);
    models.on('review', () => act.status(400));
    await service.decide((await service.review({ project, target: buggy('unread') })).id, 'override');

    const { total, days, projects } = await overview();
    const reviews = {
      pass: 2,
      waiting: 1,
      cancelled: 1,
      overridden: 1,
      fail: 0,
      incomplete: 0,
      'fix-ready': 0,
      running: 0,
    };
    expect(total).toMatchObject({ reviews, usage: { costUsd: null, pricedUsd: expect.closeTo(0.8) } });
    expect(projects).toMatchObject([{ project, reviews }]);
    // The test may run across midnight.
    expect([days.length, days[0].reviews.pass, days[1].reviews.pass + days[2].reviews.pass]).toEqual([3, 0, 2]);
  });

  test('counts a finding once for each model that raised it, however many reviews carry it', async () => {
    const request = { project: 'carried', subject: 'pull/1' };
    const files = [
      { path: 'app.js', content: 'a(); // BUG both\nb(); // BUG lone HIGH only-A\nc(); // BUG small LOW only-B\n' },
    ];
    const push = (more) => service.review({ ...request, target: { type: 'files', files: [...files, ...more] } });
    models.on('verify', ({ entries }) => ({
      results: entries.map(({ id }) => ({ id, result: 'REFUTED', evidence: ['No.'] })),
    }));
    await push([]);
    const second = await push([{ path: 'more.js', content: 'more();\n' }]);
    expect(second.findings.map(({ origin }) => origin !== null)).toEqual([true, true, true]);
    expect(await fates('carried')).toMatchObject({
      'claude-stand-in': { ...none, confirmed: 1, refuted: 1 },
      'gpt-stand-in': { ...none, confirmed: 1, unsettled: 1 },
    });
    await service.decide(second.id, 'dismiss', { findings: ['C-001'] });
    await service.settled(second.id);
    expect((await fates('carried'))['claude-stand-in']).toEqual({ ...none, dismissed: 1, refuted: 1 });
  });
});

test('no route shows a token anything of another project, with or without a session', async () => {
  const { id } = await service.review({ project: 'theirs', target: buggy('BUG private') });
  await service.review({ project: 'ours', target: buggy('fine') });
  const ours = await service.as('ours', 'admin', ['ours']);
  const session = await signIn(ours.token);
  for (const route of ['files', 'files?of=patch', 'diff?path=app.js', 'findings/C-001/excerpt']) {
    const path = `/v1/reviews/${id}/${route}`;
    const statuses = [service, ours].map(async (client) => (await client.request('GET', path)).status);
    expect(await Promise.all([...statuses, session.status('GET', path)])).toEqual([200, 404, 404]);
  }
  expect(await ours.get('/v1/projects')).toEqual({ items: ['ours'] });
  expect((await ours.request('GET', '/v1/overview?project=theirs')).status).toBe(403);
  expect(await ours.get('/v1/overview')).toMatchObject({
    total: { reviews: { pass: 1, waiting: 0 }, usage: { calls: 2 } },
    projects: [{ project: 'ours' }],
    models: [{ findings: { confirmed: 0 } }, { findings: { confirmed: 0 } }],
  });
});

test('once retention has removed the source, the routes say so and the findings remain', async () => {
  const { id } = await service.review({ project: 'swept', target: buggy('BUG swept'), fix: true });
  await inStore((store) => applyRetention(store, { retention: { sources: '1d' } }, Date.now() + 3 * 86_400_000));
  // This process has nothing in its caches.
  await withProcess({}, async (fresh) => {
    for (const route of ['files', 'files?of=patch', 'diff?path=app.js', 'findings/C-001/excerpt']) {
      const { status, body } = await fresh.request('GET', `/v1/reviews/${id}/${route}`);
      expect([status, body.detail]).toEqual([404, `The source of review ${id} is no longer kept (retention.sources).`]);
    }
    expect((await fresh.get(`/v1/reviews/${id}`)).findings).toHaveLength(1);
  });
});
