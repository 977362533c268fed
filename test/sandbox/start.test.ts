import { chmodSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import which from 'which';
import { scratchFolder, writeFiles } from '../support/files.ts';
import { describeInSandbox, sandboxWith } from '../support/sandbox.ts';
import { installation, tribunal } from '../support/service.ts';

function programs(files) {
  const folder = writeFiles(scratchFolder(), files);
  for (const name of Object.keys(files)) chmodSync(join(folder, name), name === 'unmarked' ? 0o644 : 0o755);
  return folder;
}
const scripts = () =>
  programs({ unmarked: '#!/bin/sh\n', orphan: '#!/no/such/shell\n', lost: '#!/usr/bin/env no-such-shell\n' });

const kinds = [
  ['bubblewrap', describeInSandbox, {}],
  ['no sandbox', describe, { kind: 'none' }],
  ['a wrapper', describe, { kind: 'wrapper', wrapper: ['env'] }],
];
for (const [kind, group, settings] of kinds) {
  group(`under ${kind}`, () => {
    const run = (command, network = false) => sandboxWith(settings).run({ command, folder: scripts(), network }, '1m');

    test.each([
      [['no-such-linter'], 'no-such-linter'],
      [['./unmarked'], './unmarked'],
      [['./orphan'], './orphan'],
      [['./lost'], 'no-such-shell'],
      [['sh', '-c', 'no-such-linter .'], 'no-such-linter'],
      [['sh', '-c', './unmarked'], './unmarked'],
    ])('%j could not run, and %s is named', async (command, named) => {
      for (const network of [false, true])
        expect(await run(command, network)).toEqual({ status: 'unavailable', output: expect.stringContaining(named) });
    });

    test('a check that fails has failed, whatever it prints', async () => {
      const line = `echo 'bwrap: execvp lint: No such file or directory' >&2; exit 1`;
      expect((await run(['sh', '-c', line])).status).toBe('failed');
    });

    test('a program that cannot start is known beforehand', async () => {
      const folder = scripts();
      const sandbox = sandboxWith({ ...settings, mounts: [folder] });
      const commands = [
        ['no-such-linter'],
        ['sh', '-c', 'no-such-linter .'],
        ...['unmarked', 'orphan', 'lost'].map((name) => [join(folder, name)]),
        ...[['node'], ['./in-the-revision'], ['sh', '-c', 'cd sub && ./test'], ['sh', '-c', 'A=1 make']],
      ];
      const found = [];
      for (const command of commands) found.push((await sandbox.missingProgram(command))?.replace(folder, ''));
      expect(found).toEqual([
        '"no-such-linter" was not found',
        '"no-such-linter" was not found',
        '"/unmarked" is not executable',
        '"/orphan" names an interpreter that was not found',
        '"/lost" names an interpreter that was not found',
        ...Array(4).fill(undefined),
      ]);
    });
  });
}

test.each([
  ['exits with 1 for a missing program', '"$@" || exit 1', 'no-such-linter'],
  ['fails as a container engine does', 'exit 125', 'true'],
])('under a wrapper that %s, the check could not run', async (_, line, program) => {
  const wrapper = ['sh', '-c', `case $1 in sh) exec "$@" ;; esac; ${line}`, 'wrapper'];
  const job = { command: [program], folder: scratchFolder(), network: false };
  expect(await sandboxWith({ kind: 'wrapper', wrapper }).run(job, '1m')).toMatchObject({
    status: 'unavailable',
    output: expect.stringContaining(`"${program}"`),
  });
});

describeInSandbox('doctor', () => {
  test("misses a check's program that the worker has, but the sandbox does not", async () => {
    const folder = programs({ linter: '#!/bin/sh\n' });
    const PATH = `${folder}:${process.env.PATH}`;
    const policy = { checks: [{ name: 'lint', command: ['linter'] }] };
    const said = async (sandbox) =>
      (await tribunal(['doctor'], installation({ projects: { shop: { policy } }, sandbox }, { env: { PATH } }))).stdout;
    expect(await said({})).toMatch(/FAIL +sandbox +the check "lint" cannot start: "linter" was not found/);
    expect(await said({ mounts: [folder], env: { PATH: `${folder}:/usr/bin:/bin` } })).toMatch(
      /ok +sandbox +bubblewrap/,
    );
    expect(await said({ mounts: [folder], env: { PATH: folder } })).toMatch(/FAIL +sandbox .*keep \/usr\/bin/);
  });
});

describeInSandbox('where the PATH has no bubblewrap that will do', () => {
  const config = {
    models: { agent: { provider: 'command', command: ['/bin/true'] } },
    policy: { checks: [{ name: 'test', command: ['true'] }] },
  };
  const bwrap = `#!/bin/sh\nexec ${process.env.TEST_BUBBLEWRAP} "$@"\n`;
  /** A stand-in installer's line, which puts a working bubblewrap under a prefix. */
  const provide = (prefix) => `mkdir -p ${prefix}/bin && cp ${programs({ bwrap })}/bwrap ${prefix}/bin/`;
  function machineWith(files) {
    const [PATH, cache] = [programs(files), scratchFolder()];
    for (const name of ['mkdir', 'cp']) symlinkSync(which.sync(name), join(PATH, name));
    const installed = installation(config, { env: { PATH, XDG_CACHE_HOME: cache } });
    return { cache, doctor: () => tribunal(['doctor'], installed) };
  }

  test.each([
    ['conda-forge', () => ({ micromamba: `#!/bin/sh\n${provide('"$5"')}\n`, bwrap: '#!/bin/sh\necho too old\n' })],
    [
      "the system's packages",
      () => ({
        'apt-get': '#!/bin/sh\n: > bubblewrap.deb\n',
        'dpkg-deb': `#!/bin/sh\n[ -f "$2" ] && ${provide('"$3"/usr')}\n`,
      }),
    ],
  ])('it is installed from %s into the cache, once', async (source, files) => {
    const { cache, doctor } = machineWith(files());
    const stdout = expect.stringMatching(`ok +sandbox +bubblewrap, ${cache}/tribunal/bubblewrap/bin/bwrap`);
    expect(await doctor()).toMatchObject({ stdout, stderr: `Installing bubblewrap from ${source}, once.\n` });
    expect(await doctor()).toMatchObject({ stdout, stderr: '' });
  });

  test.each([
    ['nothing can install it', {}, 'Install the package bubblewrap'],
    ['the installer fails', { conda: '#!/bin/sh\necho offline >&2; exit 1\n' }, 'offline'],
    ['the kernel refuses it', { bwrap: '#!/bin/sh\necho --size; exit 1\n' }, 'It needs user namespaces'],
  ])('and %s, doctor says what to do for checks and for seats', async (_, files, remedy) => {
    const { stdout } = await machineWith(files).doctor();
    expect(stdout).toMatch(new RegExp(`FAIL +sandbox .*${remedy}.*set sandbox: none`));
    expect(stdout).toMatch(new RegExp(`FAIL +model agent .*${remedy}.*give its model sandbox: none`));
  });
});
