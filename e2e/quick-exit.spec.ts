import { EXIT_URL } from '@/lib/settings';
import { holdScripts, startWith } from './support/device';
import { button, field, heading, link, main, signIn } from './support/steps';
import { readTable } from './support/storage';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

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
