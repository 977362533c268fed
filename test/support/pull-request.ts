import { repository } from './files.ts';

let subjects = 0;

/** Pull requests on one service: repositories whose every push is reviewed under one subject. */
export function pullRequestsOn({ models, service }) {
  return (base = {}) => {
    const repo = repository(base);
    const subject = `pull/${++subjects}`;
    const review = async (more) => {
      models.calls.length = 0;
      return service.settled((await service.submitCommit(repo, { subject, ...more })).id);
    };
    const push = (files, more) => {
      repo.commit(files);
      return review(more);
    };
    /** Commits some files on main, takes them into the branch with `merge` or `rebase`, and pushes. */
    const update = (files, how = 'merge', more = {}) => {
      repo.git('switch', '--quiet', 'main');
      repo.commit(files);
      repo.git('switch', '--quiet', 'work');
      repo.git(how, '--quiet', 'main');
      return review(more);
    };
    return { repo, subject, review, push, update };
  };
}
