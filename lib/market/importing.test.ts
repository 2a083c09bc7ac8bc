import fc from 'fast-check';
import { recogniseCategory, recogniseCondition, recogniseHeader } from '@/lib/domain/import-labels';
import type { NamedPhotos, PlannedRow } from '@/lib/domain/import-row';
import { CATEGORIES, CONDITIONS } from '@/lib/domain/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { importTexts } from '@/lib/i18n/en/import';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { common } from '@/lib/i18n/sv/common';
import { importing } from '@/lib/i18n/sv/import';
import { selling } from '@/lib/i18n/sv/selling';
import { templateCsv } from '@/lib/spreadsheet/exports';
import { readSheet } from '@/lib/spreadsheet/read-sheet';
import { guessMapping, toImportRows } from '@/lib/spreadsheet/sheet';
import { exportListings, exportSales } from './exporting';
import { getLastImport, previewImport, runImport, undoImport } from './importing';
import { getOwnListing } from './own-listing';
import { listOwnListings } from './own-listings';
import { uploadPhoto } from './photo-upload';
import { getPhoto } from './photos';
import { changePrices, deleteListings, markSold, saveListing } from './selling';
import { edit, FORM, list } from './testing/selling';
import { buy, expectFailure, newMember, setClock, signInAs } from './testing/steps';

const HEADER = 'sku;title;description;price;location;images;quantity';
const row = (sku: string, price = '200') =>
  `${sku};Box ${sku};${FORM.description};${price};Kiruna;https://pictures.example/${sku}.jpg;3`;
const boxes = (...skus: string[]) => [HEADER, ...skus.map((sku) => row(sku))].join('\n');

let seller: string;

beforeEach(async () => {
  seller = await newMember('selma');
});

async function read(file: BlobPart, photos: NamedPhotos = {}) {
  const sheet = await readSheet(new Blob([file]));
  return { rows: toImportRows(sheet, guessMapping(sheet)), photos };
}

const preview = async (file: BlobPart, photos?: NamedPhotos) =>
  previewImport(seller, await read(file, photos));
const bring = async (file: BlobPart, photos?: NamedPhotos) =>
  runImport(seller, await read(file, photos), () => {});
const own = async () =>
  (await listOwnListings(seller, { tab: 'all', searchQuery: '' }, 1)).items.toSorted(
    (a, b) => a.sku.localeCompare(b.sku) || a.id.localeCompare(b.id),
  );
const fate = (planned: PlannedRow) =>
  planned.outcome === 'faulty'
    ? planned.problems.map(({ field, code }) => `${field} ${code}`).join()
    : planned.outcome;
const upload = () =>
  uploadPhoto(seller, { full: new Blob(['full']), thumbnail: new Blob(['small']) });

