import { readFileSync } from 'node:fs';
import {
  expect,
  test as base,
  type BrowserContext,
  type Locator,
  type Page,
} from '@playwright/test';
import type Axe from 'axe-core';
import { RUNTIME_ROUTE } from '@/lib/routing/routes';
import { FakeStripe } from '@/lib/server/stripe/testing/fake-stripe';
import { Inbox } from '@/lib/server/testing/inbox';
import { hostedShop, type HostedShop, type Hosting } from './hosted';

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

declare const axe: typeof Axe;
const AXE_SCRIPT = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

export async function expectNoSidewaysScroll(page: Page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, `width of ${page.url()}`).toBeLessThanOrEqual(page.viewportSize()!.width);
}

/** Playwright counts what is transparent as visible. */
export async function expectOpaque(part: Locator) {
  await expect
    .poll(() => part.evaluate((node) => node.checkVisibility({ opacityProperty: true })))
    .toBe(true);
}

/** No axe violation and no sideways scroll. Runs by itself on every tab at the end of a test. */
export async function expectAccessible(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SCRIPT);
  const found = await page.evaluate(async (runOnly) => {
    // Axe takes whatever has scrolled under the sticky header for a target that is too small.
    scrollTo(0, 0);
    // Describing what passes takes longer than the checks, and there is no sound to preload.
    const { violations } = await axe.run({ runOnly, resultTypes: ['violations'], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, WCAG_22_AA);
  expect(found, `axe on ${page.url()}`).toEqual([]);
  await expectNoSidewaysScroll(page);
}

const deviceMakers = new WeakMap<BrowserContext, () => Promise<Page>>();

/** Hosted, a browser of its own. Otherwise a tab, as two browsers would never meet. */
export function newDevice(beside: Page) {
  return deviceMakers.get(beside.context())?.() ?? beside.context().newPage();
}

export interface Fixtures {
  /** What `sammet host` is started as, if the test runs hosted. */
  hosting: Hosting | null;
  shop: HostedShop | null;
  /** Whether that shop has a fake of Stripe and a mail server, which are then in `outside`. */
  isConnected: boolean;
  outside: { stripe: FakeStripe; inbox: Inbox } | null;
  /** A returning visitor has passed the age gate and answered the cookie banner. */
  visitor: 'new' | 'returning';
  /** Declares console errors and outside requests that this test expects. */
  allow: (...patterns: RegExp[]) => void;
}

export const test = base.extend<Fixtures>({
  visitor: ['returning', { option: true }],

  hosting: [null, { option: true }],

  isConnected: [false, { option: true }],

  outside: async ({ isConnected }, use) => {
    const outside = isConnected
      ? { stripe: await FakeStripe.start(), inbox: await new Inbox().open() }
      : null;
    await use(outside);
    outside?.stripe.stop();
    await outside?.inbox.close();
  },

  shop: async ({ hosting, outside }, use, testInfo) => {
    const settings = { ...outside?.stripe.settings, ...outside?.inbox.settings };
    const shop = hosting && (await hostedShop(hosting, testInfo.outputPath('data'), settings));
    await use(shop);
    await shop?.stop();
  },

  baseURL: ({ shop, baseURL }, use) => use(shop?.url ?? baseURL),

  storageState: async ({ visitor, baseURL }, use) => {
    const consent = { necessary: true, analytics: false, marketing: false, preferences: false };
    const localStorage = [
      { name: 'ageVerified', value: 'true' },
      { name: 'cookieConsent', value: JSON.stringify(consent) },
    ];
    const origins = visitor === 'new' ? [] : [{ origin: new URL(baseURL!).origin, localStorage }];
    await use({ cookies: [], origins });
  },

  allow: [
    async ({ browser, context, baseURL, shop }, use) => {
      const site = new URL(baseURL!);
      // The market's refusals travel as 4xx, and Chromium logs those too.
      const allowed = shop ? [/status of 4\d\d .*\/api\//] : [];
      const contexts: BrowserContext[] = [];
      const seen: string[] = [];

      // A file host answers 404 for an id made at run time, and Chromium logs that.
      const isRuntimeRoute = (url: string) =>
        RUNTIME_ROUTE.test(url.replace(site.href, '/').replace(/\/$/, ''));

      function watch(watched: BrowserContext) {
        contexts.push(watched);
        if (shop)
          deviceMakers.set(watched, async () => watch(await browser.newContext()).newPage());
        watched.on('weberror', (error) => seen.push(`uncaught: ${error.error().stack}`));
        watched.on('console', (message) => {
          const { url } = message.location();
          if (message.type() !== 'error') return;
          if (message.text().includes('404') && isRuntimeRoute(url)) return;
          seen.push(`console: ${message.text()} ${url}`);
        });
        watched.on('request', (request) => {
          const url = new URL(request.url());
          if (url.protocol.startsWith('http') && url.origin !== site.origin)
            seen.push(`request: ${url}`);
        });
        return watched;
      }

      watch(context);
      await use((...patterns) => allowed.push(...patterns));

      expect(seen.filter((line) => !allowed.some((pattern) => pattern.test(line)))).toEqual([]);
      for (const page of contexts.flatMap((each) => each.pages())) {
        if (page.url().startsWith(site.origin)) await expectAccessible(page);
      }
      for (const device of contexts.slice(1)) await device.close();
    },
    { auto: true },
  ],
});
