import { join } from 'node:path';
import { scratchFolder, writeFiles } from './files.ts';
import { nextId } from './forge.ts';
import { turns as turnsTo } from './forge-stage.ts';

export const bothForges = [
  ['GitHub', 'hub'],
  ['GitLab', 'lab'],
];

/** What lets one test run on either forge of `useForges`. */
export function onForge(forges, owner) {
  const forge = () => forges[owner];
  /** A new repository with one pull request. */
  function opened(files, fields = {}, before = {}) {
    const repo = forge().host(`${owner}/shop-${nextId()}`, before);
    const head = repo.commit(files);
    return { repo, head, pull: repo.open(fields) };
  }
  const turns = (repo, commit, state) => turnsTo(repo, commit, forge().words[state] ?? state);
  const writes = () => forge().calls.filter(({ name }) => !name.startsWith('GET'));

  function jobVariables({ repo, number, head }) {
    const base = repo.git('rev-parse', 'main');
    if (owner === 'lab') {
      return {
        GITLAB_CI: 'true',
        CI_SERVER_URL: forge().url,
        CI_PROJECT_PATH: repo.path,
        CI_COMMIT_SHA: head,
        CI_MERGE_REQUEST_IID: String(number),
        CI_MERGE_REQUEST_DIFF_BASE_SHA: base,
      };
    }
    const event = JSON.stringify({ pull_request: { number, base: { sha: base }, head: { sha: head } } });
    return {
      GITHUB_ACTIONS: 'true',
      GITHUB_SERVER_URL: forge().url,
      GITHUB_REPOSITORY: repo.path,
      GITHUB_EVENT_PATH: join(writeFiles(scratchFolder(), { 'event.json': event }), 'event.json'),
    };
  }

  return { forge, opened, turns, writes, jobVariables };
}
