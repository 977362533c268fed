// The approver's page in a real browser, with scripted seats. The demo's test has the built service behind it.
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';
import { barriersOn, sees, useBrowser } from '../support/browser.ts';
import { repository } from '../support/files.ts';
import { act } from '../support/models.ts';
import { protocolScript } from '../support/protocol-script.ts';
import { finding } from '../support/script.ts';
import { clientOf, eventually, filesTarget, tribunal } from '../support/service.ts';
import { useServiceInProcess } from '../support/stage.ts';

const { models, service } = useServiceInProcess(
  () => ({
    seats: { reviewers: ['claude', 'gpt'], matcher: 'local', verifier: 'local', fixer: 'local' },
    projects: { escalating: { policy: { loneSevere: 'escalate' } }, strict: { policy: { selfApproval: false } } },
  }),
  { script: protocolScript },
);
const { test, open } = useBrowser(service);

const buggy = (...markers) =>
  filesTarget({ 'app.js': markers.map((marker, at) => `run(${at}); // ${marker}\n`).join('') });
const gate = (page, name) =>
  page.getByRole('region', { name: 'Gate' }).getByRole('heading', { name, exact: true }).waitFor();
const offered = (page) => page.locator('label', { has: page.getByRole('radio') }).allInnerTexts();
const listed = (page) => page.locator('tbody a').allInnerTexts();
const becomes = (read, wanted) =>
  eventually(async () => JSON.stringify(await read()) === JSON.stringify(wanted), 60_000);

async function draft(page, action, reason) {
  await page.getByRole('radio', { name: action }).check();
  await page.getByLabel('Reason').fill(reason);
  return page.getByRole('region', { name: 'Decision' }).getByRole('button', { name: action });
}

test('an approver signs in, opens an escalation and approves it by keyboard, and the waiting command exits 0', async () => {
  const approver = await service.as('release-manager', 'approve', ['escalating']);
  const page = await open(null);
  await page.getByLabel('Token').fill('not-a-token');
  await page.keyboard.press('Enter');
  await sees(page, 'The token is unknown or revoked');
  await page.getByLabel('Token').fill(` ${approver.token} `);
  await page.keyboard.press('Enter');
  await sees(page, 'Nothing needs a decision');

  const repo = repository();
  repo.commit({ 'app.js': 'run(); // BUG race HIGH only-A\n' });
  const flags = ['--project', 'escalating', '--title', 'Run it', '--wait-for-decision'];
  const command = clientOf(service.url).cli(['review', '--base', 'main', ...flags], { cwd: repo.folder });
  await page.getByRole('link', { name: 'Run it' }).waitFor();
  await page.keyboard.press('j');
  await page.keyboard.press('Enter');
  await gate(page, 'Waiting on approver');
  await sees(page, 'too few reviewers found it');
  await sees(page.locator('.row[data-tone=HIGH]'), 'BUG race');

  for (const key of ['d', 'Space', 'Tab']) await page.keyboard.press(key);
  expect(await page.getByRole('button', { name: 'Approve' }).isDisabled()).toBe(true);
  await page.keyboard.type('Only one job runs it.');
  expect(command.child.exitCode).toBeNull();
  await page.keyboard.press('Control+Enter');
  await gate(page, 'Pass');
  expect(await command).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Approved by release-manager: Only one job runs it.'),
  });
  expect(await page.evaluate(() => document.cookie + localStorage.length + sessionStorage.length)).toBe('00');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await sees(page, 'Sign in to Tribunal');
  await page.reload();
  await sees(page, 'Sign in to Tribunal');
});

