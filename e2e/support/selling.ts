import type { Page } from '@playwright/test';
import { button, field, heading, link, region } from './steps';
import { expect } from './test';

export const TITLE = 'Walnut keepsake box';

export const listingRow = (page: Page, title = TITLE) =>
  page.getByRole('row').filter({ hasText: title });
export const photoTiles = (page: Page) => region(page, 'Photos').getByRole('img');

export const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'image/jpeg' });

/** A JPEG whose left half is red and whose right half is blue. */
export async function drawJpeg(page: Page, width = 80, height = 60) {
  const url = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement('canvas'), size);
      const context = canvas.getContext('2d')!;
      context.fillStyle = 'blue';
      context.fillRect(0, 0, size.width, size.height);
      context.fillStyle = 'red';
      context.fillRect(0, 0, size.width / 2, size.height);
      return canvas.toDataURL('image/jpeg');
    },
    { width, height },
  );
  return Buffer.from(url.split(',')[1]!, 'base64');
}

export async function addPhoto(page: Page) {
  await field(page, 'Choose photos').setInputFiles(file('box.jpg', await drawJpeg(page)));
  await expect(photoTiles(page)).toHaveCount(1);
}

export async function fillListing(page: Page, title = TITLE, price = '200') {
  await field(page, 'Title').fill(title);
  await field(page, 'Description').fill('Lined with velvet, with a working lock.');
  await field(page, 'Price (SEK)').fill(price);
  await field(page, 'Location').fill('Kiruna');
}

export async function publish(page: Page) {
  await button(page, 'Create Listing').click();
  await expect(heading(page)).toHaveText('Listing Created!');
  await expect(heading(page)).toHaveText('My Listings');
}

/** Lists one item with a photo, ends on My Listings, and returns the listing's id. */
export async function createListing(page: Page, title = TITLE) {
  await page.goto('sell');
  await addPhoto(page);
  await fillListing(page, title);
  await publish(page);
  return (await link(listingRow(page, title), 'View').getAttribute('href'))!.split('/').at(-1)!;
}
