import type { Page } from '@playwright/test';
import {
  alertIn,
  button,
  confirm,
  field,
  fillLogin,
  headerLink,
  heading,
  link,
  main,
  openTab,
  signIn,
} from './support/steps';
import { putRows, readTable } from './support/storage';
import { composer, contactSeller, log, say } from './support/talk';
import { expect, expectNoSidewaysScroll, PHONE, test } from './support/test';

/** Headless tabs all count as visible, so the test says which one is in front. */
function setVisibility(page: Page, value: DocumentVisibilityState) {
  return page.evaluate((state) => {
    Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, value);
}

test('a guest signs in to the thread, and two tabs talk, at last both at once', async ({
  page: buyer,
}) => {
  await buyer.goto('/products/6');
  await button(buyer, 'Contact Seller').click();
  await fillLogin(buyer, 'demo_buyer');
  await expect(link(log(buyer), 'Cedar massage candle')).toBeVisible();
  await expect(button(buyer, 'Send')).toBeDisabled();
  const seller = await openTab(buyer, 'demo_seller');
  await headerLink(seller, 'Messages, 1 unread').click();

  await composer(buyer).fill('Hello');
  await composer(buyer).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await composer(buyer).press('Shift+Enter');
  await buyer.keyboard.type('there');
  await buyer.reload();
  await expect(composer(buyer)).toHaveValue('Hello\nthere');
  await composer(buyer).press('Enter');
  await expect(link(buyer, /demo_seller.*You: Hello there/)).toBeVisible();
  await expect(main(seller)).toContainText('You have 2 unread messages');

  await setVisibility(seller, 'hidden');
  await link(seller, /demo_buyer \d\d:\d\d Hello there/).click();
  await expect(log(seller)).toContainText(/Today.*Hello\sthere/);
  await say(buyer, 'Anyone?');
  await expect(log(seller)).toContainText('Anyone?');
  await expect(headerLink(seller, 'Messages, 3 unread')).toBeVisible();
  await setVisibility(seller, 'visible');
  await expect(headerLink(seller, 'Messages, 1 unread')).toBeVisible();

  const lines = (name: string) => Array.from({ length: 40 }, (_, index) => `${name} ${index}`);
  const tabs = Object.entries({ ping: buyer, pong: seller });
  await Promise.all(
    tabs.map(async ([name, tab]) => {
      await composer(tab).focus();
      for (const line of lines(name)) {
        await tab.keyboard.insertText(line);
        await tab.keyboard.press('Enter');
      }
    }),
  );
  const burst = (tab: Page) => log(tab).getByText(/^p[io]ng \d+$/);
  await expect(burst(buyer)).toHaveCount(80);
  const order = await burst(buyer).allTextContents();
  await expect(burst(seller)).toHaveText(order);
  for (const [name, tab] of tabs) {
    expect(order.filter((line) => line.startsWith(name))).toEqual(lines(name));
    await expect(burst(tab).last()).toBeInViewport();
  }

  await link(buyer, /nordlys/).click();
  await expect(heading(buyer)).toHaveText('nordlys');
  await seller.goto(buyer.url());
  await expect(heading(seller)).toHaveText('Thread not found');
  await expect(link(seller, 'Back to Conversations')).toBeVisible();
});

test('typing a message does not scroll the page', async ({ page }) => {
  await signIn(page);
  await contactSeller(page);
  await composer(page).pressSequentially('Hej');
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a thread of 5,000 opens at its newest page, and leaves a reader where they are', async ({
  page,
}) => {
  await signIn(page);
  const address = await contactSeller(page);
  const threadId = address.split('/').at(-1);
  const card = (await readTable(page, 'messages')).find((row) => row.threadId === threadId);
  const thread = (await readTable(page, 'threads')).find((row) => row.id === threadId);
  const rows = Array.from({ length: 4999 }, (_, index) => index + 2).map((number) => ({
    ...card,
    id: `line-${number}`,
    number,
    content: `Line ${number}`,
    listingId: null,
  }));
  await putRows(page, 'messages', rows);
  await putRows(page, 'threads', [{ ...thread, lastNumber: 5000 }]);
  await page.reload();

  const line = (text: string | RegExp) => log(page).getByText(text, { exact: true });
  await expect(line('Line 5000')).toBeInViewport();
  await expect(line(/^Line/)).toHaveCount(50);
  await button(page, 'Load older messages').focus();
  await expect(line('Line 4951')).toBeInViewport();
  await page.keyboard.press('Enter');
  await expect(line(/^Line/)).toHaveCount(100);
  await expect(line('Line 4951')).toBeInViewport();

  const seller = await openTab(page, 'demo_seller');
  await seller.goto(address);
  await say(seller, 'Still there?');
  await expect(line('Still there?')).toBeAttached();
  await expect(log(page)).toHaveAttribute('aria-live', 'polite');
  await expect(line('Line 4951')).toBeInViewport();
  await button(page, 'New messages').press('Enter');
  await expect(line('Still there?')).toBeInViewport();
  await seller.close();
});

test.describe('on a phone, in the dark', () => {
  test.use({ ...PHONE, colorScheme: 'dark' });

  test('odd text stays text and fits, and a sender can be reported and blocked', async ({
    page,
  }) => {
    await signIn(page);
    await headerLink(page, 'Messages, 1 unread').click();
    await link(page, /atelje_siden/).click();
    await button(page, 'Report message').click();
    await field(page, 'Reason').selectOption('Spam');
    await button(page.getByRole('dialog'), 'Report').click();
    await expect(page.getByRole('dialog', { name: 'Report received' })).toContainText(/#\w+/);
    await page.keyboard.press('Escape');

    const word = 'W'.repeat(2000);
    await say(page, `${word}W`);
    await expect(alertIn(page)).toContainText(/2\D?000/);
    await expect(composer(page)).toHaveValue(`${word}W`);
    for (const text of [word, '<img src=x> <b>bold</b> &amp;', '👩‍❤️‍👩'.repeat(30), 'مرحبا بالعالم!']) {
      await say(page, text);
      await expect(log(page).getByText(text, { exact: true })).toBeInViewport();
    }
    await expect(log(page).getByText('مرحبا')).toHaveCSS('direction', 'rtl');
    expect(await log(page).evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
    await expectNoSidewaysScroll(page);

    // What is left of the screen above the keyboard.
    await page.setViewportSize({ width: 360, height: 400 });
    await expect(composer(page)).toBeInViewport({ ratio: 1 });
    await expect(log(page).getByText('مرحبا')).toBeInViewport();
    await page.setViewportSize(PHONE.viewport);

    await confirm(main(page), 'Block');
    await expect(main(page)).toContainText('You have blocked this user.');
    await expect(composer(page)).toBeHidden();
    await button(page, 'Unblock').click();
    await say(page, word);
    await link(page, 'Back to Conversations').click();
    await expect(link(page, /atelje_siden.*You: WWW/)).toBeVisible();
  });
});
