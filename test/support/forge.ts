// What the stand-ins for GitHub and GitLab share: real repositories, pull requests, routing, paging and faults.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { repository } from './files.ts';
import { listen, passwordOf, serveGit } from './git-server.ts';

export const bot = 'tribunal-bot';

/** Who comments, with the access that each has to every repository. `lead` is also in the team `acme/leads`. */
export const accounts = {
  [bot]: { id: 1, level: 'write' },
  someone: { id: 2, level: 'read' },
  author: { id: 3, level: 'maintain' },
  colleague: { id: 4, level: 'write' },
  maintainer: { id: 5, level: 'maintain' },
  lead: { id: 6, level: 'read' },
  robot: { id: 7, level: 'admin', bot: true },
};

/** Adds a person's comment to a pull request, in the thread of another if one is given. */
export function commentBy(pull, author, body, first) {
  const comment = { id: nextId(), author, body, replyTo: first?.id, place: first?.place, reactions: new Set() };
  pull.comments.push(Object.assign(comment, { at: new Date().toISOString().replace(/\.\d+/, '') }));
  return comment;
}

export class Answer extends Error {
  constructor(status, message, headers = {}) {
    super(message);
    Object.assign(this, { status, headers });
  }
}

export function demand(condition, status, message) {
  if (!condition) throw new Answer(status, message);
  return condition;
}

let serial = 0;
export const nextId = () => ++serial;

// Git is asked each question about commits once, and branches are read from their files: a process costs too much.
const answers = new Map();
function ask(repo, ...args) {
  const question = `${repo.id} ${args}`;
  try {
    if (!answers.has(question)) answers.set(question, repo.git(...args));
  } catch {
    // It has no such commit, or the two have no ancestor in common.
  }
  return answers.get(question);
}

export function commitIn(repo, revision) {
  if (/^[0-9a-f]{40}$/.test(revision)) return ask(repo, 'rev-parse', '--verify', `${revision}^{commit}`);
  const file = join(repo.folder, '.git/refs/heads', revision.replace('refs/heads/', ''));
  return existsSync(file) ? readFileSync(file, 'utf8').trim() : undefined;
}

export const mergeBaseIn = (repo, a, b) => ask(repo, 'merge-base', `${commitIn(repo, a)}`, `${commitIn(repo, b)}`);

/** A pull request's files, each with its hunks and with the lines that they show. */
export function filesOf({ repo, target, head }) {
  const range = [mergeBaseIn(repo, target, head), head];
  const diffs = ask(repo, 'diff', '--no-renames', ...range).split(/\n(?=diff --git )/);
  const paths = ask(repo, 'diff', '--name-only', '--no-renames', '-z', ...range).split('\0');
  return paths.filter(Boolean).map((path, at) => {
    const patch = diffs[at].slice(diffs[at].indexOf('\n@@') + 1);
    const lines = patch.split(/^(?=@@ )/m).flatMap((hunk, index) => {
      const [header, ...rows] = hunk.split('\n');
      let [before, after] = [/-(\d+)/, /\+(\d+)/].map((number) => Number(number.exec(header)?.[1]));
      return rows
        .filter((row) => /^[-+ ]/.test(row))
        .map(([mark]) => ({ hunk: index, old: mark === '+' ? null : before++, new: mark === '-' ? null : after++ }));
    });
    return { path, patch, lines };
  });
}

function paged(items, url, usualSize) {
  const size = Math.min(Number(url.searchParams.get('per_page') ?? usualSize), 100);
  const page = Number(url.searchParams.get('page') ?? 1);
  url.searchParams.set('page', String(page + 1));
  const headers = items.length > page * size ? { link: `<${url}>; rel="next"` } : {};
  return { body: items.slice((page - 1) * size, page * size), headers };
}