describe('new listings', () => {
  const clean = [
    'sku,title,description,price,category,condition,location,quantity,images',
    'K-1,Grön kimono,"Tunn bomull, knappt använd.",249.50,clothing-lingerie,new,Växjö,1,https://pictures.example/1.jpg',
    'K-2,Doftljus,"Sojavax, brinner i trettio timmar.",299,wellness-selfcare,new,Luleå,12,https://pictures.example/2.jpg',
    'K-3,Träsnitt,"Numrerat, i ram av björk.",1299.50,art-collectibles,used-good,Gävle,1,https://pictures.example/3.jpg',
  ].join('\n');
  const swedish = [
    'Lagerlista;;;;;;;;',
    ';;;;;;;;',
    'PRIS;Artikelnr;Titel;Beskrivning;Kategori;Skick;Ort;Antal;Bilder',
    '249,50;K-1;Grön kimono;Tunn bomull, knappt använd.;Kläder & underkläder;Ny;Växjö;;https://pictures.example/1.jpg',
    '299:-;K-2; Doftljus ;Sojavax, brinner i trettio timmar.;WELLNESS-SELFCARE;new;Luleå;12;https://pictures.example/2.jpg',
    ';;;;;;;;',
    '1 299,50 kr;K-3;Träsnitt;Numrerat, i ram av björk.;Art & Collectibles;Good;Gävle;1;https://pictures.example/3.jpg',
  ].join('\r\n');

  test('a clean file and one from Swedish Excel hold the same listings', async () => {
    expect(await bring(Buffer.from(swedish, 'latin1'))).toBe(3);
    expect(await own()).toMatchObject([
      { title: 'Grön kimono', price: 24950, stock: 1, category: 'clothing-lingerie' },
      { title: 'Doftljus', price: 29900, stock: 12, location: 'Luleå' },
      { title: 'Träsnitt', price: 129950, stock: 1, condition: 'used-good' },
    ]);
    expect((await preview(clean)).map(fate)).toEqual(['unchanged', 'unchanged', 'unchanged']);
  });

  test('the dry run names each problem and stores nothing; the import leaves faulty rows out', async () => {
    const picture = FORM.images[0];
    const file = [
      'title,description,price,category,location,images',
      `Fan,A folding fan of painted paper.,90,art,Lund,${picture}`,
      `Dice,Six sides,90,art,Lund,${picture}`,
      `Soap,Three bars of unscented soap.,"1,299",art,Lund,${picture}`,
      `Stool,A low stool of oiled birch.,90,furniture,Lund,${picture}`,
      `=1+1,A puzzle book with a sum for a name.,90,books,Lund,${picture}`,
      'Shawl,A long shawl of grey wool.,90,clothing,Lund,',
    ].join('\n');
    expect((await preview(file)).map((planned) => [planned.line, fate(planned)])).toEqual([
      [2, 'new'],
      [3, 'description description-short'],
      [4, 'price price-ambiguous'],
      [5, 'category category-unknown'],
      [6, 'new'],
      [7, 'draft'],
    ]);
    expect(await own()).toEqual([]);

    expect(await bring(file)).toBe(3);
    expect((await own()).map(({ title, status }) => `${title} ${status}`).sort()).toEqual([
      '=1+1 pending',
      'Fan pending',
      'Shawl draft',
    ]);
    expect(await (await exportListings(seller)).text()).toContain(";'=1+1;");
  });

  test.each([
    ['a repeated SKU', boxes('A', 'a'), 'sku row-repeated'],
    ['a quantity of 0', boxes('A').replace(/3$/, '0'), 'stock stock-range'],
    ['a cell too many', `${boxes('A')};extra`, 'null row-overflow'],
    ['an address that is not http', boxes('A').replace('https', 'ftp'), 'images image-url-invalid'],
    ['a sign for an answer', `${HEADER};sealed\n${row('A')};✓`, 'sealed answer-unknown'],
  ])('%s is a problem', async (_, file, problem) => {
    expect((await preview(file)).map(fate).at(-1)).toBe(problem);
  });

  test.each([
    ['Ja', true],
    ['nej', false],
    ['–', false],
    ['', false],
  ])('sealed is read from %j', async (answer, sealed) => {
    expect(await preview(`${HEADER};sealed\n${row('A')};${answer}`)).toMatchObject([
      { listing: { sealed } },
    ]);
  });

  test('photos are matched by file name, or else by SKU', async () => {
    const [front, first, second] = [await upload(), await upload(), await upload()];
    const named = (sku: string, name: string) => row(sku).replace(/https.*jpg/, name);
    const file = [
      HEADER,
      named('A', 'C:\\Foton\\FRAMSIDA Å.JPG'),
      named('B', ''),
      named('C', 'lost.jpg'),
    ].join('\n');
    const photos = { 'framsida a\u030a.jpg': front, 'b_2.jpg': second, 'B.jpg': first };
    expect(await preview(file, photos)).toMatchObject([
      { listing: { images: [front] } },
      { listing: { images: [first, second] } },
      { outcome: 'draft', missingPhotos: ['lost.jpg'] },
    ]);
  });

  test.each([importTexts.en.example, importing.example])(
    'the template for $title imports',
    async (example) => {
      expect(
        (await preview(templateCsv(example), { 'A-1.jpg': await upload() })).map(fate),
      ).toEqual(['new']);
    },
  );

  test('a failure at the last row stores none of the others', async () => {
    await bring(boxes('A'));
    const [before, last] = [await own(), await getLastImport(seller)];
    const fresh = Array.from({ length: 260 }, (_, index) => row(`N${index}`));
    const file = [HEADER, row('A', '5'), ...fresh, row('Z').replace(/https.*jpg/, 'z.jpg')].join(
      '\n',
    );
    await expectFailure(bring(file, { 'z.jpg': 'photo:gone' }), 'photo-missing');
    expect(await own()).toEqual(before);
    expect(await getLastImport(seller)).toEqual(last);
  });
});

describe('updates', () => {
  test('a SKU that Excel has turned into a number is no change', async () => {
    await bring(boxes('00123', '7350012345678'));
    const [zeros, barCode] = await own();
    const planned = await preview(`id;sku;price\n${zeros.id};123;200\n${barCode.id};7,35E+12;200`);
    expect(planned.map(fate)).toEqual(['unchanged', 'unchanged']);
  });

  test('by SKU in any case: quantity 0, pictures kept, and an unchanged row left alone', async () => {
    await bring(boxes('A', 'B'));
    const [a, b] = await own();
    setClock(1000);
    expect(await bring('sku;price;quantity;images\na;150;0;\nB;200;3;')).toBe(1);
    const [changed, same] = await own();
    expect(changed).toMatchObject({
      id: a!.id,
      title: 'Box A',
      price: 15000,
      stock: 0,
      images: a!.images,
    });
    expect(same).toEqual(b);
  });

  test("by id, which can give a SKU but not take another listing's", async () => {
    await bring(boxes('A'));
    const id = await list(seller);
    expect((await preview(`id;sku\n${id};A`)).map(fate)).toEqual(['sku sku-taken']);
    await bring(`id;sku;price\n${id};B;75`);
    expect(await getOwnListing(seller, id)).toMatchObject({
      sku: 'B',
      price: 7500,
      title: FORM.title,
    });
  });

  test("never reach someone else's listing", async () => {
    const other = await newMember('olof');
    const id = await list(other);
    const before = await getOwnListing(other, id);
    expect(await bring(`id;${HEADER}\n${id};${row('A', '5')}`)).toBe(1);
    expect(await getOwnListing(other, id)).toEqual(before);
  });
});

