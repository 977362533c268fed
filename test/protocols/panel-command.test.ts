import { symlinkSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { repository, scratchFolder, writeFiles } from '../support/files.ts';
import { act } from '../support/models.ts';
import { protocolScript, sectionOf } from '../support/protocol-script.ts';
import { fences } from '../support/script.ts';
import { filesTarget } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(
  (stand) => ({
    models: stand.config({ attempts: 1 }),
    seats: { panel: { fast: 'local', standard: 'gpt', juror: 'claude' } },
    projects: {
      plans: { policy: { protocol: 'panel' } },
    },
  }),
  { script: protocolScript },
);

// Fast and standard are A and B for completeness, D and E for alignment, F and G for risk.
const request = (text, more = {}) => ({ protocol: 'panel', target: filesTarget({ 'spec.md': `${text}\n` }), ...more });
const review = (text, more) => service.review(request(text, more));
const refusal = async (text, more) => (await service.request('POST', '/v1/reviews', request(text, more))).body;
const run = (args, cwd) => service.cli(['review', '--protocol', 'panel', '--format', 'json', ...args], { cwd });
const blockOf = (result) => JSON.parse(sectionOf(result, 'Panel verdict'));
const promptOf = (letter) => models.calls.findLast(({ seat }) => seat === letter).prompt;
const failing = (letters, step = 'panel-review') =>
  models.on(step, ({ seat }) => (letters.includes(seat) ? act.say('Looks fine to me.') : undefined));

describe('the command', () => {
  test('finds the newest document, infers its mode, and brings its context', async () => {
    const cwd = writeFiles(scratchFolder(), {
      'docs/superpowers/specs/old.md': 'An old spec.\n',
      'docs/superpowers/specs/export.md': 'The export spec. See docs/design/export.html\n',
      'docs/superpowers/plans/export.md': '**Spec:** `docs/superpowers/specs/export.md`\r\nCreate `src/export.ts`.\r\n',
      'docs/superpowers/plans/export.md.tasks.json': '{}',
      'docs/design/export.html': '<p>Export</p>',
      'CLAUDE.md': 'Use tabs.\n',
    });
    utimesSync(join(cwd, 'docs/superpowers/specs/old.md'), 1, 1);
    utimesSync(join(cwd, 'docs/superpowers/specs/export.md'), 2, 2);

    const { json: plan } = await run([], cwd);
    expect([plan.coverage[0].path, plan.notes[0]]).toEqual([
      'docs/superpowers/plans/export.md',
      expect.stringContaining('Mode: plan, inferred'),
    ]);
    expect(fences(promptOf('D'), 'linked spec')[0]).toContain('The export spec.');
    expect(promptOf('A')).not.toContain('The export spec.');
    expect(promptOf('A')).toMatch(/general working instructions[\s\S]*Use tabs/);

    writeFiles(cwd, { 'project-rules.md': 'Every export is paged.\n' });
    // This project's protocol is panel, so the command must bring the context without being told.
    const spec = await service.cli(['review', '--project', 'plans', '--mode', 'spec', '--format', 'json'], { cwd });
    expect(spec.json.coverage[0].path).toBe('docs/superpowers/specs/export.md');
    expect(fences(promptOf('E'), 'mock-ups')).toEqual(['docs/design/export.html']);
    expect(fences(promptOf('G'), 'project rules')).toEqual(['Every export is paged.\n']);
  });

  test('names the same mock-ups, nested ones too, as a commit sent over HTTP does', async () => {
    const mockups = ['docs/design/home.html', 'docs/design/mobile/home.html'];
    const repo = repository(Object.fromEntries(mockups.map((path) => [path, '<p>Home</p>'])));
    repo.commit({ 'spec.md': 'The home page.\n' });
    await run(['--mode', 'spec', 'spec.md'], repo.folder);
    expect(fences(promptOf('E'), 'mock-ups')).toEqual([mockups.join('\n')]);

    models.calls.length = 0;
    await service.settled((await service.submitCommit(repo, { protocol: 'panel', mode: 'spec' })).id);
    expect(fences(promptOf('E'), 'mock-ups')).toEqual([mockups.join('\n')]);
  });

  test('looks nowhere else for a document, and follows no link out of the project or to its keys', async () => {
    const cwd = writeFiles(scratchFolder(), { 'plan.md': 'Spec: linked.md\nSpec: keys.md\n', '.env': 'KEY=1\n' });
    symlinkSync('.env', join(cwd, 'keys.md'));
    symlinkSync(join(writeFiles(scratchFolder(), { private: 'Private.' }), 'private'), join(cwd, 'linked.md'));
    expect(await run([], cwd)).toMatchObject({ code: 2, stderr: expect.stringContaining('Name the document') });
    expect(await run(['plan.md'], cwd)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('linked.md, keys.md, which cannot be found'),
    });
  });

  test('records an override, and writes it as a git note in which a title stays text', async () => {
    const repo = repository();
    const claim = 'No $(touch owned) `rollback` step';
    models.on('panel-review', (_, usual) => ({
      ...usual,
      findings: usual.findings.map((found) => ({ ...found, claim })),
    }));
    const { id } = await review('BUG gap HIGH only-AB');
    expect((await service.decide(id, 'fix')).body.detail).toContain('never fixes');
    const decide = (cwd) =>
      service.cli(['decide', id, 'approve', '--reason', 'Known.', '--git-note', '--format', 'json'], { cwd });

    expect((await decide(scratchFolder())).code).toBe(2);
    expect((await decide(repo.folder)).json).toMatchObject({
      verdict: 'BLOCKED',
      gate: 'pass',
      decisions: [{ action: 'approve' }],
    });
    expect(repo.git('notes', 'show').split('\n')).toEqual([
      expect.stringMatching(/^TRIBUNAL OVERRIDE \d{4}-.* chose to approve: Known\.$/),
      expect.stringContaining(id),
      'Findings acknowledged: 1',
      `- C-001 BLOCKER ${claim}`,
    ]);
    expect(repo.git('status', '--porcelain')).toBe('');
  });
});

