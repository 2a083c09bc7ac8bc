import { fillAdminLogin } from '../support/admin';
import { alertIn, heading, main } from '../support/steps';
import { expect, test } from '../support/test';
import { chooseEnglish } from './steps';

test('the operator’s credentials replace the demo ones and their hint', async ({ page }) => {
  await chooseEnglish(page);
  await page.goto('admin/login');
  await fillAdminLogin(page, 'admin', 'sammet-admin');
  await expect(alertIn(page)).toHaveText('Invalid credentials');
  await expect(main(page)).not.toContainText(/Demo credentials|sammet-admin/);

  await fillAdminLogin(page, 'operator', 'a test password');
  await expect(heading(page)).toHaveText('Dashboard');
  await expect(page).toHaveURL(/\/shop\/admin\/dashboard$/);
});
