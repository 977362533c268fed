import { devNull } from 'node:os';
import { type Limits, Refusal } from '@tribunal/core';
import { inScratchFolder } from '../workspace.ts';
import { describeRange } from './checkout.ts';
import { storeObjects } from './object-stream.ts';
import { GitError, Repository } from './repository.ts';
import type { ObjectStore } from './snapshots.ts';
import { upload } from './upload.ts';

export interface Remote {
  url: string;
  base: string;
  head: string;
  token: string | undefined;
}

/** Depths at which to look for the merge base, the last being all of history. */
const depths = [50, 1_000, 2 ** 31 - 1];
const timeoutMs = 10 * 60_000;
const inherited = /^(PATH|(HTTPS?|ALL|NO)_PROXY|GIT_SSL_CA(INFO|PATH)|SSL_CERT_(FILE|DIR))$/i;

function isolated({ url, token }: Remote): NodeJS.ProcessEnv {
  const settings = [
    // A redirect would lead past the operator's list of hosts.
    ['http.followRedirects', 'false'],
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
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: devNull,
    GIT_TERMINAL_PROMPT: '0',
    GIT_ALLOW_PROTOCOL: 'http:https',
  };
}

function refusalFor({ url, base, head }: Remote, said: string): Refusal {
  const absent = /(?:couldn't find remote ref|not our ref|unadvertised object) (\S+)/.exec(said)?.[1];
  const field = absent === base ? 'base' : absent === head ? 'head' : undefined;
  if (field) {
    const message = `${field}: ${url} has no "${absent}". Name a branch, tag, ref or full commit id that is pushed.`;
    return new Refusal('invalid', message, `target.${field}`);
  }
  const passing = /Could not resolve|Failed to connect|timed out|error: (429|5\d\d)|aborted|RPC failed|early EOF/;
  const denied = /could not read Username|Authentication failed|error: 40[13]/.test(said);
  const cause = denied ? "access was denied. Check the host's token (gitTokenEnv, or its forge's)." : said;
  return new Refusal(
    passing.test(said) ? 'unavailable' : 'invalid',
    `git could not fetch ${url}: ${cause}`,
    'target.url',
  );
}

async function fetchToMergeBase(repository: Repository, { url, base, head }: Remote) {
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
      '--end-of-options',
      url,
      `+${base}:refs/base`,
      `+${head}:refs/head`,
    ]);
    if (await repository.showsMergeBase('refs/base', 'refs/head')) break;
  }
  const commit = await repository.commit('refs/head', 'target.head');
  return { repository, base: await repository.mergeBase('refs/base', commit, 'target.base'), head: commit };
}

/** Copies a change from a git server into the store. Nothing is ever checked out. */
export function importRemote(
  remote: Remote,
  objects: ObjectStore & { missing(ids: string[]): Promise<string[]> },
  limits: Limits,
) {
  return inScratchFolder(async (folder) => {
    const repository = new Repository(folder, isolated(remote), AbortSignal.timeout(timeoutMs));
    await repository.run(['init', '--quiet', '--bare', '--template=']);
    const change = await fetchToMergeBase(repository, remote);
    await upload(repository, [change.base, change.head], {
      missing: (ids) => objects.missing(ids),
      receive: async (open) => void (await storeObjects(open(), objects, limits)),
    });
    return { base: change.base, head: change.head, ...(await describeRange(change)) };
  }).catch((error) => {
    throw error instanceof GitError ? refusalFor(remote, error.message) : error;
  });
}