describe('iterations', () => {
  const blocked = 'BUG gap HIGH only-AB';

  test('the third is the last, and a fourth is refused until a person has decided', async () => {
    const subject = 'export-spec';
    const chain = [];
    for (let count = 0; count < 3; count++) chain.push(await review(blocked, { subject }));
    expect(chain.map((result) => [blockOf(result).iteration, result.waitingOn, result.findings.length])).toEqual([
      [1, 'author', 1],
      [2, 'author', 1],
      [3, 'approver', 1],
    ]);
    expect(chain[2].reason).toContain('REVIEW EXHAUSTED');
    expect(await refusal(blocked, { subject })).toMatchObject({
      status: 422,
      detail: expect.stringContaining('last of 3'),
    });

    await service.decide(chain[2].id, 'approve');
    await service.settled(chain[2].id);
    expect(blockOf(await review('Mended.', { subject }))).toMatchObject({ verdict: 'CLEAN', iteration: 1 });
  });

  test('moving on to another section is no new iteration, though what is open comes along', async () => {
    const asked = request(`# One\n${blocked}\n# Two\nFine.`);
    await service.review({ ...asked, section: 'One' });
    expect(blockOf(await service.review({ ...asked, section: 'Two' }))).toMatchObject({
      verdict: 'BLOCKED',
      iteration: 1,
    });
  });

  test('a blocker outlives a rerun with --fast, and is judged again under the quorum', async () => {
    const asked = request(blocked);
    await service.review(asked);
    models.on('panel-review', (_, usual) => ({ ...usual, findings: [] }));
    const rolled = await service.review({ ...asked, fast: true });
    expect(rolled.verdict).toBe('BLOCKED');

    failing('A', 'rejudge');
    expect(await review('Mended.', { since: rolled.id })).toMatchObject({
      verdict: 'WARNINGS',
      findings: [{ state: 'resolved' }],
    });
  });
});
