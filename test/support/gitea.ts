// A real Gitea on this machine, with an organisation `acme` and the people of a review.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { scratchFolder, writeFiles } from './files.ts';
import { gitEnv } from './git.ts';
import { reservedPort } from './ports.ts';
import { eventually } from './service.ts';

const run = promisify(execFile);
export const password = 'password-for-tests';
export const webhookSecret = 'webhook-secret-for-tests';

/** Each team's access to every repository of `acme`, and its members. `stranger` is in none. */
const teams = {
  developers: ['write', 'author', 'colleague', 'tribunal'],
  leads: ['write', 'lead', 'tribunal'],
  maintainers: ['admin', 'maintainer', 'tribunal'],
};
const units = ['repo.code', 'repo.issues', 'repo.pulls'];
/** What the manual tells an operator to choose. */
const scopes = ['write:repository', 'write:issue', 'read:user', 'read:organization'];
const events = ['push', 'pull_request_only', 'pull_request_sync', 'pull_request_comment'];

const settings = (port) => `
RUN_MODE = prod
I_AM_BEING_UNSAFE_RUNNING_AS_ROOT = true
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
SQLITE_TIMEOUT = 20000
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2$1$16
[cron.update_checker]
ENABLED = false
[webhook]
ALLOWED_HOST_LIST = loopback
DELIVER_TIMEOUT = 60
[queue]
TYPE = channel
; On a busy machine a channel can take a pull request for queued when it is not, and it then never becomes mergeable.
[queue.pr_patch_checker]
TYPE = level
[indexer]
ISSUE_INDEXER_TYPE = db
[actions]
ENABLED = false
[service]
AUTO_WATCH_NEW_REPOS = false
[log]
LEVEL = Info
`;

