import type { CiSetup } from '../setup.ts';

/** The server reads only the first of these that exists, so a new one could switch off the other workflows. */
const folders = ['.forgejo/workflows', '.gitea/workflows', '.github/workflows'];

export const giteaSetup: CiSetup = {
  hosts: ['gitea', 'forgejo', 'codeberg'],
  markers: ['.gitea', '.forgejo'],
  jobFile: (exists) => `${folders.find(exists) ?? '.gitea/workflows'}/tribunal.yml`,
  nextSteps: (variables) => [
    `In the repository's settings for Actions, add the secret TRIBUNAL_TOKEN, and as variables ${variables}.`,
    'Commit the workflow, and require "Tribunal / review (pull_request)" on the branch that it names.',
    'To gate another branch, copy the workflow, and change both its name and its branch.',
  ],
};
