import type { Locator } from '@playwright/test';
import { drawJpeg, file, fillListing, photoTiles, publish, TITLE } from './support/selling';
import { alertIn, button, field, signIn } from './support/steps';
import { fillDisk } from './support/storage';
import { expect, test } from './support/test';

/** Adds the EXIF block of a phone that was held upright, at 59° north. */
function withExif(jpeg: Buffer) {
  const block = [
    'ffe1 0064 457869660000', // APP1, its length, "Exif"
    '4d4d 002a 00000008 0002', // big-endian TIFF with two entries
    '0112 0003 00000001 00060000', // orientation 6
    '8825 0004 00000001 00000026 00000000', // where the GPS entries are
    '0002 0001 0002 00000002 4e000000', // north
    '0002 0005 00000003 00000044 00000000', // where the latitude is
    '0000003b00000001 0000001300000001 0000002e00000001',
  ];
  const exif = Buffer.from(block.join('').replaceAll(' ', ''), 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

/** Changes only the size that the frame header states. */
function claimingSize(jpeg: Buffer, side: number) {
  const copy = Buffer.from(jpeg);
  const frame = copy.indexOf('ffc00011', 0, 'hex');
  copy.writeUInt16BE(side, frame + 5);
  copy.writeUInt16BE(side, frame + 7);
  return copy;
}

function topRightColour(image: Locator) {
  return image.evaluate(async (element: HTMLImageElement) => {
    await element.decode();
    const context = new OffscreenCanvas(10, 10).getContext('2d')!;
    context.drawImage(element, 0, 0, 10, 10);
    return context.getImageData(8, 1, 1, 1).data[0]! > 128 ? 'red' : 'blue';
  });
}

/** The size and bytes of each picture stored for the only upload. */
function readStoredPhoto(): Promise<{ size: string; bytes: string }[]> {
  async function describe(stored: { bytes: Uint8Array }) {
    const blob = new Blob([stored.bytes]);
    const { width, height } = await createImageBitmap(blob);
    const bytes = new TextDecoder('latin1').decode(await blob.arrayBuffer());
    return { size: `${width}x${height}`, bytes };
  }
  return new Promise((resolve) => {
    const opening = indexedDB.open('sammet');
    opening.onsuccess = () => {
      const rows = opening.result.transaction('photos').objectStore('photos').getAll();
      rows.onsuccess = () =>
        resolve(Promise.all([rows.result[0].full, rows.result[0].thumbnail].map(describe)));
      opening.result.close();
    };
  });
}

test.beforeEach(async ({ page }) => {
  await signIn(page, 'demo_seller');
  await page.goto('/sell');
  await fillListing(page);
});

test('photos are picked, dropped, pasted and linked, then ordered by keyboard', async ({
  page,
  allow,
}) => {
  const sideways = withExif(await drawJpeg(page, 2000, 1000));
  await field(page, 'Choose photos').setInputFiles(file('phone.jpg', sideways));
  expect(await topRightColour(photoTiles(page))).toBe('red');
  const stored = await page.evaluate(readStoredPhoto);
  expect(stored.map(({ size }) => size)).toEqual(['800x1600', '320x640']);
  expect(stored.filter(({ bytes }) => bytes.includes('Exif'))).toHaveLength(0);

  const plain = await drawJpeg(page);
  await field(page, 'Choose photos').evaluate(
    (input, bytes) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], 'box.jpg'));
      input.dispatchEvent(new DragEvent('drop', { dataTransfer: data, bubbles: true }));
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData: data, bubbles: true }));
    },
    [...plain],
  );
  await expect(photoTiles(page)).toHaveCount(3);

  allow(/pictures\.example/);
  await page.route('https://pictures.example/*', (route) => route.fulfill({ status: 404 }));
  await field(page, 'Image URL').fill('javascript:alert(1)');
  await page.keyboard.press('Enter');
  await expect(alertIn(page)).toContainText('starts with https:// or http://');
  const request = page.waitForRequest('https://pictures.example/*');
  await field(page, 'Image URL').fill('https://pictures.example/gone.jpg');
  await page.keyboard.press('Enter');
  expect((await request).headers().referer ?? '').toBe('');
  await expect(photoTiles(page).last()).toHaveAccessibleName('No picture');

  await button(page, 'Move photo 1 later').press('Enter');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Move photo 3 later')).toBeFocused();
  expect(await topRightColour(photoTiles(page).first())).toBe('blue');
  expect(await topRightColour(photoTiles(page).nth(2))).toBe('red');

  await button(page, 'Remove photo 4').press('Enter');
  await expect(photoTiles(page)).toHaveCount(3);
  await expect(page.getByRole('region', { name: 'Photos' }).locator(':focus')).toHaveCount(1);
});

test('a refused photo or a full disk is named, and the form is kept', async ({ page }) => {
  const jpeg = await drawJpeg(page);
  const choose = field(page, 'Choose photos');
  await choose.setInputFiles([
    file('notes.jpg', Buffer.from('Only words in here')),
    file('phone.heic', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')),
    file('cut.jpg', jpeg.subarray(0, 30)),
    file('vast.jpg', claimingSize(jpeg, 14_500)),
    file('good.jpg', jpeg),
  ]);
  await expect(alertIn(page)).toContainText([
    'notes.jpg is not an image.',
    'phone.heic is in a format that this browser cannot read.',
    'cut.jpg is damaged',
    'vast.jpg has more than 210 megapixels.',
  ]);

  // Made in the page, since sending 60 MB to it takes seconds.
  await choose.evaluate((input: HTMLInputElement) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(60 * 2 ** 20 + 1)], 'heavy.jpg'));
    input.files = data.files;
    input.dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(alertIn(page)).toHaveText('heavy.jpg is larger than 60 MB.');

  const freePhotos = await fillDisk(page, 'photos');
  await choose.setInputFiles(file('more.jpg', jpeg));
  await expect(alertIn(page)).toContainText("This browser's storage is full");
  await freePhotos();
  await expect(photoTiles(page)).toHaveCount(1);

  await choose.setInputFiles(Array.from({ length: 10 }, () => file('more.jpg', jpeg)));
  await expect(alertIn(page)).toHaveText('A listing can have at most 10 photos.');
  await expect(photoTiles(page)).toHaveCount(10);

  const freeListings = await fillDisk(page, 'listings');
  await button(page, 'Create Listing').click();
  await expect(alertIn(page).last()).toContainText("This browser's storage is full");
  await expect(field(page, 'Title')).toHaveValue(TITLE);
  await freeListings();
  await publish(page);
});
