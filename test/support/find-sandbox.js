import { spawnSync } from 'node:child_process';

/** Has `tribunal doctor` find or install bubblewrap, as it would for a user, and tells the tests the result. */
export function findSandbox(bin, env) {
  const { stdout } = spawnSync(process.execPath, [bin, 'doctor'], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const found = /^\w+ +sandbox +(.*)$/m.exec(stdout)?.[1];
  if (!found) throw new Error(`doctor said nothing of the sandbox:\n${stdout}`);
  const program = /^bubblewrap, (.*)/.exec(found)?.[1];
  if (program) process.env.TEST_BUBBLEWRAP = program.trim();
  else process.env.TEST_SANDBOX_OBSTACLE = found.replace(/^.*?no sandbox is available\. | Otherwise name .*$/g, '');
  if (!program && process.env.CI) throw new Error(`CI needs a sandbox. ${process.env.TEST_SANDBOX_OBSTACLE}`);
  warnOfMissingSandbox();
}

export function warnOfMissingSandbox() {
  const obstacle = process.env.TEST_SANDBOX_OBSTACLE;
  if (!obstacle) return;
  console.warn(`\nTHE SANDBOX IS NOT TESTED: its tests are skipped, and other checks run unconfined.\n${obstacle}\n`);
}
