import { test } from '@jest/globals';
import which from 'which';

/** `test`, if the machine has the programs. Otherwise the test is listed as not run. `.ci/run` installs them all. */
export function testWith(...programs) {
  const missing = programs.filter((program) => !which.sync(program, { nothrow: true }));
  if (missing.length === 0) return test;
  return (name) => {
    console.warn(`Not tested without ${missing.join(' and ')}: ${name}`);
    test.todo(name);
  };
}
