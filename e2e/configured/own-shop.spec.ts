import { button, field, heading, link, main, PASSWORD, signIn } from '../support/steps';
import { expect, expectAccessible, test } from '../support/test';
import { BOX, moveIn } from './steps';

test('an empty shop is the operator’s own, in their language, down to 320 px', async ({ page }) => {
  await page.goto('./');
  await expect(page).toHaveTitle(/· Rosé & Mörk Atelier$/);
  await expect(main(page)).toContainText('Hyllorna håller på att fyllas');
  await expect(link(page.getByRole('banner'), 'Rosé & Mörk Atelier')).toHaveCSS(
    'color',
    'rgb(20, 89, 74)',
  );
  await expect(page.getByRole('contentinfo')).toContainText('© 2027 Rosé & Mörk Atelier');
  await expect(page.locator('body')).not.toContainText('Sammet');
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);

  await page.goto('auth/login');
  await expect(heading(page)).toBeVisible();
  await expect(main(page)).not.toContainText('demo');

  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto('products');
  await expectAccessible(page);
  await page.goto('terms');
  await expect(main(page)).toContainText('drivs av Exempel AB, organisationsnummer 556677-8899');
  await expect(main(page)).toContainText('serviceavgift på 7,5 procent');
  await expect(main(page)).not.toContainText('en mall');

  const sitemap = await (await page.request.get('sitemap.xml')).text();
  expect(sitemap).toContain('<loc>https://rose.example/shop/terms</loc>');
  expect(sitemap).not.toContain('/products/');
});

test('a removed category and a new fee harm no listing and no order', async ({ page }) => {
  await moveIn(page);
  await page.goto('products');
  await link(page, BOX.title).click();
  await expect(main(page)).toContainText(/Category\s*Other/);

  await signIn(page, 'selma', PASSWORD);
  await page.goto('payouts');
  await expect(main(page)).toContainText('474,05');

  await page.goto(`sell?listing=${BOX.id}`);
  await field(page, 'Price (SEK)').fill('200');
  await expect(main(page)).toContainText('You receive 185 SEK after the 7,5 % fee');
  await button(page, 'Save Changes').click();
  await expect(main(page)).toContainText('Unknown category. Use one of: Scent, Silk & Lace');
  await field(page, 'Category').selectOption('Silk & Lace');
  await button(page, 'Save Changes').click();
  await expect(page).toHaveURL(/my-listings/);
});
