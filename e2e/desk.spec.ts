import type { Page } from '@playwright/test';
import { storedRow } from '@/lib/storage/tables/stored-row';
import { openSection, signInAsAdmin } from './support/admin';
import {
  alertIn,
  button,
  confirm,
  field,
  fillLogin,
  link,
  main,
  openTab,
  region,
  signIn,
} from './support/steps';
import { putRows, readTable } from './support/storage';
import { contactSeller, log, say } from './support/talk';
import { expect, expectAccessible, test } from './support/test';

/** With the four that the sample data has, they are 200. */
async function addCases(page: Page) {
  const [sample] = await readTable(page, 'listings');
  const [report] = await readTable(page, 'reports');
  const parcels = (await readTable(page, 'parcels')).filter(({ status }) => status === 'completed');
  const at = (index: number) => new Date(Date.UTC(2026, 0, 1, 0, index)).toISOString();
  const times = (count: number, make: (index: number) => object) =>
    Array.from({ length: count }, (_, index) => make(index));
  const rows = {
    listings: times(180, (index) => ({
      ...{
        ...sample,
        id: `l${index}`,
        leadId: `l${index}`,
        title: `Box ${index}`,
        updatedAt: at(index),
      },
      status: index < 60 ? 'approved' : 'held',
    })),
    reports: times(60, (index) => ({
      ...{
        ...report,
        id: `r${index}`,
        kind: 'listing',
        targetId: `l${index}`,
        subjectId: sample.sellerId,
      },
      ...{
        status: 'open',
        reason: 'fraud',
        band: 'serious',
        evidence: `Box ${index}`,
        createdAt: at(index),
      },
    })),
    problemCases: parcels.slice(0, 4).map(({ id: parcelId, orderId, buyerId, sellerId }) => ({
      ...{
        parcelId,
        orderId,
        buyerId,
        sellerId,
        status: 'with-staff',
        waitingSince: at(0),
        steps: [],
      },
    })),
    parcels: parcels.slice(0, 4).map((parcel) => ({
      ...{ ...parcel, status: 'disputed' },
      history: [...parcel.history, { status: 'disputed', at: at(0), by: 'buyer', note: 'Torn' }],
    })),
    decisions: times(12, (index) => ({
      ...{ id: `d${index}`, createdAt: at(index), staffId: 'built-in', accountId: sample.sellerId },
      ...{
        measure: 'warning',
        targetKind: 'seller',
        targetIds: [sample.sellerId],
        origin: 'staff',
      },
      ...{
        reportIds: [],
        ground: 'spam',
        reason: 'Spam',
        until: null,
        title: '',
        evidence: '',
        pictures: [],
      },
      ...{ tookTrust: false, status: 'standing', waitingSince: at(index), steps: [] },
    })),
  };
  for (const [table, list] of Object.entries(rows))
    await putRows(
      page,
      table,
      list.map((row) => storedRow(table, row)),
    );
}

test('two hundred mixed cases are worked by keyboard, and no row moves', async ({ page }) => {
  await signInAsAdmin(page);
  await addCases(page);
  const start = Date.now();
  await page.clock.setFixedTime(start);
  await page.goto('admin/desk');
  await expect(page.getByRole('tab', { name: 'All (200)' })).toBeVisible();
  await expectAccessible(page);
  const rows = page.getByRole('list', { name: 'Queue' }).getByRole('button');
  const places = () =>
    rows.evaluateAll((all) => all.map((row) => `${row.firstChild.textContent} ${row.offsetTop}`));
  await page.getByRole('tab', { name: 'All (200)' }).focus();
  for (const key of ['Tab', 'Tab', 'j', 'k']) await page.keyboard.press(key);
  const before = await places();

  const verdict = page.locator('[aria-keyshortcuts=a]');
  for (let index = 0; index < 200; index++) {
    await expect(rows.nth(index)).toBeFocused();
    const isPlain = /Approve|Dismiss/.test(await verdict.innerText());
    const isStrict = index % 20 === 5;
    // The second of a double press, which must leave this case alone.
    if (index === 145) await page.keyboard.press('a');
    await page.clock.setFixedTime(start + (index + 1) * 1000);
    await page.keyboard.press(isStrict ? 'r' : 'a');
    if (isPlain && !isStrict) continue;
    await expect(field(page, 'Reason')).toBeFocused();
    await page.keyboard.type('No');
    await page.keyboard.press('Control+Enter');
  }
  await expect(page.getByRole('tab', { name: 'All (0)' })).toBeVisible();
  await expect(rows.filter({ hasText: 'Settled' })).toHaveCount(200);
  expect((await places()).slice(0, before.length)).toEqual(before);
});

test('a seller is cautioned in a chat, answers a review, is suspended for a while, and appeals at the door', async ({
  page: admin,
}) => {
  const seller = await openTab(admin);
  await signIn(seller, 'demo_seller');
  await contactSeller(seller, 2);
  await say(seller, 'Kan jag swisha?');
  await expect(log(seller)).toContainText('Pay only at checkout');
  await seller.goto('sellers/demo_seller');
  await button(seller, 'Answer').first().click();
  await field(seller, 'Your answer').fill('Thank you kindly.');
  await button(seller.getByRole('dialog'), 'Answer').click();
  await expect(main(seller)).toContainText(/The seller’s answer\s*Thank you kindly/);

  await signInAsAdmin(admin);
  await openSection(admin, 'Users');
  await link(admin, 'demo_seller').click();
  await confirm(region(admin, 'demo_seller'), 'Suspend', async (dialog) => {
    await field(dialog, 'Reason').fill('Asked to be paid outside.');
    await field(dialog, 'Lasts').selectOption('3 days');
  });
  await expect(region(admin, 'demo_seller')).toContainText('Decisions against them (1)');

  await seller.goto('auth/login');
  await fillLogin(seller, 'demo_seller');
  await expect(alertIn(seller)).toContainText('Asked to be paid outside.');
  const statement = region(seller, 'Account suspended');
  await expect(statement).toContainText(/Until \d{4}/);
  await confirm(statement, 'Appeal', (dialog) => dialog.getByRole('textbox').fill('I only asked.'));
  await expect(statement).toContainText('Being looked at again');
  await button(admin, 'View').click();
  await expect(admin.getByRole('dialog')).toContainText('I only asked.');
});
