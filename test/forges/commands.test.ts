import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { bothForges, onForge } from '../support/either-forge.ts';
import { Answer, accounts, bot } from '../support/forge.ts';
import { latch, soon, useForges } from '../support/forge-stage.ts';
import { act } from '../support/models.ts';
import { attaching, confirmAll, faultyCart, soundCart, trueScript } from '../support/reproductions.ts';
import { describeInSandbox } from '../support/sandbox.ts';
import { fences } from '../support/script.ts';

const stage = useForges(() => ({ policy: { run: true } }));
const { models, service, forges, hook, write, quiet, reviewsOf } = stage;
const bug = { 'app.js': 'start();\nrun(); // BUG overflow\n' };

async function say(...comment) {
  const written = write(...comment);
  expect((await written.deliver()).status).toBe(202);
  return written.answer();
}

describe('an approval of what its forge had not confirmed', () => {
  const { forge, opened } = onForge(forges, 'hub');
  async function approve(name, submitted) {
    const { id } = await service.settled(submitted.id);
    const own = { name: 'laptop', role: 'approve', identity: `${forge().url}#${accounts[name].id}` };
    const headers = { authorization: `Bearer ${(await service.request('POST', '/v1/tokens', own)).body.secret}` };
    await service.request('POST', `/v1/reviews/${id}/decisions`, { action: 'approve', reason: 'Fine.' }, headers);
    expect((await service.settled(id)).gate).toBe('pass');
  }

  test.each(['to that pull request', 'as another'])('does not count once its giver pushes that %s', async (how) => {
    const { repo, pull } = opened({ 'fine.js': 'fine();\n' });
    repo.git('switch', '--quiet', '--create', 'mine');
    const head = repo.commit(bug);
    await approve('maintainer', await stage.job({ ...pull, head }));
    await quiet();
    if (how === 'as another') await hook('push', repo.open({ branch: 'mine' }), { by: 'maintainer' });
    else await hook('push', Object.assign(pull, { branch: 'mine' }), { by: 'maintainer' });
    await soon(() => expect(['success', 'failure']).toContain(repo.status(head)?.state));
    expect(repo.states(head)).not.toContain('success');
  });

  test.each([
    ['author', 'failure'],
    ['maintainer', 'success'],
  ])('by the %s, while the forge was down, ends in %s', async (name, state) => {
    const { repo, head, pull } = opened(bug);
    forge().intercept = () => Promise.reject(new Answer(403, 'Not now'));
    await approve(name, await stage.job(pull));
    forge().intercept = undefined;
    await soon(() => expect(['success', 'failure']).toContain(repo.status(head)?.state));
    expect(repo.states(head).filter((given) => given !== 'pending')).toEqual([state]);
  });
});

