import type { CiSetup } from '../setup.ts';

export const gitLabSetup: CiSetup = {
  hosts: ['gitlab'],
  markers: ['.gitlab-ci.yml'],
  jobFile: () => '.gitlab/tribunal.yml',
  include: { path: '.gitlab-ci.yml', content: 'include:\n  - local: .gitlab/tribunal.yml\n' },
  nextSteps: (variables) => [
    `In the project's CI/CD variables, add TRIBUNAL_TOKEN (masked, not protected), ${variables}.`,
    'Commit the CI files, and turn on "Pipelines must succeed".',
  ],
};
