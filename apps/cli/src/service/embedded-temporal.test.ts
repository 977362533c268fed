import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { pino } from 'pino';
import { scratchFolder, writeFiles } from '../../../../test/support/files.ts';
import { EmbeddedTemporal } from './embedded-temporal.ts';

// The first import is slow, and must not meet the leaping clock.
await import('@temporalio/client');
afterEach(() => void jest.restoreAllMocks());

test.each([
  ['its own server is ended', 'tribunal-own', 'temporal.db', 'SIGKILL'],
  ['so is one that knows the folder by another name', 'tribunal-own', 'link/temporal.db', 'SIGKILL'],
  ['so is one whose folder has moved', 'tribunal-own', 'gone/temporal.db', 'SIGKILL'],
  ['a server with another mark is spared', 'tribunal-other', 'temporal.db', 'SIGTERM'],
  ['the server of a folder that this one was copied from is spared', 'tribunal-own', 'first/temporal.db', 'SIGTERM'],
])('when what was left behind does not answer, %s', async (_, mark, file, endedBy) => {
  const folder = writeFiles(scratchFolder(), { 'temporal.db': '', 'first/temporal.db': '' });
  symlinkSync(folder, join(folder, 'link'));
  const flags = ['--namespace', mark, '--db-filename', join(folder, file), '--headless'];
  const left = spawn('sh', ['-c', 'echo; read line', 'temporal', ...flags]);
  const exit = once(left, 'exit');
  try {
    await once(left.stdout, 'data');
    writeFileSync(join(folder, 'temporal.json'), JSON.stringify({ pid: left.pid, port: 0, mark: 'tribunal-own' }));
    // Every wait is over before it begins.
    let now = Date.now();
    jest.spyOn(Date, 'now').mockImplementation(() => (now += 3_600_000));
    const temporal = new EmbeddedTemporal(join(folder, 'missing'), folder, pino({ level: 'silent' }));
    await expect(temporal.start()).rejects.toThrow('did not start');
  } finally {
    left.kill('SIGTERM');
  }
  expect(await exit).toEqual([null, endedBy]);
});
