import type { Page } from '@playwright/test';
import { holdScripts } from './support/device';
import { button, cardTitles, link, main } from './support/steps';
import { expect, expectOpaque, PHONE, test } from './support/test';

/** Opens a page without its scripts, lets them come, and gives what has moved once `last` shows. */
async function movedWhileLoading(page: Page, path: string, last: () => Promise<void>) {
  const release = await holdScripts(page);
  await page.goto(path, { waitUntil: 'domcontentloaded' });
  await expect(main(page)).toBeVisible();
  const takeMoved = await page.evaluateHandle(async () => {
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    // A late font moves text, and whether it is late is up to the machine.
    await Promise.all([...document.fonts].map((font) => font.load().catch(() => null)));
    await painted();
    const shifts = [];
    const observer = new PerformanceObserver((list) => shifts.push(...list.getEntries()));
    observer.observe({ type: 'layout-shift' });
    return async () => {
      await painted();
      const moved = [...shifts, ...observer.takeRecords()].flatMap(({ sources }) => sources);
      return moved.map(({ node }) => node?.outerHTML?.slice(0, 200));
    };
  });
  release();
  await expect(link(page, 'Login')).toBeVisible();
  await last();
  return takeMoved.evaluate((take) => take());
}

/** No frame comes until the page hears 'frame', as in a tab that is out of sight. */
async function holdFrames(page: Page) {
  await page.addInitScript(() => {
    const { requestAnimationFrame } = window;
    window.requestAnimationFrame = (work) => addEventListener('frame', work, { once: true });
    addEventListener('frame', () => (window.requestAnimationFrame = requestAnimationFrame));
  });
}

test('goods show before any script is fetched, and the scripts follow @hosted', async ({
  page,
}) => {
  const scripts: string[] = [];
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.push(request.url());
  });
  await holdFrames(page);
  await page.goto('/products');
  const frame = main(page).locator('[class*=picture_frame]').first();
  await expect(frame).toBeVisible();
  const picture = await frame.evaluate(
    (node) => node.querySelector('img')?.currentSrc ?? getComputedStyle(node).backgroundImage,
  );
  expect(picture).toContain('/samples/');
  expect(scripts).toEqual([]);

  await page.evaluate(() => dispatchEvent(new Event('frame')));
  await expect(link(page, 'Login')).toBeVisible();
});

test('a tab that is opened in the background does not wait for a paint', async ({ page }) => {
  await holdFrames(page);
  await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true }));
  await page.goto('/products');
  await expect(page.locator('[data-running]')).toBeAttached();
});

test('nothing moves as the session and the ways out of no results come', async ({ page }) => {
  const moved = await movedWhileLoading(
    page,
    '/products?category=books-media&searchQuery=corset',
    () => expect(button(page, /^Without “corset”/)).toBeVisible(),
  );
  expect(moved).toEqual([]);
});

test('nothing in a shop moves as its goods and reviews come', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 1400 });
  const moved = await movedWhileLoading(page, '/sellers/plommon', async () => {
    await expect(cardTitles(page).first()).toBeVisible();
    await expect(page.getByRole('checkbox', { name: 'Hide sold items' })).toBeVisible();
    await expect(page.getByRole('img', { name: 'Rated 4 out of 5' }).last()).toBeVisible();
    await expectOpaque(page.getByRole('heading', { name: 'About the seller' }));
  });
  expect(moved).toEqual([]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a card that is not yet drawn has the height that it will get', async ({ page }) => {
    await page.goto('/products');
    await expect(link(page, 'Login')).toBeVisible();
    const last = page.getByRole('article').last();
    const isDrawn = () =>
      last.evaluate((card) => card.checkVisibility({ contentVisibilityAuto: true }));
    const height = () => page.evaluate(() => document.documentElement.scrollHeight);
    const before = await height();
    expect(await isDrawn()).toBe(false);

    await last.scrollIntoViewIfNeeded();
    await expect.poll(isDrawn).toBe(true);
    expect(await height()).toBe(before);
  });
});
