import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { callCommand } from '../support/in-process/command.ts';
import { installation } from '../support/service.ts';

const example = (path) => fileURLToPath(new URL(`../../examples/${path}`, import.meta.url));

const rows = [
  ...readFileSync(example('README.md'), 'utf8').matchAll(/^\| `(\w+)` +\| `tribunal (.*)` +\| (\S+) +\| (\d) +\|$/gm),
];

test('the README has an example of each protocol that the demo does not show', () => {
  expect(new Set(rows.map(([, folder]) => folder))).toEqual(new Set(['lenses', 'gates', 'debate', 'panel']));
});

test.each(rows.map(([, ...row]) => row))('in examples/%s, "%s" gives %s', async (folder, command, verdict, exit) => {
  const env = { ...installation({}).env, TRIBUNAL_CONFIG: 'tribunal.yml' };
  const { code, stdout, stderr } = await callCommand(command.split(' '), { cwd: example(folder), env });
  expect({ code, stdout, stderr }).toMatchObject({
    code: Number(exit),
    stdout: expect.stringContaining(`VERDICT: ${verdict}\n`),
  });
  expect(stdout).toMatch(/Seats: \w+ scripted/);
  expect(stdout).not.toMatch(/failed:|not found in the frozen target/);
});
