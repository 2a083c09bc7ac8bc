import type { Locator, Page } from '@playwright/test';
import { hashPassword } from '@/lib/crypto/passwords';
import { EXIT_URL, NEUTRAL_TITLE } from '@/lib/settings';
import { DURATIONS } from '@/lib/timing';
import { holdScripts, readStorage, startWith } from './support/device';
import {
  button,
  cardTitles,
  confirm,
  field,
  heading,
  link,
  main,
  openTab,
  region,
  signIn,
} from './support/steps';
import { readTable } from './support/storage';
import { expect, expectAccessible, PHONE, test } from './support/test';

const icon = (page: Page) => page.locator('link[rel=icon]');
const picture = (page: Page) => main(page).locator('img').first();
const cover = (page: Page) => page.getByRole('dialog', { name: 'Privacy screen' });

test.use(PHONE);

test('discreet mode is one tap, holds from the first paint, and a reveal lasts one page', async ({
  page,
}) => {
  await page.goto('products?searchQuery=plum');
  await expect(field(page, 'Search products')).toHaveValue('plum');
  await button(page, 'Discreet mode').tap();
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await expect(page).toHaveURL(/\/products$/);
  await field(page, 'Search products').fill('pebble');
  await expect(cardTitles(page)).toHaveText([/pebble/]);
  await expect(page).toHaveURL(/\/products$/);

  await button(page, 'Reveal pictures on this page').tap();
  await expect(picture(page)).toHaveCSS('filter', 'none');
  await field(page, 'Search products').fill('silk');
  await expect(cardTitles(page).first()).toHaveText(/silk/i);
  await expect(picture(page)).toHaveCSS('filter', /blur/);
  await field(page, 'Search products').fill('pebble');
  await expect(cardTitles(page)).toHaveText([/pebble/]);
  await button(page, 'Reveal pictures on this page').tap();
  await cardTitles(page).getByRole('link').tap();
  await expect(heading(page)).toHaveText(/pebble/);
  await expect(page).toHaveURL(/\/products\/1$/);
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await expect(picture(page)).toHaveCSS('filter', /blur/);
  await page.goBack();
  await expect(field(page, 'Search products')).toHaveValue('pebble');

  await link(page.getByRole('contentinfo'), 'Marketplace').tap();
  await expect(field(page, 'Search products')).toHaveValue('');

  const release = await holdScripts(page);
  await page.goto('products/1', { waitUntil: 'commit' });
  await expect(picture(page)).toHaveCSS('filter', /blur/);
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await expect(icon(page)).toHaveAttribute('href', '/page.svg');
  await expect(page.locator('meta[name=referrer]')).toHaveAttribute('content', 'no-referrer');
  await expect(page.locator('meta[name=rating][content^=RTA-5042]')).toHaveCount(1);
  release();
  await page.waitForLoadState();
});

test('Back and Forward follow a hidden search, though the address stays the same', async ({
  page,
}) => {
  await startWith(page, { isDiscreet: true });
  await page.goto('products');
  await expect(link(page, 'Login')).toBeVisible();
  await field(page, 'Search products').fill('pebble');
  await expect(cardTitles(page)).toHaveText([/pebble/]);
  await page.goBack();
  await expect(field(page, 'Search products')).toHaveValue('');
  await expect(cardTitles(page)).toHaveCount(15);
  await page.goForward();
  await expect(cardTitles(page)).toHaveText([/pebble/]);
});

