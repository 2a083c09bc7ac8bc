import type { Page } from '@playwright/test';
import { button, field, heading, link } from './steps';
import { expect } from './test';

export async function fillAdminLogin(page: Page, username: string, password: string) {
  await field(page, 'Username').fill(username);
  await field(page, 'Password').fill(password);
  await button(page, 'Login to Admin Panel').click();
}

export async function signInAsAdmin(page: Page) {
  await page.goto('admin/login');
  await fillAdminLogin(page, 'admin', 'sammet-admin');
  await expect(heading(page)).toHaveText('Dashboard');
}

export async function openSection(page: Page, name: string) {
  await link(page.getByRole('navigation', { name: 'Admin' }), name).click();
  await expect(heading(page)).toHaveText(name);
}
