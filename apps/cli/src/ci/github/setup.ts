import type { CiSetup } from '../setup.ts';

export const gitHubSetup: CiSetup = {
  hosts: ['github'],
  markers: ['.github'],
  jobFile: () => '.github/workflows/tribunal.yml',
  nextSteps: (variables) => [
    `In the repository's settings for Actions, add the secret TRIBUNAL_TOKEN, and as variables ${variables}.`,
    'Commit the workflow, and make its "review" check required on the default branch.',
    'To gate another branch, require "review (refs/heads/BRANCH)" there.',
  ],
};