function hostRepository(path, files) {
  const repo = { ...repository(files), path, id: nextId(), pulls: [], statuses: [] };
  /** The states that a commit has been given, oldest first. */
  repo.states = (commit) => repo.statuses.filter(({ sha }) => sha === commit).map(({ state }) => state);
  repo.status = (commit) => repo.statuses.findLast(({ sha }) => sha === commit);
  /** Opens a pull request from the branch `work`. Every commit on that branch is a push to it. */
  repo.open = (fields = {}) => {
    const pull = {
      repo,
      number: repo.pulls.length + 1,
      branch: 'work',
      target: 'main',
      state: 'open',
      draft: false,
      fork: false,
      comments: [],
      /** Set while the API has yet to show a push. */
      staleHead: null,
      get head() {
        return this.staleHead ?? commitIn(repo, this.branch);
      },
      get summaries() {
        return this.own.filter(({ place }) => !place);
      },
      get inline() {
        return this.own.filter(({ place }) => place);
      },
      get own() {
        return this.comments.filter(
          ({ author, body }) => author.startsWith(bot) && !body.startsWith('<!-- tribunal:answer'),
        );
      },
      answersTo({ id }) {
        return this.comments.filter(
          ({ author, body }) => author.startsWith(bot) && new RegExp(`^<!-- tribunal:answer (\\S+/)?${id} `).test(body),
        );
      },
      ...fields,
    };
    repo.pulls.push(pull);
    return pull;
  };
  return repo;
}

/**
 * `routes` maps "METHOD pattern" to a handler. The pattern's groups `repo` and `pull` are looked up, and an array is
 * paged. `accountOf` says who a token is. `forge.intercept` can delay a call, or fail it by throwing an `Answer`.
 */
export async function startForge({ subPath, apiPath, pageSize, routes, accountOf }) {
  const repos = new Map();
  const forge = { calls: [], intercept: undefined };

  async function answer(request, url) {
    const path = url.pathname.replace(`${subPath}${apiPath}`, '');
    const call = { name: `${request.method} ${path}`, at: Date.now(), body: JSON.parse((await text(request)) || '{}') };
    forge.calls.push(call);
    const { authorization, 'private-token': token = authorization?.split(' ')[1] } = request.headers;
    await forge.intercept?.(call);
    for (const [pattern, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern}$`).exec(call.name);
      if (!match) continue;
      const named = Object.fromEntries(Object.entries(match.groups ?? {}).map(([k, v]) => [k, decodeURIComponent(v)]));
      const repo = named.repo && demand(repos.get(named.repo.toLowerCase()), 404, 'Not Found');
      const pull = named.pull && demand(repo.pulls[named.pull - 1], 404, 'Not Found');
      const account = demand(accountOf(token, repo, call), 401, 'Bad credentials');
      const result = handle({ ...named, repos, repo, pull, account, body: call.body, query: url.searchParams });
      await call.afterwards?.();
      return Array.isArray(result) ? paged(result, url, pageSize) : { body: result ?? {} };
    }
    throw new Answer(404, `No route for ${call.name}`);
  }

  const server = await listen(async (request, response) => {
    const url = new URL(request.url, server.origin);
    const [, name, rest] = new RegExp(`^${subPath}/(.+)\\.git(/.*)$`).exec(url.pathname) ?? [];
    const send = (status, body, headers) =>
      response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
    try {
      if (repos.has(name)) {
        await forge.intercept?.({ name: `GIT ${name}` });
        demand(accountOf(passwordOf(request), repos.get(name)), 401, 'Bad credentials');
        return await serveGit(repos.get(name), rest, request, response);
      }
      demand(url.pathname.startsWith(`${subPath}${apiPath}/`) || url.pathname === '/api/graphql', 404, 'Not Found');
      const { body, headers } = await answer(request, url);
      send(request.method === 'POST' ? 201 : 200, body, headers);
    } catch (error) {
      send(error.status ?? 500, { message: error.message }, error.headers);
    }
  });

  return Object.assign(forge, {
    url: server.origin + subPath,
    stop: server.stop,
    host(path, files) {
      repos.set(path, hostRepository(path, files));
      return repos.get(path);
    },
  });
}