describe.each(bothForges)('%s', (_, owner) => {
  const { forge, opened, turns } = onForge(forges, owner);
  async function blocked(files = bug, before = {}) {
    const made = opened(files, {}, before);
    await hook('open', made.pull);
    await turns(made.repo, made.head, 'failure');
    await quiet();
    return made;
  }
  const reviewOf = async (pull) => service.get(`/v1/reviews/${(await reviewsOf(pull))[0].id}`);

  test('an author challenges in the thread, nobody approves who may not, and the pasted patch passes with no call', async () => {
    const { repo, pull } = await blocked();
    const [thread] = pull.inline;
    expect(thread.body).toMatch(/defect overflow[\s\S]*\*\*When:\*\* Any call[\s\S]*\/tribunal challenge REASON/);
    expect(pull.summaries[0].body).toContain('`/tribunal challenge C-001 REASON`');

    const challenge = write(pull, 'author', '/tribunal challenge It cannot overflow. @everyone\n/merge', thread);
    await challenge.deliver();
    expect(await challenge.answer()).toMatch(
      /`C-001` stands[\s\S]*UPHELD. The marker is there[\s\S]*\/tribunal appeal/,
    );
    await challenge.deliver();
    await quiet();
    expect([[...challenge.reactions], pull.answersTo(challenge).map(({ replyTo }) => replyTo)]).toEqual([
      ['eyes'],
      [thread.id],
    ]);
    expect(models.callsTo('verify')).toHaveLength(1);

    expect(await say(pull, 'someone', '/tribunal approve Fine.')).toContain('Only the approvers');
    expect(await say(pull, 'colleague', '/tribunal approve Fine.')).toContain('Only the approvers');
    expect(await say(pull, 'author', '/tribunal approve Fine.')).toContain('your own pull request');
    expect(await say(pull, 'someone', '/tribunal fix')).toContain('Only the author');

    expect(await say(pull, 'colleague', '/tribunal fix')).toMatch(/patch is in the summary[\s\S]*fix-ready/);
    const [, pasted] = /```diff\n([\s\S]*?)```/.exec(pull.summaries[0].body);
    execFileSync('sh', ['-c', pasted], { cwd: repo.folder });
    models.calls.length = 0;
    const fixed = repo.commit();
    await hook('push', pull);
    await turns(repo, fixed, 'success');
    await soon(() => expect(thread.resolved).toBe(true));
    expect([models.calls, pull.inline.length]).toEqual([[], 1]);
  });

  test('whoever opened or pushed to a pull request cannot accept it, by comment or with their own token', async () => {
    const { repo, pull } = await blocked();
    for (const by of ['maintainer', 'author']) {
      const head = repo.commit({ [`${by}.js`]: 'more();\n' });
      await hook('push', pull, { by });
      await turns(repo, head, 'failure');
    }
    await hook('ready', pull, { by: 'lead' });
    expect(await say(pull, 'maintainer', '/tribunal approve Fine.')).toContain('you pushed to it');
    const { id } = await reviewOf(pull);
    const statuses = [];
    for (const name of ['author', 'maintainer', 'lead']) {
      const own = { name: 'laptop', role: 'approve', identity: `${forge().url}#${accounts[name].id}` };
      const headers = { authorization: `Bearer ${(await service.request('POST', '/v1/tokens', own)).body.secret}` };
      const decision = { action: 'approve', reason: 'Fine.' };
      statuses.push((await service.request('POST', `/v1/reviews/${id}/decisions`, decision, headers)).status);
    }
    expect(statuses).toEqual([403, 403, 200]);
  });

  test("an approver's dismissal has their stable id, and the next pull request's seats are shown the reason", async () => {
    const { repo, head, pull } = await blocked();
    expect(await say(pull, 'lead', '/tribunal dismiss Only the nightly job calls it.', pull.inline[0])).toContain(
      'Gate: pass',
    );
    await turns(repo, head, 'success');
    expect((await reviewOf(pull)).decisions).toMatchObject([
      { by: 'lead', byIdentity: `${forge().url}#${accounts.lead.id}`, findings: ['C-001'] },
    ]);

    repo.git('switch', '--quiet', '--create', 'next', 'main');
    const next = repo.commit({ 'app.js': `${bug['app.js']}more();\n` });
    models.calls.length = 0;
    await hook('open', repo.open({ branch: 'next' }));
    await turns(repo, next, 'failure');
    expect(fences(models.calls[0].prompt, 'earlier dismissals')[0]).toContain('Only the nightly job calls it.');
  });

  test('an approval that a push overtakes decides nothing, however late it is delivered', async () => {
    const { repo, pull } = await blocked();
    const [prompt, late] = [0, 1].map(() => write(pull, 'maintainer', '/tribunal approve Known.'));
    // A comment's time is in whole seconds.
    await sleep(1_000);
    const pushed = repo.commit({ 'more.js': 'more();\n' });
    await prompt.deliver();
    expect(await prompt.answer()).toMatch(/Not done.*A push came/);
    await hook('push', pull);
    await turns(repo, pushed, 'failure');
    await late.deliver();
    expect(await late.answer()).toMatch(/Not done.*A push came/);
    expect((await reviewOf(pull)).decisions).toEqual([]);

    expect(await say(pull, 'maintainer', `/tribunal approve ${pushed.slice(0, 8)} Known.`)).toContain('Gate: pass');
    await turns(repo, pushed, 'success');
  });

  test('edits, quotes and bots do nothing, and a mistake gets help', async () => {
    const { pull } = await blocked({ 'app.js': 'a(); // BUG one\nb(); // BUG two\n' });
    const approve = '/tribunal approve Fine.';
    await write(pull, 'maintainer', approve).deliver({ edited: true });
    for (const [who, text] of [
      ['maintainer', `> ${approve}`],
      ['robot', approve],
      [bot, approve],
    ])
      await write(pull, who, text).deliver();
    for (const text of ['/tribunal aprove it', '/tribunal approve', '/tribunal dismiss C-009 No.'])
      expect(await say(pull, 'maintainer', text)).toMatch(/Not done[\s\S]*Begin a line with/);
    expect(await say(pull, 'maintainer', approve, pull.inline[0])).toContain('accepts every finding');
    expect(pull.comments.filter(({ body }) => body.startsWith('<!-- tribunal:answer'))).toHaveLength(4);
    expect((await reviewOf(pull)).decisions).toEqual([]);
  });

  test('a command waits for the one before it, and an answer that got lost on its way back is not written twice', async () => {
    const { pull } = await blocked({ 'app.js': 'a(); // BUG one\nb(); // BUG two\n' });
    const hearing = latch();
    models.on('verify', () => hearing.opened);
    const first = write(pull, 'author', '/tribunal challenge C-001 No.');
    await first.deliver();
    const second = write(pull, 'maintainer', '/tribunal dismiss c-1,c-2 Both are known.');
    await second.deliver();
    await soon(() => expect(second.reactions.size).toBe(1));
    forge().intercept = (call) => {
      if (!call.body?.body?.includes(`${second.id} -->`)) return;
      call.afterwards = () => Promise.reject(new Answer(502, 'Bad gateway'));
    };
    hearing.open();
    expect(await second.answer()).toContain('Gate: pass');
    await quiet();
    expect([first, second].map((comment) => pull.answersTo(comment).length)).toEqual([1, 1]);
  });

  describeInSandbox('a proved fix', () => {
    /** Applies a suggestion as the forge would. */
    function apply(repo, { place, start, body }) {
      const [path, last] = place.split(':');
      const [, above, text] = /```suggestion(?::-(\d+)\+0)?\n([\s\S]*?)```/.exec(body);
      const [lines, first] = [repo.read(path).split(/(?<=\n)/), above ? last - above : start];
      repo.write({ [path]: [...lines.slice(0, first - 1), text, ...lines.slice(last)].join('') });
    }

    test('is offered as suggestions, which pass with no call once they are applied', async () => {
      const padding = 'void 0;\n'.repeat(9);
      models.on('review', attaching(trueScript));
      models.on('confirm', confirmAll.confirm);
      const edits = [
        { path: 'cart.js', find: 'const top = 1;\n', replace: '// Totals.\nconst top = 1;\n' },
        { path: 'cart.js', find: `void 1;\n${faultyCart}`, replace: soundCart },
      ];
      models.on('fix', () => ({ workUnits: [{ findingId: 'C-001', summary: 'Stops at zero.', edits }] }));
      const { repo, pull } = await blocked({ 'cart.js': `const top = 1;\n${padding}void 1;\n${faultyCart}` });
      expect(pull.inline[0].body).toContain('$ node show/negative.js\nthe total is negative: -4');
      await say(pull, 'maintainer', '/tribunal fix');
      await quiet();

      const suggestions = pull.inline.slice(1);
      expect(suggestions.map(({ place }) => place)).toEqual(['cart.js:1', 'cart.js:12']);
      for (const suggestion of suggestions.toReversed()) apply(repo, suggestion);
      models.calls.length = 0;
      const applied = repo.commit();
      await hook('push', pull);
      await turns(repo, applied, 'success');
      await soon(() => expect(pull.inline.map(({ resolved }) => resolved)).toEqual([true, true, true]));
      expect(models.calls).toEqual([]);
    });
  });
});