async function launch() {
  const program = process.env.TRIBUNAL_GITEA ?? which.sync('gitea', { nothrow: true });
  if (!program) throw new Error('No Gitea was found. Put it on the PATH, or name it in TRIBUNAL_GITEA.');
  const port = await reservedPort();
  const folder = writeFiles(scratchFolder(), { 'app.ini': settings(port) });
  const where = ['--work-path', folder, '--config', join(folder, 'app.ini')];
  // Each push starts the program three times more, as git's hooks, and it starts faster with fewer collections.
  const env = { PATH: process.env.PATH, HOME: folder, GOGC: '400' };
  const child = spawn(program, [...where, 'web'], { env });
  const closed = once(child, 'close');
  const stop = () => {
    child.kill('SIGKILL');
    return closed;
  };
  let log = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => (log += piece));
  const url = `http://127.0.0.1:${port}`;

  /** As `eventually`. Polling would slow Gitea down, so it asks when the log shows a write, and now and then. */
  function until(read) {
    let [seen, askedAt] = [log.length, 0];
    return eventually(() => {
      if (!/completed (POST|PATCH) \/api\/v1\//.test(log.slice(seen)) && Date.now() - askedAt < 3_000) return false;
      [seen, askedAt] = [log.length, Date.now()];
      return read();
    });
  }

  try {
    await eventually(async () => {
      if (child.exitCode !== null) throw new Error(`Gitea exited: ${log}`);
      return (await fetch(`${url}/api/healthz`).catch(() => null))?.ok;
    });
    const account = ['--username', 'owner', '--password', password, '--email', 'owner@example.invalid'];
    const create = [...where, 'admin', 'user', 'create', '--admin', '--access-token', ...account];
    const { stdout } = await run(program, create, { env });
    return { url, stop, until, ownerToken: /\b[\da-f]{40}\b/.exec(stdout)[0] };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** `token` is that of the account `tribunal`. `owner` owns the server and the organisation. */
export async function startGitea() {
  const { url, ownerToken, ...server } = await launch();

  async function request(login, method, path, body, authorization = `token ${ownerToken}`) {
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers: { authorization, sudo: login, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    return { status: response.status, body: text && JSON.parse(text) };
  }
  /** Calls the API as somebody, and fails unless that succeeds. */
  async function api(...call) {
    const { status, body } = await request(...call);
    if (status >= 300) throw new Error(`${call[1]} ${call[2]} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }

  const accounts = {};
  for (const username of new Set(['stranger', ...Object.values(teams).flatMap(([, ...members]) => members)])) {
    const account = { username, password, email: `${username}@example.invalid`, must_change_password: false };
    accounts[username] = await api('owner', 'POST', '/admin/users', account);
  }
  await api('owner', 'POST', '/orgs', { username: 'acme' });
  for (const [name, [permission, ...members]] of Object.entries(teams)) {
    const team = { name, permission, units, includes_all_repositories: true };
    const { id } = await api('owner', 'POST', '/orgs/acme/teams', team);
    for (const member of members) await api('owner', 'PUT', `/teams/${id}/members/${member}`);
  }
  const byPassword = `Basic ${btoa(`owner:${password}`)}`;
  const { sha1: token } = await api('tribunal', 'POST', '/users/tribunal/tokens', { name: 'own', scopes }, byPassword);

  const gitea = { ...server, url, token, accounts, request, api };
  return { ...gitea, host: (...what) => host(gitea, ...what) };
}

/** Signs in as a browser does. Returns a function that gets a page, or posts a form to it. */
async function signIn(url, login) {
  const cookies = new Map();
  async function visit(path, form) {
    const response = await fetch(url + path, {
      redirect: 'manual',
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      ...(form && { method: 'POST', body: new URLSearchParams({ _csrf: cookies.get('_csrf'), ...form }) }),
    });
    for (const cookie of response.headers.getSetCookie()) cookies.set(...cookie.split(';')[0].split('='));
    if (response.status >= 400) throw new Error(`${path} gave ${response.status}`);
    return response.text();
  }
  await visit('/user/login', { user_name: login, password });
  await visit('/user/settings/appearance');
  return visit;
}

/** Puts a local repository's `main` on the server, and has its events sent to `webhook`. */
async function host(gitea, { folder }, name, { webhook, format = 'json', ...options } = {}) {
  const { url, api } = gitea;
  const path = `acme/${name}`;
  const at = `/repos/${path}`;
  const remote = (login) => `${url.replace('//', `//${login}:${password}@`)}/${path}.git`;
  const push = (login, ...what) =>
    run('git', ['push', '--quiet', remote(login), ...what], { cwd: folder, env: gitEnv });
  await api('owner', 'POST', '/orgs/acme/repos', { name, default_branch: 'main', ...options });
  await push('lead', 'main');
  const config = { url: webhook, content_type: format, secret: webhookSecret };
  if (webhook) await api('owner', 'POST', `${at}/hooks`, { type: 'gitea', active: true, events, config });

  return {
    path,
    at,
    push,
    protect: (branch, status) =>
      api('owner', 'POST', `${at}/branch_protections`, {
        rule_name: branch,
        enable_status_check: true,
        status_check_contexts: [status],
      }),
    /** Each status's latest state, by its name. */
    async statuses(commit) {
      const { statuses } = await api('owner', 'GET', `${at}/commits/${commit}/status`);
      return Object.fromEntries((statuses ?? []).map(({ context, status }) => [context, status]));
    },
    /** Pushes a branch as `author`, and opens its pull request. */
    async open(head, fields = {}) {
      await push('author', head);
      const { number } = await api('author', 'POST', `${at}/pulls`, { head, base: 'main', title: 'Change', ...fields });
      return pullRequest(gitea, path, number);
    },
  };
}

function pullRequest({ url, api, request, until }, path, number) {
  const [pull, issue] = ['pulls', 'issues'].map((list) => `/repos/${path}/${list}/${number}`);
  const page = `/${path}/pulls/${number}`;

  /** Those on the conversation and those on lines, oldest first. */
  async function comments() {
    const reviews = await api('owner', 'GET', `${pull}/reviews`);
    const lists = [`${issue}/comments`, ...reviews.map(({ id }) => `${pull}/reviews/${id}/comments`)];
    return (await Promise.all(lists.map((list) => api('owner', 'GET', list)))).flat().sort((a, b) => a.id - b.id);
  }

  /** Only the page can reply in a thread. */
  async function reply(login, content, { pull_request_review_id: review, path, position: line }) {
    const visit = await signIn(url, login);
    const form = { origin: 'timeline', single_review: true, side: 'proposed', reply: review, path, line, content };
    await visit(`${page}/files/reviews/comments`, form);
    return (await comments()).findLast(({ body }) => body === content);
  }

  const marked = async (mark) => (await comments()).filter(({ body }) => body.startsWith(`<!-- tribunal:${mark} `));
  /** As `marked`, once there is one. */
  const awaited = (mark) => until(() => marked(mark).then((found) => found.length > 0 && found));
  const write = (login, body, thread) =>
    thread ? reply(login, body, thread) : api(login, 'POST', `${issue}/comments`, { body });

  return {
    number,
    url: url + page,
    write,
    marked,
    awaited,
    edit: (fields) => api('author', 'PATCH', pull, fields),
    /** Writes a comment, and gives it with Tribunal's answer. */
    async say(...comment) {
      const written = await write(...comment);
      const [answer] = await awaited(`answer ${written.id}`);
      return { ...written, answer };
    },
    /** Gives `merged`, or Gitea's reason for refusing. */
    merge: () =>
      eventually(async () => {
        const { status, body } = await request('lead', 'POST', `${pull}/merge`, { Do: 'merge' });
        // After a push, Gitea first looks for conflicts.
        return status === 200 ? 'merged' : !/try again later/i.test(body.message) && body.message;
      }),
  };
}
