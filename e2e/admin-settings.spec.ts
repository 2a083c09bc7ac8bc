import type { Page } from '@playwright/test';
import { openSection, signInAsAdmin } from './support/admin';
import {
  button,
  downloadBy,
  field,
  headerLink,
  heading,
  main,
  openTab,
  signIn,
} from './support/steps';
import { contactSeller, composer, log, say } from './support/talk';
import { expect, test } from './support/test';

const RATE_LIMIT = 'Rate limit (writes a minute)';
const TIMEOUT = 'Session timeout (minutes)';

const toggle = (page: Page, name: string) => page.getByRole('checkbox', { name });

async function save(page: Page) {
  await button(page, 'Save Settings').click();
  await expect(page.getByText('Security settings saved successfully!')).toBeVisible();
}

test('settings are kept, and shape the privacy page and the host’s file', async ({ page }) => {
  await signInAsAdmin(page);
  await openSection(page, 'Security & Policies');
  const reader = await openTab(page);
  await reader.goto('privacy');
  const rights = reader.getByRole('heading', { name: /^Your rights in/ });
  await expect(rights).toHaveCount(4);

  await expect(main(page).getByText(/in force on this page/i)).toHaveText([
    'Not in force on this page',
    'In force on this page',
  ]);
  const strict = String((await downloadBy(page, 'Download configuration')).buffer);
  expect(strict).toContain('Strict-Transport-Security');
  expect(strict).toContain('Content-Security-Policy');
  for (const name of ['Enforce HTTPS', 'Content Security Policy', 'CCPA', 'LGPD'])
    await toggle(page, name).uncheck();
  await field(page, 'Configuration for').selectOption('Vercel');
  const lax = await downloadBy(page, 'Download configuration');
  expect(lax.name).toBe('vercel.json');
  expect(JSON.parse(String(lax.buffer))).toHaveProperty('headers');
  expect(String(lax.buffer)).not.toMatch(/Strict-Transport-Security|Content-Security-Policy/);

  await field(page, RATE_LIMIT).fill('0');
  await button(page, 'Save Settings').click();
  await expect(field(page, RATE_LIMIT)).toHaveAccessibleDescription(/whole number of 1 or more/);
  await field(page, RATE_LIMIT).fill('50');
  await save(page);
  await expect(rights).toHaveText([/GDPR/, /PDPA/]);
  await page.reload();
  await expect(field(page, RATE_LIMIT)).toHaveValue('50');
  await expect(toggle(page, 'CCPA')).not.toBeChecked();
});

test('the rate limit and the timeout reach a member’s open tab', async ({ page, context }) => {
  await context.clock.install();
  await signIn(page);
  await contactSeller(page);
  const admin = await openTab(page);
  await signInAsAdmin(admin);
  await openSection(admin, 'Security & Policies');
  await field(admin, RATE_LIMIT).fill('1');
  await field(admin, TIMEOUT).fill('5');
  await save(admin);

  await context.clock.fastForward('01:00');
  await say(page, 'First');
  await expect(log(page)).toContainText('First');
  await say(page, 'Second');
  await expect(page.getByText(/Try again in \d+ seconds/)).toBeVisible();
  await expect(composer(page)).toHaveValue('Second');

  await context.clock.fastForward('06:00');
  await expect(headerLink(page, 'Login')).toBeVisible();
  await expect(heading(admin)).toHaveText('Admin Login');
  for (const tab of [page, admin])
    await expect(tab.getByText('signed out after a while without activity')).toBeVisible();
  await page.close();
});
