import type { Locator, Page } from '@playwright/test';
import { hashPassword } from '@/lib/crypto/passwords';
import { NEUTRAL_TITLE } from '@/lib/settings';
import { DURATIONS } from '@/lib/timing';
import { holdScripts, startWith } from './support/device';
import { button, confirm, field, heading, main, signIn } from './support/steps';
import { readTable } from './support/storage';
import { expect, expectAccessible, PHONE, test } from './support/test';

const cover = (page: Page) => page.getByRole('dialog', { name: 'Privacy screen' });

test.use(PHONE);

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
