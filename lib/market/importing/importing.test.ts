import { Failure } from '@/lib/domain/failure';
import { importTexts } from '@/lib/i18n/en/import';
import { importing } from '@/lib/i18n/sv/import';
import { templateCsv } from '@/lib/spreadsheet/exports';
import {
  importsOf,
  boxes,
  bring,
  exportedListings,
  fate,
  HEADER,
  own,
  preview,
  row,
  upload,
} from '../testing/importing';
import { FORM } from '../testing/selling';
import { expectFailure, newMember } from '../testing/steps';
import { store } from '../testing/stores/current';

let seller: string;

beforeEach(async () => {
  seller = await newMember('selma');
});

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
  expect(await bring(seller, Buffer.from(swedish, 'latin1'))).toBe(3);
  expect(await own(seller)).toMatchObject([
    { title: 'Grön kimono', price: 24950, stock: 1, category: 'clothing-lingerie' },
    { title: 'Doftljus', price: 29900, stock: 12, location: 'Luleå' },
    { title: 'Träsnitt', price: 129950, stock: 1, condition: 'used-good' },
  ]);
  expect((await preview(seller, clean)).map(fate)).toEqual(['unchanged', 'unchanged', 'unchanged']);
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
  expect((await preview(seller, file)).map((planned) => [planned.line, fate(planned)])).toEqual([
    [2, 'new'],
    [3, 'description description-short'],
    [4, 'price price-ambiguous'],
    [5, 'category category-unknown'],
    [6, 'new'],
    [7, 'draft'],
  ]);
  expect(await own(seller)).toEqual([]);

  expect(await bring(seller, file)).toBe(3);
  expect((await own(seller)).map(({ title, status }) => `${title} ${status}`).sort()).toEqual([
    '=1+1 pending',
    'Fan pending',
    'Shawl draft',
  ]);
  expect(await (await exportedListings(seller)).text()).toContain(";'=1+1;");
});

test.each([
  ['a repeated SKU', boxes('A', 'a'), 'sku row-repeated'],
  ['a quantity of 0', boxes('A').replace(/3$/, '0'), 'stock stock-range'],
  ['a cell too many', `${boxes('A')};extra`, 'null row-overflow'],
  ['an address that is not http', boxes('A').replace('https', 'ftp'), 'images image-url-invalid'],
  ['a sign for an answer', `${HEADER};sealed\n${row('A')};✓`, 'sealed answer-unknown'],
])('%s is a problem', async (_, file, problem) => {
  expect((await preview(seller, file)).map(fate).at(-1)).toBe(problem);
});

test.each([
  ['Ja', true],
  ['nej', false],
  ['–', false],
  ['', false],
])('sealed is read from %j', async (answer, sealed) => {
  expect(await preview(seller, `${HEADER};sealed\n${row('A')};${answer}`)).toMatchObject([
    { listing: { sealed } },
  ]);
});

test('photos are matched by file name, or else by SKU', async () => {
  const [front, first, second] = [
    await upload(seller, 'a'),
    await upload(seller, 'b'),
    await upload(seller, 'c'),
  ];
  const named = (sku: string, name: string) => row(sku).replace(/https.*jpg/, name);
  const file = [
    HEADER,
    named('A', 'C:\\Foton\\FRAMSIDA Å.JPG'),
    named('B', ''),
    named('C', 'lost.jpg'),
  ].join('\n');
  const photos = { 'framsida a\u030a.jpg': front, 'b_2.jpg': second, 'B.jpg': first };
  expect(await preview(seller, file, photos)).toMatchObject([
    { listing: { images: [front] } },
    { listing: { images: [first, second] } },
    { outcome: 'draft', missingPhotos: ['lost.jpg'] },
  ]);
});

test.each([importTexts.en.example, importing.example])(
  'the template for $title imports',
  async (example) => {
    expect(
      (await preview(seller, templateCsv(example), { 'A-1.jpg': await upload(seller) })).map(fate),
    ).toEqual(['new']);
  },
);

test('a failure after the last row stores none of them', async () => {
  await bring(seller, boxes('A'));
  const [before, last] = [await own(seller), await importsOf(seller)];
  const fresh = Array.from({ length: 260 }, (_, index) => row(`N${index}`));
  const write = store.write.bind(store);
  jest
    .spyOn(store, 'write')
    .mockImplementationOnce((work) =>
      write((tables) =>
        work({ ...tables, add: () => Promise.reject(new Failure('storage-full')) }),
      ),
    );
  await expectFailure(bring(seller, [HEADER, row('A', '5'), ...fresh].join('\n')), 'storage-full');
  expect(await own(seller)).toEqual(before);
  expect(await importsOf(seller)).toEqual(last);
});
