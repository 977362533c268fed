import { spawnSync } from 'node:child_process';
import { describe } from '@jest/globals';

export const hasBubblewrap = spawnSync('bwrap', ['--unshare-all', '--ro-bind', '/', '/', 'true']).status === 0;

if (!hasBubblewrap && process.env.CI) throw new Error('CI must have a working bubblewrap.');
if (!hasBubblewrap)
  process.stderr.write('\nbubblewrap does not work here: checks are tested unconfined, and containment NOT at all.\n');

export const describeInSandbox = hasBubblewrap ? describe : describe.skip;