test('markup in a title, a claim, a file name, code and a reason appears as text', async () => {
  const markup = (name) => `<img src=x class=planted alt=${name}>`;
  const path = `${markup('file')}\u202Esj.js`;
  models.on('review', (_call, usual) => ({
    ...usual,
    findings: [
      finding({ path, quote: markup('code'), claim: `defect x ${markup('claim')}`, evidence: [markup('evidence')] }),
    ],
  }));
  const { id } = await service.review({
    title: markup('title'),
    target: filesTarget({ [path]: `${markup('code')}\r\n// \u202Ereversed\r\n` }),
  });
  await service.decide(id, 'appeal', { reason: markup('reason') });
  await service.settled(id);
  const page = await open(service);
  const screens = {
    queue: ['title'],
    [`reviews/${id}`]: ['title', 'claim', 'evidence', 'file', 'code', 'reason'],
    [`reviews/${id}/change`]: ['claim', 'file', 'code'],
    [`reviews/${id}/activity`]: ['reason'],
  };
  for (const [route, names] of Object.entries(screens)) {
    await page.goto(`${service.url}/#/${route}`);
    for (const name of names) await sees(page, markup(name));
    if (names.includes('file')) await sees(page, '\\u202esj.js');
    if (names.includes('code')) await sees(page, /^\/\/ \\u202ereversed$/);
    expect(await page.locator('.planted').count()).toBe(0);
  }
});

test('a running review moves on by itself; findings can be dismissed and fixed, and the patch downloaded', async () => {
  let released = false;
  models.on('review', () => eventually(() => released).then(() => undefined));
  const { id } = await service.submit({ target: buggy('BUG first', 'BUG second') });
  const page = await open(service, `reviews/${id}`);
  await sees(page.locator('[aria-current=step]'), 'review');
  released = true;
  await gate(page, 'Waiting on author');
  expect(await page.locator('.finding').first().locator('.claim').allInnerTexts()).toEqual([
    expect.stringMatching(/A-001.*claude.*says A/s),
    expect.stringMatching(/B-001.*gpt.*says B/s),
  ]);

  await page.getByRole('button', { name: 'Dismiss C-002' }).click();
  await page.keyboard.type('Intended.');
  await page.getByRole('button', { name: 'Dismiss findings' }).click();
  await sees(page, '1 severe finding open (C-001)');
  await sees(page, 'Recorded.');
  await (await draft(page, 'Grant a fix round', 'Mend it.')).click();
  await gate(page, 'Fix-ready');
  await sees(page.locator('.finding'), 'FIXED first');

  await page.getByRole('link', { name: 'Patch', exact: true }).click();
  expect(await page.locator('.fix').innerText()).toMatch(/^C-001\s+Removes first\.\s+resolved, no test$/);

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download the patch' }).click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(await service.get(`/v1/reviews/${id}/patch`));
  expect((await service.get(`/v1/reviews/${id}`)).decisions).toMatchObject([
    { action: 'dismiss', findings: ['C-002'], reason: 'Intended.' },
    { action: 'fix', findings: ['C-001'], reason: 'Mend it.' },
  ]);
});