test.describe('quick exit', () => {
  test.beforeEach(async ({ context, allow }) => {
    await context.route(`${EXIT_URL}**`, (route) =>
      route.fulfill({ contentType: 'text/html', body: '<link rel=icon href=data:,><h1>Weather' }),
    );
    allow(new RegExp(`^request: ${EXIT_URL}$`));
  });

  test('blanks the page, signs out and takes its place in the history', async ({ page }) => {
    await signIn(page);
    await page.goto('products/1');
    await expect(link(page.getByRole('banner'), /^Messages/)).toBeVisible();
    await button(page, 'Menu').click();
    const leaving = page.waitForRequest(EXIT_URL);
    const isShownAfterPress = await button(page.getByRole('dialog'), 'Quick exit').evaluate(
      (exit: HTMLElement) => {
        exit.click();
        return document.body.checkVisibility();
      },
    );
    expect(isShownAfterPress).toBe(false);
    expect((await leaving).headers().referer ?? '').toBe('');
    await expect(heading(page)).toHaveText('Weather');

    await page.goBack();
    await expect(page).toHaveURL(/\/auth\/login/);
    expect(await readTable(page, 'sessions')).toEqual([]);
  });

  test('works before any script has come, also in Swedish @hosted', async ({ page, shop }) => {
    await signIn(page);
    await startWith(page, { language: 'sv' });
    const release = await holdScripts(page);
    await page.goto('products/1', { waitUntil: 'domcontentloaded' });
    await button(page, 'Quick exit').click();
    await expect(heading(page)).toHaveText('Weather');
    if (shop) {
      const session = await page.request.post('api/session.getSession');
      expect((await session.json()).answer.account).toBeNull();
    }

    release();
    await page.goto('products');
    await expect(link(page, 'Logga in')).toBeVisible();
  });

  test('answers Shift three times, but not three capitals', async ({ page }) => {
    await page.goto('help');
    const search = field(page, 'Search the answers');
    await search.fill('cannot hide history');
    await expect(main(page).getByRole('group')).toHaveText([/^What can quick exit hide/]);
    await search.clear();
    for (const letter of 'PIN') await search.press(`Shift+${letter}`);
    await expect(search).toHaveValue('PIN');
    await expect(heading(page)).toBeVisible();
    for (let presses = 0; presses < 3; presses += 1) await page.keyboard.press('Shift');
    await expect(heading(page)).toHaveText('Weather');
  });
});

async function fillPin(dialog: Locator, again = '2468') {
  await field(dialog, 'PIN').fill('2468');
  await field(dialog, 'Repeat the digits').fill(again);
}

test('a PIN covers the screen when idle, when left and after a reload', async ({ page }) => {
  async function enterPin(pin: string) {
    await expect(field(cover(page), 'PIN')).toBeFocused();
    await page.keyboard.type(`${pin}\n`);
  }
  await page.clock.install();
  await page.goto('discretion');
  await expect(page.getByText('It is a privacy screen, not encryption.')).toBeVisible();
  let releaseCover = () => {};
  await confirm(main(page), 'Set a PIN', async (dialog) => {
    await fillPin(dialog, '2486');
    await button(dialog, 'Set a PIN').click();
    await expect(dialog.getByRole('alert')).toHaveText('The two PINs do not match');
    await fillPin(dialog);
    releaseCover = await holdScripts(page);
  });

  // The time counts from the PIN, not from when the cover's script comes.
  await page.clock.fastForward(DURATIONS.idleBeforeLock);
  await expect(main(page)).toBeHidden();
  releaseCover();
  await expect(cover(page)).toBeVisible();
  await expect(page).toHaveTitle(NEUTRAL_TITLE);
  await page.keyboard.press('Escape');
  await expect(main(page)).toBeHidden();
  await enterPin('1111');
  await expect(cover(page).getByRole('alert')).toHaveText('Wrong PIN.');
  await expectAccessible(page);
  await enterPin('2468');
  await expect(main(page)).toBeVisible();

  // Under automation every tab counts as visible.
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await expect(cover(page)).toBeVisible();

  const release = await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('main')).toBeAttached();
  await expect(page.locator('main')).toBeHidden();
  release();
  await enterPin('2468');
  await expect(heading(page)).toHaveText('Discretion');
});

