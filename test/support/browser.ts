import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import axe from 'axe-core';
import { chromium } from 'playwright-core';
import which from 'which';

// The headless shell is the same engine, and takes far less time to open a page.
const names = process.env.TRIBUNAL_CHROMIUM
  ? [process.env.TRIBUNAL_CHROMIUM]
  : ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];
const executablePath = names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);
const missing = `No Chromium was found (${names.join(', ')}). Install it, or name it in TRIBUNAL_CHROMIUM.`;

/** Without these, Chromium calls its maker at every start. */
const args = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/**
 * Gives a test file one headless Chromium. Use the `test` that it returns: where there is no Chromium it skips,
 * except in CI. Every test fails on a script error, a breach of the content security policy or an outside request.
 */
export function useBrowser(service) {
  if (!executablePath && !process.env.CI) {
    process.stderr.write(`\n${'!'.repeat(100)}\nTHE BROWSER TESTS DID NOT RUN. ${missing}\n${'!'.repeat(100)}\n\n`);
    return { test: test.skip };
  }
  let browser;
  const faults = [];
  beforeAll(async () => {
    if (!executablePath) throw new Error(`With CI set, the browser tests must run. ${missing}`);
    browser = await chromium.launch({ executablePath, args });
  });
  afterEach(async () => {
    for (const context of browser?.contexts() ?? []) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => browser?.close());

  /** A new browser profile at a route, signed in as `client` if there is one. It may also visit `provider`. */
  async function open(client, route = '', { origin = service.url, provider = origin, ...options } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1280, height: 900 },
      reducedMotion: 'reduce',
      ...options,
    });
    // A bound on hanging, not a measure of speed.
    context.setDefaultTimeout(60_000);
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'request',
      (request) => [origin, provider].some((own) => request.url().startsWith(own)) || faults.push(request.url()),
    );
    await page.exposeFunction('reportBreach', (breach) => faults.push(breach));
    await page.addInitScript(() =>
      addEventListener('securitypolicyviolation', (event) =>
        window.reportBreach(`${event.violatedDirective} ${event.sample}`),
      ),
    );
    if (client) {
      await context.request.post(`${service.url}/v1/session`, { headers: { authorization: `Bearer ${client.token}` } });
    }
    await page.goto(`${origin}/#/${route}`);
    return page;
  }
  return { test, open };
}

/** Resolves once the text is on the screen. */
export const sees = (place, text) => place.getByText(text).filter({ visible: true }).first().waitFor();

/** What axe finds serious or critical, and anything that makes the screen scroll sideways. */
export async function barriersOn(page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ['violations'] });
    const { scrollWidth, clientWidth } = document.documentElement;
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`))
      .concat(scrollWidth > clientWidth ? [`${scrollWidth} pixels wide in a window of ${clientWidth}`] : []);
  });
}
