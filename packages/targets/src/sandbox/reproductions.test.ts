import { expect, test } from '@jest/globals';
import { openLedger } from '@tribunal/core';
import { runReproductions } from './reproductions.ts';

test.each([
  ['passed', 'passes'],
  ['failed', 'fails'],
])('a reproduction that succeeds once, and then has %s, %s', async (second, result) => {
  const endings = ['passed', second].map((status) => ({ status, output: 'lost update' }));
  const copy = { add: async () => {}, runLine: async () => endings.shift() };
  const context = {
    workspaces: { sandbox: { runObstacle: async () => null }, inCopy: (_, use) => use(copy) },
    snapshots: { entry: async () => undefined },
    spec: { policy: { run: true }, target: {}, limits: {} },
    redact: async (value) => value,
  };
  const script = { files: [], command: 'race', expect: 'lost update', output: 'lost update' };
  const reproduction = { ...script, status: 'reproduced', latest: { revision: 'earlier', result: 'fails' } };
  const ledger = { ...openLedger('now', { files: [] }), findings: [{ reproduction }] };
  const { findings } = await runReproductions(context, ledger);
  expect(findings[0].reproduction.latest.result).toBe(result);
});
