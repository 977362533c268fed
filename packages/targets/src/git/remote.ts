import { devNull } from 'node:os';
import { type Limits, Refusal } from '@tribunal/core';
import { inScratchFolder } from '../scratch-folders.ts';
import { describeRange } from './checkout.ts';
import { withFetchLimit } from './fetch-limit.ts';
import { GitError, Repository } from './repository.ts';
import { type Receiver, upload } from './upload.ts';

export interface Remote {
  url: string;
  base: string;
  head: string;
  token: string | undefined;
  /** What to tell the submitter if access is denied. */
  advice: string;
}

/** Depths at which to look for the merge base, the last being all of history. */
const depths = [50, 1_000, 2 ** 31 - 1];
const timeoutMs = 10 * 60_000;
const inherited = /^(PATH|(HTTPS?|ALL|NO)_PROXY|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR))$/i;

function isolated({ url, token }: Remote, folder: string): NodeJS.ProcessEnv {
  const settings = [
    // A redirect would lead past the operator's list of hosts.
    ['http.followRedirects', 'false'],
    // Keeps all that arrives in packs, where its size is watched.
    ['fetch.unpackLimit', '1'],
    ['maintenance.auto', 'false'],
    ['remote.origin.url', url],
    ...(token ? [[`http.${url}.extraHeader`, `Authorization: Basic ${btoa(`x-access-token:${token}`)}`]] : []),
  ];
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => inherited.test(name))),
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(settings.length),
    // Otherwise curl finds the service's own .netrc, and signs every project in with it.
    HOME: folder,
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: 'http:https',
  };
}

function refusalFor({ url, base, head, advice }: Remote, stderr: string): Refusal {
  const absent = /(?:couldn't find remote ref|not our ref|unadvertised object) (\S+)/.exec(stderr)?.[1];
  const field = absent === base ? 'base' : absent === head ? 'head' : undefined;
  if (field) {
    const message = `${field}: ${url} has no "${absent}". Name a branch, tag, ref or full commit id that is pushed.`;
    return new Refusal('invalid', message, `target.${field}`);
  }
  const temporary = /Could not resolve|Failed to connect|timed out|error: (429|5\d\d)|RPC failed|early EOF/;
  const denied = /could not read Username|Authentication failed|error: 40[13]/.test(stderr);
  // Some servers say "not found" of a private repository.
  const cause = denied ? `access was denied. ${advice}` : /not found/.test(stderr) ? `${stderr}. ${advice}` : stderr;
  return new Refusal(
    temporary.test(stderr) ? 'unavailable' : 'invalid',
    `git could not fetch ${url}: ${cause}`,
    'target.url',
  );
}

/** Takes only the commits of the history, where the server can filter, and then the files of the two revisions. */
async function fetchChange(repository: Repository, { base, head }: Remote) {
  for (const [field, revision] of Object.entries({ base, head })) {
    if (/[\s:*?^~[\\]|^[-+]/.test(revision)) {
      throw new Refusal(
        'invalid',
        `${field}: "${revision}" is not a branch, tag, ref or full commit id.`,
        `target.${field}`,
      );
    }
  }
  const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules'];
  for (const depth of depths) {
    await repository.run([
      ...fetch,
      `--depth=${depth}`,
      '--filter=tree:0',
      '--end-of-options',
      'origin',
      `+${base}:refs/base`,
      `+${head}:refs/head`,
    ]);
    if (await repository.showsMergeBase('refs/base', 'refs/head')) break;
  }
  const commit = await repository.commit('refs/head', 'target.head');
  const mergeBase = await repository.mergeBase('refs/base', commit, 'target.base');
  const trees = await repository.run(['log', '--no-walk', '--format=%T', mergeBase, commit, '--']);
  // A server that is told of the commits would assume that their files came too.
  const unnegotiated = ['-c', 'fetch.negotiationAlgorithm=noop'];
  await repository.run([...unnegotiated, ...fetch, '--no-filter', 'origin', ...trees.split('\n')]);
  return { base: mergeBase, head: commit };
}

/** Copies a change from a git server into the store. Nothing is ever checked out. */
export function importRemote(remote: Remote, receiver: Receiver, limits: Limits, signal?: AbortSignal) {
  return inScratchFolder(async (folder) => {
    const env = isolated(remote, folder);
    // With no protocol allowed, git cannot fetch more by itself once the limit is no longer watched.
    const repository = new Repository(folder, { ...env, GIT_ALLOW_PROTOCOL: '' }, AbortSignal.timeout(2 * timeoutMs));
    await repository.run(['init', '--quiet', '--bare', '--template=']);
    const change = await withFetchLimit({ folder, limits, timeoutMs }, (limited) =>
      fetchChange(new Repository(folder, env, signal ? AbortSignal.any([limited, signal]) : limited), remote),
    );
    await upload(repository, [change.base, change.head], receiver);
    return { ...change, ...(await describeRange({ repository, ...change })) };
  }).catch((error) => {
    signal?.throwIfAborted();
    throw error instanceof GitError ? refusalFor(remote, error.message) : error;
  });
}