test('the PIN screen comes though its script fails once', async ({ page, allow }) => {
  allow(/ERR_FAILED|ChunkLoadError/);
  await startWith(page, { pinHash: await hashPassword('2468', 1) });
  let hasFailed = false;
  await page.route('**/_next/**/*.js', async (route) => {
    const response = await route.fetch();
    const fails = !hasFailed && (await response.text()).includes('privacy-screen_');
    hasFailed ||= fails;
    await (fails ? route.abort() : route.fulfill({ response }));
  });
  await page.goto('/about', { waitUntil: 'commit' });
  await expect(field(cover(page), 'PIN')).toBeFocused();
  expect(hasFailed).toBe(true);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a screen that locks offline asks for the PIN once the network is back', async ({
  page,
  context,
  allow,
}) => {
  allow(/ERR_INTERNET_DISCONNECTED/);
  await page.clock.install();
  await page.goto('discretion');
  await confirm(main(page), 'Set a PIN', async (dialog) => {
    await fillPin(dialog);
    await context.setOffline(true);
  });
  await page.clock.fastForward(DURATIONS.idleBeforeLock);
  await expect(main(page)).toBeHidden();
  await context.setOffline(false);
  await expect(field(cover(page), 'PIN')).toBeFocused();
});

test('the way past a forgotten PIN signs everyone out', async ({ page }) => {
  await signIn(page);
  await page.goto('settings');
  await confirm(main(page), 'Set a PIN', fillPin);
  // A dialog that opens by itself must wait under the cover.
  await page.goto('messages?listing=6&offer=true');
  await expect(page).toHaveURL(/messages\/.*offer=6/);
  await field(cover(page), 'PIN').fill('2468');
  await button(cover(page), 'Unlock').click();
  const offer = page.getByRole('dialog', { name: 'Make an offer' });
  await expect(button(offer, 'Quick exit')).toBeVisible();
  await page.reload();
  await button(cover(page), 'Forgot the PIN').click();
  await button(page.getByRole('dialog', { name: 'Forgot the PIN' }), 'Forgot the PIN').click();
  await expect(page).toHaveURL('/');
  await expect(main(page)).toBeVisible();
  expect(await readTable(page, 'sessions')).toEqual([]);
});

test('cookie choices keep what they say, and withdrawing them deletes it', async ({ page }) => {
  async function choose(isAllowed: boolean) {
    await button(page.getByRole('contentinfo'), 'Cookie settings').click();
    await field(page, 'Preferences').setChecked(isAllowed);
    await field(page, 'Analytics').setChecked(isAllowed);
    await button(page, 'Save Preferences').click();
  }
  await page.goto('products/2');
  await choose(true);
  await page.goto('products?searchQuery=pebble');
  await expect.poll(() => readTable(page, 'searchTerms')).toMatchObject([{ term: 'pebble' }]);
  await cardTitles(page).getByRole('link', { name: 'pebble' }).click();
  await expect(button(page, 'Add to Cart')).toBeEnabled();
  await page.goto('products/3');
  await expect(region(page, 'Recently viewed')).toContainText('pebble');

  await choose(false);
  await expect(region(page, 'Recently viewed')).toBeHidden();
  await expect.poll(() => readTable(page, 'searchTerms')).toEqual([]);
  expect(Object.keys((await readStorage(page)).local)).not.toContain('sammet.recent');
});

test('after "erase everything" nothing is left, in other tabs either', async ({ page }) => {
  await page.goto('discretion');
  const other = await openTab(page, 'demo_buyer');
  await other.goto('products/1');
  await button(other, 'Discreet mode').click();
  await expect(page).toHaveTitle(NEUTRAL_TITLE);

  const reloads = [page, other].map((tab) => tab.waitForEvent('load'));
  await button(page, 'Erase everything').click();
  await button(page.getByRole('dialog'), 'Erase everything').click();
  await Promise.all(reloads);
  for (const tab of [page, other]) {
    await expect(button(tab, 'I am 18 or older')).toBeVisible();
    await expect(tab.locator('[data-running]')).toBeAttached();
    expect(await readStorage(tab)).toEqual({
      databases: {},
      local: {},
      tab: {},
      cookies: '',
      caches: [],
    });
  }
});