describe('undo', () => {
  test('takes back only the last import, with the photos that it replaced', async () => {
    const photo = await upload();
    await bring(boxes('A').replace(/https.*jpg/, 'a.jpg'), { 'a.jpg': photo });
    const before = await own();
    setClock(1000);
    await bring(boxes('A', 'B'));
    expect(await undoImport(seller)).toEqual({ undone: 2, kept: 0 });
    expect(await own()).toEqual(before);
    expect(await getPhoto(photo.replace('photo:', ''), 'full')).not.toBeNull();
    await expectFailure(undoImport(seller), 'gone');
  });

  test('keeps what has been sold or edited since', async () => {
    await bring(boxes('A', 'B', 'C'));
    const [a, b] = await own();
    setClock(1000);
    await buy(await signInAs('demo_buyer'), a!.id);
    await edit(seller, b!.id, { price: '10' });
    expect(await undoImport(seller)).toEqual({ undone: 1, kept: 2 });
    expect(await own()).toMatchObject([
      { sku: 'A', stock: 2 },
      { sku: 'B', price: 1000 },
    ]);
  });
});

describe('exports', () => {
  const text = (maxLength: number) =>
    fc.string({ maxLength, unit: fc.constantFrom(...'aZ0åÖ😀 \t\n\r"\';,|=+-@\\\u00a0') });
  const address = fc.constantFrom('a.jpg', 'w_1,h_2/b.png', 'c.jpg;v=2', 'd?e=f|g', 'h,https://i');
  const forms = fc.record({
    title: text(10).map((start) => `${start}x`),
    description: fc.tuple(text(12), text(12)).map((ends) => ends.join(FORM.description)),
    price: fc.integer({ min: 100, max: 99_999_900 }).map((price) => (price / 100).toFixed(2)),
    stock: fc.integer({ min: 1, max: 999 }).map(String),
    category: fc.constantFrom(...CATEGORIES),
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
        const ids = await Promise.all(all.map((save) => saveListing(seller, save)));
        try {
          const before = await own();
          const file = await exportListings(seller);
          expect((await preview(file)).map(fate)).toEqual(ids.map(() => 'unchanged'));
          expect(await bring(file)).toBe(0);
          expect(await own()).toEqual(before);
        } finally {
          await deleteListings(seller, ids);
        }
      }),
      { numRuns: 15 },
    ));

  test('nor does it for the sample listings', async () => {
    seller = await signInAs('demo_seller');
    expect(new Set((await preview(await exportListings(seller))).map(fate))).toEqual(
      new Set(['unchanged']),
    );
  });

  test('sales have decimal commas, the address, and no formula', async () => {
    await buy(
      await signInAs('demo_buyer'),
      await list(seller, { title: '@box', price: '1299,50' }),
    );
    const sales = await (await exportSales(seller)).text();
    expect(sales).toContain(`;demo_buyer;selma;"'@box x 1 (1299,50)";"1299,50";`);
    expect(sales).toContain(';Storgatan 1;114 55;Stockholm\r\n');
  });
});

describe('bulk actions', () => {
  const prices = async () => (await own()).map(({ price }) => price);
  let ids: string[];

  beforeEach(async () => {
    await bring([HEADER, row('A', '199,99'), row('B', '1'), row('C', '50')].join('\n'));
    ids = (await own()).slice(0, 2).map(({ id }) => id);
  });

  test.each([
    ['set', '1 299:-', [129900, 129900, 5000]],
    ['raise', '12,5 %', [22499, 113, 5000]],
  ] as const)('%s %s changes the chosen prices', async (kind, value, expected) => {
    await changePrices(seller, ids, { kind, value });
    expect(await prices()).toEqual(expected);
  });

  test('one price out of range stops them all', async () => {
    await expectFailure(changePrices(seller, ids, { kind: 'lower', value: '10' }), 'invalid-input');
    expect(await prices()).toEqual([19999, 100, 5000]);
  });

  test("someone else's listing stops them all", async () => {
    const before = await own();
    await expectFailure(
      changePrices(seller, [...ids, '6'], { kind: 'set', value: '5' }),
      'not-yours',
    );
    await expectFailure(markSold(seller, [...ids, '6']), 'not-yours');
    await expectFailure(deleteListings(seller, [...ids, '6']), 'not-yours');
    expect(await own()).toEqual(before);
  });
});

test('every label that the site shows, in either language and any case, is recognised', () => {
  const tables = [
    [recogniseCategory, commonTexts.en.categories, common.categories],
    [recogniseCondition, commonTexts.en.conditions, common.conditions],
    [
      recogniseHeader,
      importTexts.en.fields,
      importing.fields,
      sellingTexts.en.fields,
      selling.fields,
    ],
  ] as const;
  for (const [recognise, ...dictionaries] of tables) {
    for (const [key, label] of dictionaries.flatMap((labels) => Object.entries<string>(labels)))
      expect([label, recognise(label), recognise(label.toUpperCase())]).toEqual([label, key, key]);
  }
});