test('a draft is reviewed when asked, and an incomplete review is retried', async () => {
  const { pull } = stage.opened('lab', { 'app.js': 'run();\n' }, { draft: true });
  models.on('review', () => act.refuse());
  expect(await say(pull, 'author', '/tribunal review')).toMatch(/Gate: incomplete[\s\S]*\/tribunal retry/);
  expect(await say(pull, 'maintainer', '/tribunal override Urgent.')).toContain('named no admins');
  models.reset();
  expect(await say(pull, 'author', '/tribunal retry')).toContain('Gate: pass');
});

test('an approval that was written before a fix round ended does not accept what that round left', async () => {
  const { repo, head, pull } = stage.opened('hub', bug);
  await hook('open', pull);
  await soon(() => expect(repo.status(head)?.state).toBe('failure'));
  const early = write(pull, 'maintainer', '/tribunal approve Known.');
  await sleep(1_000);
  models.on('rejudge', ({ entries }) => ({
    results: entries.map(({ id }) => ({ id, status: 'REGRESSED', evidence: [] })),
  }));
  expect(await say(pull, 'lead', '/tribunal fix C-001')).toContain('Gate: waiting');
  await early.deliver();
  expect(await early.answer()).toContain('Not done');
  expect(await say(pull, 'maintainer', '/tribunal approve Known.')).toContain('Gate: pass');
});

test("a challenge that a push cuts short is answered in its thread, from that push's review", async () => {
  const { repo, pull } = stage.opened('hub', bug);
  await hook('open', pull);
  await soon(() => expect(pull.inline).toHaveLength(1));
  const hearing = latch();
  models.on('verify', () => hearing.opened);
  const challenge = write(pull, 'author', '/tribunal challenge It cannot overflow.', pull.inline[0]);
  await challenge.deliver();
  await soon(() => expect(models.callsTo('verify')).toHaveLength(1));
  repo.commit({ 'more.js': 'more();\n' });
  await hook('push', pull);
  await soon(async () => expect(await reviewsOf(pull)).toHaveLength(2));
  hearing.open();
  expect(await challenge.answer()).toMatch(/`C-001` stands[\s\S]*Gate: waiting/);
  expect(pull.inline[0].body).toContain('reply `/tribunal appeal REASON`');
});

test('with nobody named, no comment can approve', async () => {
  const { repo, head, pull } = stage.opened('app', bug);
  await hook('open', pull);
  await soon(() => expect(repo.status(head)?.state).toBe('failure'));
  expect(await say(pull, 'maintainer', '/tribunal approve Fine.')).toContain('named no approvers');
});
