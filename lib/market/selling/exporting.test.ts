import fc from 'fast-check';
import { CATEGORY_KEYS } from '@/lib/domain/catalog/categories';
import { CONDITIONS } from '@/lib/domain/catalog/listing';
import { listingsCsv } from '@/lib/spreadsheet/exports';
import { bring, exportedListings, exportedSales, fate, own, preview } from '../testing/importing';
import { call } from '../testing/market';
import { edit, FORM, list } from '../testing/selling';
import { buy, newMember, signInAs } from '../testing/steps';
import { buyParcel } from '../testing/traces';

let seller: string;

beforeEach(async () => {
  seller = await newMember('selma');
});

const text = (maxLength: number) =>
  fc.string({ maxLength, unit: fc.constantFrom(...'aZ0åÖ😀 \t\n\r"\';,|=+-@\\\u00a0') });
const address = fc.constantFrom('a.jpg', 'w_1,h_2/b.png', 'c.jpg;v=2', 'd?e=f|g', 'h,https://i');
const forms = fc.record({
  title: text(10).map((start) => `${start}x`),
  description: fc.tuple(text(12), text(12)).map((ends) => ends.join(FORM.description)),
  price: fc.integer({ min: 100, max: 99_999_900 }).map((price) => (price / 100).toFixed(2)),
  stock: fc.integer({ min: 1, max: 999 }).map(String),
  category: fc.constantFrom(...CATEGORY_KEYS),
  condition: fc.constantFrom(...CONDITIONS),
  location: text(6).map((start) => `${start}y`),
  images: fc.array(
    address.map((path) => `https://pictures.example/${path}` as const),
    { minLength: 1, maxLength: 3 },
  ),
  brand: text(6),
  size: text(3),
  material: text(6),
  sealed: fc.boolean(),
});
const drafts = forms.map((form) => ({ ...form, title: '', price: '', stock: '0', images: [] }));
const saves = fc.oneof(
  fc.record({ form: forms, asDraft: fc.boolean() }),
  fc.record({ form: drafts, asDraft: fc.constant(true) }),
);

test('export, then import, changes nothing', () =>
  fc.assert(
    fc.asyncProperty(fc.array(saves, { minLength: 1, maxLength: 3 }), async (all) => {
      const ids = await Promise.all(all.map((save) => call(seller, 'selling.saveListing', save)));
      try {
        const before = await own(seller);
        const file = await exportedListings(seller);
        expect((await preview(seller, file)).map(fate)).toEqual(ids.map(() => 'unchanged'));
        expect(await bring(seller, file)).toBe(0);
        expect(await own(seller)).toEqual(before);
      } finally {
        await call(seller, 'selling.deleteListings', { listingIds: ids });
      }
    }),
    { numRuns: 15 },
  ));

test('nor does it for the sample listings', async () => {
  seller = await signInAs('demo_seller');
  expect(new Set((await preview(seller, await exportedListings(seller))).map(fate))).toEqual(
    new Set(['unchanged']),
  );
});

test('sales have decimal commas, the address, and no formula', async () => {
  await buy(await signInAs('demo_buyer'), await list(seller, { title: '@box', price: '1299,50' }));
  const sales = await (await exportedSales(seller)).text();
  expect(sales).toContain(`;demo_buyer;selma;"'@box x 1 (1299,50)";"1299,50";`);
  expect(sales).toContain(';Storgatan 1;114 55;Stockholm;;0;;0;;;0;0;0;0;0;0\r\n');
});

test('a sale that was cancelled has earned nothing', async () => {
  const parcelId = await buyParcel(await signInAs('demo_buyer'), await list(seller));
  expect(await (await exportedSales(seller)).text()).toContain(';200;10;190;');
  await call(seller, 'orders.moveParcel', { parcelId, action: 'cancel' });
  expect(await (await exportedSales(seller)).text()).toContain(';200;0;0;');
});

test('an old export brings what was changed in it, and undoes nothing that has happened since', async () => {
  const listingId = await list(seller, { price: '249,50' });
  const exported = await (await exportedListings(seller)).text();
  await buy(await signInAs('demo_buyer'), listingId);
  await edit(seller, listingId, { title: 'Oak box' });

  const file = exported.replace('"249,50"', '199');
  expect(await preview(seller, file)).toMatchObject([
    { outcome: 'update', outdated: ['title', 'stock'] },
  ]);
  await bring(seller, file);
  expect(await own(seller)).toMatchObject([{ title: 'Oak box', stock: 0, price: 19900 }]);

  // Excel drops the last zero, which is no change.
  await bring(seller, exported.replace('"249,50";1;', '249,5;4;'));
  expect(await own(seller)).toMatchObject([{ title: 'Oak box', stock: 4, price: 19900 }]);
});

test('control characters go on saving, and those that version 1 stored go on exporting', async () => {
  await list(seller, { title: 'Wal\0nut\u0007 \u202ebox' });
  const [listing] = await own(seller);
  expect(listing!.title).toBe('Walnut box');
  const file = listingsCsv([{ ...listing!, title: 'Wal\0nut box' }], { withVat: false });
  expect((await preview(seller, file)).map(fate)).toEqual(['unchanged']);
});
