// The built `tribunal mcp`, driven by the protocol's official client.
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import Sqlite from 'libsql';
import { repository, scratchFolder } from '../support/files.ts';
import { latch } from '../support/forge-stage.ts';
import { isAlive } from '../support/processes.ts';
import { baseEnv, bin, eventually, installation } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess();

async function connect(cwd, env) {
  const client = new Client({ name: 'test', version: '1' });
  const transport = new StdioClientTransport({
    command: process.execPath,
    args: [bin, 'mcp'],
    cwd,
    env: { ...baseEnv, ...env },
    stderr: 'ignore',
  });
  await client.connect(transport, { timeout: 120_000 });
  const attempt = (name, given, timeout = 120_000) => client.callTool({ name, arguments: given }, { timeout });
  async function call(name, given = {}) {
    const { isError, content, structuredContent } = await attempt(name, given);
    if (isError) throw new Error(content[0].text);
    expect(JSON.parse(content[0].text)).toEqual(structuredContent);
    return structuredContent;
  }
  // The client's own `close` does this too, but kills a process that takes four seconds more.
  const endInput = () => transport._process.stdin.end();
  return { client, attempt, call, endInput, pid: transport.pid };
}

let agent;
beforeAll(async () => {
  agent = await connect(scratchFolder(), { TRIBUNAL_URL: service.url, TRIBUNAL_TOKEN: service.token });
});
afterAll(() => agent.client.close());

function savedReplies({ data }) {
  const database = new Sqlite(join(data, 'tribunal.db'));
  try {
    return database.prepare('select count(*) as count from replies').get().count;
  } finally {
    database.close();
  }
}

function buggy() {
  const repo = repository();
  repo.commit({ 'app.js': 'run(); // BUG overflow\n' });
  return repo;
}

test("a bug, its finding, an edit and a pass, through a review that outlives the client's timeout", async () => {
  const { call, attempt } = agent;
  const repo = buggy();
  const { open, opened } = latch();
  models.on('review', async (_, usual) => {
    await opened;
    return { ...usual, findings: usual.findings.map((finding) => ({ ...finding, remedy: 'Check the size.' })) };
  });
  const { id, ...started } = await call('review', { directory: repo.folder });
  expect(started).toMatchObject({ gate: null, next: expect.stringContaining(`wait with id ${id}`) });
  await expect(attempt('wait', { id }, 200)).rejects.toThrow(/timed out/i);
  open();

  const finding = { id: 'C-001', path: 'app.js', startLine: 1, blocking: true, remedy: 'Check the size.' };
  expect(await call('wait', { id, waitSeconds: 100 })).toMatchObject({
    gate: 'waiting',
    findings: [finding],
    next: expect.stringContaining('call review again'),
  });
  expect((await call('findings', { id })).findings).toMatchObject([
    { ...finding, code: 'run(); // BUG overflow', evidence: ['Any call triggers it.'] },
  ]);
  expect(models.callsTo('review')).toHaveLength(2);

  repo.write({ 'app.js': 'run();\n' });
  expect(await call('review', { directory: repo.folder, waitSeconds: 100 })).toMatchObject({
    gate: 'pass',
    resolved: ['C-001'],
    findings: [],
  });
});

test('a patch is fetched and applied, and then passes with no call', async () => {
  const repo = buggy();
  const directory = repo.folder;
  const { id, gate } = await agent.call('review', { directory, fix: true, waitSeconds: 100 });
  expect([gate, (await agent.call('patch', { id })).patch]).toEqual([
    'fix-ready',
    expect.stringContaining('+run(); // FIXED overflow'),
  ]);
  expect(repo.read('app.js')).toContain('BUG');
  await agent.call('patch', { id, directory, apply: true });
  models.reset();
  expect([(await agent.call('review', { directory, waitSeconds: 100 })).gate, models.calls]).toEqual(['pass', []]);
});

test('a finding can be challenged once, and nothing else can be decided, even with the admin token', async () => {
  const { call, client } = agent;
  const directory = buggy().folder;
  const { id } = await call('review', { directory, waitSeconds: 100 });
  const challenge = { id, findings: ['c-001'], reason: 'The size is checked above.' };
  await expect(call('challenge', { ...challenge, action: 'dismiss' })).rejects.toThrow('action');
  await call('challenge', challenge);
  const { gate, findings, next } = await call('wait', { id, waitSeconds: 100 });
  expect([gate, findings[0].note]).toEqual(['waiting', expect.stringContaining('stands after the challenge')]);
  expect(next).not.toContain('challenge');
  await expect(call('challenge', challenge)).rejects.toThrow('C-001');
  await expect(call('review', { directory, fresh: true })).rejects.toThrow('fresh');
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual([
    'review',
    'wait',
    'findings',
    'patch',
    'challenge',
  ]);
});

test("a refusal names its cause, and no argument reads the protocol's input", async () => {
  await expect(agent.call('review')).rejects.toThrow('not in a git repository');
  await expect(agent.call('review', { paths: ['-'] })).rejects.toThrow('empty');
  await expect(agent.call('wait', { id: 'rv-none' })).rejects.toThrow('no review rv-none');
});

test('embedded, an interruption leaves no process, and the next start buys only the missing reply', async () => {
  const repo = buggy();
  const installed = installation({ models: models.config() }, { ownTemporal: true });
  const first = await connect(repo.folder, installed.env);
  models.on('review', ({ seat }) => (seat === 'B' ? new Promise(() => {}) : undefined));
  const { id } = await first.call('review');
  const temporal = installed.temporal().pid;
  await eventually(() => models.callsTo('review').length === 2);
  await eventually(() => savedReplies(installed) === 1);
  process.kill(first.pid, 'SIGINT');
  await eventually(() => !isAlive(first.pid));
  expect(isAlive(temporal)).toBe(false);

  models.reset();
  const second = await connect(repo.folder, installed.env);
  expect((await second.call('wait', { id, waitSeconds: 100 })).gate).toBe('waiting');
  expect(models.callsTo('review').map(({ seat }) => seat)).toEqual(['B']);
  const again = installed.temporal().pid;
  second.endInput();
  await eventually(() => !isAlive(second.pid));
  expect(isAlive(again)).toBe(false);
});