test('every other protocol shows its verdict, stages, findings in its own words, and sections', async () => {
  const report = '## Why\n\nIt is **sound**, see [this](http://a.invalid) ![x](y) <b>z</b> &amp; __init__.';
  models.on('judge', (_call, usual) => ({ ...usual, report }));
  const page = await open(service);
  for (const protocol of ['lenses', 'gates', 'debate', 'panel']) {
    const review = await service.review({ protocol, target: filesTarget({ 'spec.md': `Run it. BUG ${protocol}\n` }) });
    const [{ id, label, severity }] = review.findings;
    await page.goto(`${service.url}/#/reviews/${review.id}/findings/${id}`);
    await sees(page.locator('.linked .row[data-tone]'), `BUG ${protocol}`);
    await sees(page, `verdict ${review.verdict}`);
    expect(await page.locator('.linked summary .badge').innerText()).toBe(label ?? severity);
    expect(await page.locator('.stages span').allInnerTexts()).toEqual(review.stages);
    expect(await page.locator('.section summary').allInnerTexts()).toEqual(review.sections.map(({ title }) => title));
    if (protocol !== 'lenses') continue;
    await page.getByRole('heading', { name: 'Why', exact: true }).waitFor();
    await sees(page, 'It is sound, see [this](http://a.invalid) ![x](y) <b>z</b> &amp; __init__.');
    expect(await page.locator('.markdown :is(a, img)').count()).toBe(0);
  }
  await page.getByText('Panel verdict').click();
  expect(await page.locator('.record').innerText()).toMatch(/^Verdict\s+BLOCKED\s+Blockers[^{"]+$/);
});

test('an incomplete review can be retried or overridden, and never looks clean', async () => {
  models.on('review', () => act.status(400));
  const { id } = await service.review({ target: buggy('fine') });
  const page = await open(service, `reviews/${id}`);
  await sees(page, 'No findings, and no full review');
  expect(await offered(page)).toEqual(['Retry', 'Override']);
  await (await draft(page, 'Retry', 'The outage is over.')).click();
  await page.getByRole('link', { name: id }).click();
  await sees(page, 'This review has been retried.');
  expect(await offered(page)).toEqual([]);
  await page.getByRole('link', { name: 'Open the retry' }).click();
  await (await draft(page, 'Override', 'It is not.')).click();
  await gate(page, 'Pass (overridden, not reviewed)');
});

test('a submitter can cancel a running review, which stops its calls', async () => {
  models.on('review', act.hang);
  const submitter = await service.as('submitter', 'submit');
  const { id } = await submitter.submit({ target: buggy('fine') });
  const page = await open(submitter, `reviews/${id}`);
  await eventually(() => models.calls.length === 2);
  await page.getByText('Cancel this review…').click();
  await page.getByRole('button', { name: 'Cancel the review' }).click();
  await gate(page, 'Incomplete (cancelled)');
  expect(await offered(page)).toEqual(['Retry']);
  expect(await page.getByText('Cancel this review…').count()).toBe(0);
  await eventually(() => models.calls.every(({ aborted }) => aborted));
});

test('it is plain when someone else decided first, even to a page that has not yet heard', async () => {
  const { id } = await service.review({ target: buggy('BUG first', 'BUG second') });
  const page = await open(null);
  let hearing = false;
  const hold = (route) =>
    eventually(() => hearing)
      .then(() => route.continue())
      .catch(() => {});
  await page.route(/events\?after/, hold);
  await page.goto((await service.cli(['link', id])).stdout.trim());
  const approve = await draft(page, 'Approve', 'Fine by me.');
  // After a refusal the page reads the review again, and then says more in place of the refusal.
  await page.route(`**/v1/reviews/${id}`, hold);

  await (await service.as('colleague', 'approve')).decide(id, 'dismiss', { findings: ['C-001'] });
  await service.settled(id);
  await approve.click();
  await sees(page, 'Someone else decided first');
  hearing = true;
  await sees(page, 'colleague decided first, and dismissed C-001. Yours was not recorded.');
  expect(await service.get(`/v1/reviews/${id}`)).toMatchObject({ gate: 'waiting', decisions: [{ by: 'colleague' }] });

  await page.getByRole('radio', { name: 'Reject' }).check();
  expect(await page.getByLabel('Reason').inputValue()).toBe('Fine by me.');
  await page.getByRole('button', { name: 'Reject' }).click();
  await gate(page, 'Fail');
});

test('it is plain when a newer push replaced the review, and the two link to each other', async () => {
  const { id } = await service.review({ subject: 'pull/7', target: buggy('BUG old') });
  const page = await open(service, `reviews/${id}`);
  await draft(page, 'Approve', 'Too late.');
  const newer = await service.review({ subject: 'pull/7', title: 'The newer push', target: buggy('fine') });
  await sees(page, 'A newer push came first. Yours was not recorded.');
  expect(await offered(page)).toEqual([]);
  await page.getByRole('link', { name: 'Open the newer review' }).click();
  await page.getByRole('heading', { name: newer.title }).waitFor();
  await page.locator(`.siblings a[href$="${id}"]`).waitFor();
});

test('it is plain when a role, or the ban on self-approval, rules a decision out', async () => {
  const [author, owner] = [await service.as('author', 'submit'), await service.as('owner', 'approve')];
  const { id } = await owner.review({ project: 'strict', target: buggy('BUG own') });
  const own = await open(owner, `reviews/${id}`);
  await sees(own, 'You submitted this, so someone else must approve it.');
  expect(await offered(own)).toEqual(['Reject', 'Grant a fix round', 'Challenge findings', 'Appeal']);

  const page = await open(author, `reviews/${id}`);
  await sees(page, 'You have the submit role here');
  expect(await offered(page)).toEqual(['Challenge findings', 'Appeal']);
  await (await draft(page, 'Appeal', 'It is intended.')).click();
  await gate(page, 'Waiting on approver');
});

test('a decision whose answer is lost shows as recorded, and a double click sends one', async () => {
  const { id } = await service.review({ project: 'escalating', target: buggy('BUG lone HIGH only-A') });
  const page = await open(service, `reviews/${id}`);
  const approve = await draft(page, 'Approve', 'Fine by me.');
  expect(await offered(page)).not.toContain('Appeal');
  await page.route(/decisions/, (route) => route.abort(), { times: 1 });
  await approve.click();
  await sees(page, 'It is not known yet whether your decision was recorded.');

  let sent = 0;
  await page.route(/decisions/, async (route) => {
    sent++;
    await route.fetch();
    await route.abort();
  });
  await approve.evaluate((button) => [button.click(), button.click()]);
  // A string would match in any case, and so the notice that it is not known yet.
  await sees(page, /Recorded\./);
  expect([sent, await page.getByRole('alert').allInnerTexts()]).toEqual([1, []]);
});

test('a reviewer that failed is not shown as having disagreed', async () => {
  models.on('review', ({ seat }) => (seat === 'B' ? act.status(400) : undefined));
  const { id } = await service.review({ target: filesTarget({ 'a\nb.js': 'run(); // BUG seen\n' }) });
  const page = await open(service, `reviews/${id}`);
  await sees(page.locator('.claim.silent'), 'It failed, and did not read this.');
  expect(await page.locator('.seats tr').nth(1).innerText()).toMatch(/^B reviewer.*failed\s*$/s);
  await sees(page.locator('.finding .path'), 'a\\nb.js:1');
});

test('the keyboard reaches each of 40 findings, keeps its place, and dismisses some', async () => {
  const { id } = await service.review({
    target: buggy(...Array.from({ length: 40 }, (_, at) => `BUG n${at} MEDIUM`), 'BUG worst'),
  });
  const page = await open(service, `reviews/${id}`);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await sees(page, 'Show 11 more');
  await press(...Array(31).fill('j'), 'd', 'j');
  await sees(page.locator('summary:focus'), 'C-032');

  await press('d', 'ArrowDown', 'ArrowDown', 'Tab', 'ArrowDown', 'Space', 'Tab');
  await page.keyboard.type('Both are intended.');
  await press('Shift+Tab', 'Control+Enter');
  await sees(page, 'dismissed C-001, C-002');
});

test('the inbox puts the worst first and holds its rows still, and the queue searches, filters and pages', async () => {
  const project = 'listed';
  const member = await service.as('member', 'approve', [project]);
  await member.review({ title: 'Older', target: buggy('BUG one') });
  await member.review({ title: 'Critical', target: buggy('BUG two CRITICAL') });
  await member.review({ title: 'Newer', target: buggy('BUG three') });
  const page = await open(member);
  await becomes(() => listed(page), ['Critical', 'Older', 'Newer']);
  await page.getByRole('link', { name: 'Older' }).hover();
  const urgent = { title: 'Urgent', target: buggy('BUG four CRITICAL') };
  await member.review({ ...urgent, subject: 'mend-it' });
  const news = page.getByRole('button', { name: 'Show 1 more' });
  await news.waitFor();
  expect(await listed(page)).toEqual(['Critical', 'Older', 'Newer']);
  await news.click();
  expect(await listed(page)).toEqual(['Critical', 'Urgent', 'Older', 'Newer']);
  await member.review({ ...urgent, subject: 'pull/5100' });
  await page.keyboard.press('/');
  await page.keyboard.type('5100');
  await becomes(() => listed(page), ['Urgent']);
  await sees(page.locator('tbody'), 'pull/5100');

  await Promise.all(Array.from({ length: 22 }, () => member.review({ title: 'Clean', target: buggy('fine') })));
  await page.getByRole('link', { name: 'Queue' }).click();
  await page.getByRole('link', { name: 'Next page' }).click();
  await sees(page, '26–26 of 26');
  await page.getByRole('link', { name: 'Previous' }).click();
  await page.getByRole('link', { name: 'Newer' }).click();
  await gate(page, 'Waiting on author');
  await page.goBack();
  await sees(page.locator('a:focus'), 'Newer');
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(300);
  await page.getByLabel('Gate').selectOption('waiting');
  await becomes(() => listed(page), ['Urgent', 'Newer', 'Critical', 'Older']);
  await page.getByLabel('Gate').selectOption('fail');
  await sees(page, 'No review matches');
  await page.goto(`${service.url}/#/queue?project=theirs`);
  await sees(page, 'You have no access to theirs');
  await page.goto(`${service.url}/#/queue?gate=wating`);
  await sees(page, 'The address has a mistake in it.');
});

test('a review of 3,000 files draws and fetches only what is near, and a link reaches a finding deep in a long file', async () => {
  const long = Array.from({ length: 2_000 }, (_, at) => `line(${at + 1});${at === 1_198 ? ' // BUG deep' : ''}\n`).join(
    '',
  );
  // It begins in one piece of the diff, and ends in the next.
  models.on('review', (_call, usual) => ({
    ...usual,
    findings: usual.findings.map((found) => ({ ...found, quote: `${found.quote}\nline(1200);\nline(1201);` })),
  }));
  const files = Object.fromEntries(Array.from({ length: 2_999 }, (_, at) => [`src/f${at}.js`, `f(${at});\n`]));
  const { id } = await service.review({ target: filesTarget({ ...files, 'src/long.js': long }) });
  const page = await open(service, `reviews/${id}/findings/C-001`);
  let pieces = 0;
  page.on('request', (request) => request.url().includes('/diff?') && pieces++);
  await sees(page, '3000 of 3000 files reviewed');
  await page.getByRole('link', { name: 'Show in the diff' }).click();
  await sees(page.locator('.remark-on:focus'), 'line 1199');
  await sees(page.locator('.row[data-tone=HIGH]'), 'line(1201);');
  await sees(page.locator('.row[data-tone=HIGH]'), 'BUG deep');
  expect(await page.locator('*').count()).toBeLessThan(10_000);
  expect(pieces).toBeLessThan(30);

  await page.getByRole('button', { name: 'Show more lines (400 left)' }).click();
  await sees(page, 'line(2000);');
  await page.getByLabel('Filter files by path').fill('f2998');
  await sees(page, 'f(2998);');
});

test('a poll that never answers is given up, with a notice, and a later one goes through', async () => {
  const page = await open(service);
  await page.getByRole('heading', { name: /^Waiting on the author \d/ }).waitFor();
  await page.route(/v1\/reviews\?/, () => {});
  // The limit on a request is shortened, so that the test need not sit it out.
  await page.evaluate(() => {
    const { timeout } = AbortSignal;
    AbortSignal.timeout = (ms) => timeout.call(AbortSignal, window.isMended ? ms : ms / 100);
  });
  await sees(page, 'This may be out of date.');
  await page.evaluate(() => Object.assign(window, { isMended: true }) && null);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.getByText('This may be out of date.').first().waitFor({ state: 'detached' });
});

test('an outage, a missing review and a revoked token each say what happened', async () => {
  const { body: token } = await service.request('POST', '/v1/tokens', { name: 'passing', role: 'submit' });
  const page = await open({ token: token.secret }, 'reviews/rv-none');
  await sees(page, 'There is no review rv-none.');
  await page.route(/v1\/overview/, (route) => route.abort());
  await page.getByRole('link', { name: 'Overview' }).click();
  await sees(page, 'Tribunal does not answer.');
  await page.unrouteAll();
  await page.getByRole('button', { name: 'Try again' }).click();
  await sees(page, /Gates by day|No reviews in these days/);
  await service.request('DELETE', `/v1/tokens/${token.id}`);
  await sees(page, 'Your session has expired or was ended');
});

test('a tab follows a sign-in in another, and a failed sign-in or sign-out stays on its own screen', async () => {
  const first = await open(await service.as('first', 'submit'), 'account');
  await sees(first, 'submit in every project');
  const { code } = (await (await service.as('second', 'approve')).request('POST', '/v1/session/links')).body;
  const second = await first.context().newPage();
  await second.goto(`${service.url}/#/?code=${code}`);
  await sees(first, 'approve in every project');

  const leaves = async (page, words) => {
    await sees(page, words);
    await page.getByRole('link', { name: 'Queue' }).click();
    await page.getByText(words).waitFor({ state: 'detached' });
  };
  await second.goto(`${service.url}/#/?code=${code}`);
  await leaves(second, 'This link has been used');
  await first.route('**/v1/session', (route) => route.abort(), { times: 1 });
  await first.getByRole('button', { name: 'Sign out' }).click();
  await leaves(first, 'Tribunal does not answer');
  await first.getByRole('button', { name: 'Sign out' }).click();
  await sees(second, 'Sign in to Tribunal');
});

// The windows are tall, so that everything on a screen is near enough to load.
test.each([
  ['desktop', 'light', { width: 1280, height: 2_400 }],
  ['phone', 'dark', { width: 360, height: 4_000 }],
])(
  'axe finds nothing serious, and nothing scrolls sideways, on a %s in %s colours',
  async (_, colorScheme, viewport) => {
    const markers = ['BUG one CRITICAL', 'BUG two HIGH only-A', 'BUG three MEDIUM', `BUG four LOW ${'x'.repeat(200)}`];
    const project = `axe-${colorScheme}`;
    const { id } = await service.review({
      project,
      title: 'y'.repeat(200),
      subject: 'pull/1',
      fix: true,
      target: buggy(...markers),
    });
    const page = await open(null, '', { colorScheme, viewport });
    await sees(page, 'Sign in to Tribunal');
    expect(await barriersOn(page)).toEqual([]);
    await page.getByLabel('Token').fill((await service.as('auditor', 'approve', [project])).token);
    await page.keyboard.press('Enter');
    await sees(page, 'Inbox');

    const screens = {
      '': 'Deadline|left',
      queue: 'waiting on author',
      overview: 'Gates by day',
      [`reviews/${id}`]: 'FIXED one',
      [`reviews/${id}/change`]: 'BUG four',
      [`reviews/${id}/patch`]: 'FIXED one',
      [`reviews/${id}/activity`]: 'Froze 1 file',
    };
    for (const [route, text] of Object.entries(screens)) {
      await page.goto(`${service.url}/#/${route}`);
      if (route.endsWith(id)) await draft(page, 'Dismiss findings', 'A reason.');
      await sees(page, new RegExp(text));
      await page.waitForFunction(() => !document.querySelector('.loading'));
      expect({ route, barriers: await barriersOn(page) }).toEqual({ route, barriers: [] });
    }
  },
);

test("the demo's link signs in once, and leaves the address", async () => {
  const demo = tribunal(['demo', '--serve']);
  try {
    const link = await eventually(() => /http:\S+code=\S+(?=\n)/.exec(demo.output.stderr)?.[0]);
    const { origin } = new URL(link);
    const page = await open(null, link.split('#/')[1], { origin });
    await gate(page, 'Fix-ready');
    await sees(page, /^proved\./);
    expect(page.url()).toMatch(/#\/reviews\/rv-\w+$/);
    const late = await open(null, link.split('#/')[1], { origin });
    await sees(late, 'This link has been used or has expired.');
    const [, data] = /TRIBUNAL_DATA="(.+)" tribunal link/.exec(demo.output.stderr);
    await late.goto((await tribunal(['link'], { env: { TRIBUNAL_DATA: data } })).stdout.trim());
    await late.getByRole('heading', { name: 'Inbox' }).waitFor();
  } finally {
    demo.child.kill('SIGINT');
  }
  expect(await demo).toMatchObject({ code: 0, stdout: expect.stringContaining('Seats: A script-a, B script-b') });
});
