import type { Page } from '@playwright/test';
import { button, field } from './steps';
import { expect } from './test';

export const log = (page: Page) => page.getByRole('log', { name: 'Conversation' });
export const composer = (page: Page) => field(page, 'Message');
/** Product 6 is demo_seller's. Returns the thread's address. */
export async function contactSeller(page: Page, productId = 6) {
  await page.goto(`products/${productId}`);
  await button(page, 'Contact Seller').click();
  await expect(composer(page)).toBeVisible();
  return page.url();
}

export async function say(page: Page, text: string) {
  await composer(page).fill(text);
  await composer(page).press('Enter');
}
