import { newId } from '@/lib/crypto/web-crypto';
import { NO_CHOICES } from '@/lib/domain/importing/import-choices';
import { planImport } from '@/lib/domain/importing/import-plan';
import { now } from '@/lib/domain/time';
import { HEADER, bring, fate, preview, row } from '../testing/importing';
import { FORM } from '../testing/selling';
import { expectFailure, newMember } from '../testing/steps';

let seller: string;

const choices = {
  forAll: { ...NO_CHOICES.forAll, location: 'Lund', category: 'clothing-lingerie' },
};
const at = (name: string) => `https://pictures.example/${name}.jpg`;
const planned = (rows: string[], more = {}, photos = {}) =>
  preview(seller, rows.join('\n'), photos, { ...choices, ...more });

const SHOPIFY = [
  'Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Option2 Name,Option2 Value,Variant SKU,Variant Inventory Qty,Variant Price,Image Src',
  `kimono,Kimono Ylva,"<h2>Lin &amp; ull</h2><p>Vävd <a href=""https://x.example"">här</a>.</p><script>alert(1)</script><ul><li>Ett bälte</li></ul>",Väveriet,Robes,TRUE,Färg,Grå,Storlek,L,'007,2,890.00,${at('a')}`,
  'kimono,,,,,,,Grå,,XL,,-1,910.50,',
  `kimono,,,,,,,,,,,,,${at('b')}`,
  `tray,Bricka av björk,Svarvad av ett enda stycke björk.,,,false,Title,Default Title,,,,4,120.00,${at('c')}`,
];

beforeEach(async () => {
  seller = await newMember('selma');
});

test('a Shopify export gives products with their variants, pictures and plain text', async () => {
  const kimono = {
    ...{
      title: 'Kimono Ylva',
      brand: 'Väveriet',
      group: 'kimono',
      colour: 'Grå',
      images: [at('a'), at('b')],
    },
    description: 'Lin & ull\n\nVävd här.\n\n• Ett bälte',
  };
  expect(await planned(SHOPIFY)).toMatchObject([
    {
      line: 2,
      outcome: 'new',
      listing: { ...kimono, size: 'L', sku: '007', stock: 2, price: 89000 },
    },
    {
      line: 3,
      outcome: 'new',
      listing: { ...kimono, size: 'XL', sku: '', stock: 0, price: 91050 },
    },
    { line: 5, outcome: 'draft', listing: { group: '', size: '', stock: 4 } },
  ]);
  await bring(seller, SHOPIFY.join('\n'), {}, choices);
  expect((await planned(SHOPIFY, { lookalikes: 'update' })).map(fate)).toEqual(
    Array(3).fill('unchanged'),
  );
});

test('a WooCommerce export gives variations their parent’s text, and its ids are not ours', async () => {
  const rows = [
    'ID,Type,SKU,Name,Published,Description,Date sale price ends,In stock?,Stock,Sale price,Regular price,Images,Parent,Attribute 1 name,Attribute 1 value(s)',
    `1,simple,tval,Tvål,1,Kallrörd av olivolja.\\n\\nLagrad i sex veckor.,,1,7,59,79,"${at('a')}, ${at('b')}",,Doft,"Tall, Enbär"`,
    '3,variation,,Sjal - Blå,1,,2020-01-01 23:59:59,0,5,100,450,,id:2,Color,Blå',
    `2,variable,,Sjal,1,Stickad i tunn merinoull.,,1,,,,${at('c')},,Color,"Blå, Röd"`,
    '4,variation,,Sjal - Röd,1,,,1,3,,470,,id:2,Color,Röd',
  ];
  const plan = await planned(rows);
  expect(plan.map(fate)).toEqual(['new', 'new', 'new']);
  expect(plan).toMatchObject([
    {
      listing: {
        price: 5900,
        stock: 7,
        size: '',
        images: [at('a'), at('b')],
        description: 'Kallrörd av olivolja.\n\nLagrad i sex veckor.',
      },
    },
    { listing: { title: 'Sjal', colour: 'Blå', price: 45000, stock: 0, group: 'id-2' } },
    { listing: { title: 'Sjal', colour: 'Röd', price: 47000, stock: 3, images: [at('c')] } },
  ]);
});

test('an Etsy export is never read in the wrong currency, and its long titles can be shortened', async () => {
  const rows = [
    'TITLE,DESCRIPTION,PRICE,CURRENCY_CODE,QUANTITY,MATERIALS,IMAGE1,VARIATION 1 NAME,VARIATION 1 VALUES,SKU',
    `"${'Broderad kudde, '.repeat(8)}",${'Ord '.repeat(6)},300,SEK,5,"raw_silk,ull",${at('a')},Size,"S,M",`,
    `Band,${'Ord '.repeat(6)},30,EUR,1,,${at('b')},,,B`,
  ];
  expect((await planned(rows)).map(fate)).toEqual([
    'title title-long',
    'title title-long',
    'price currency-foreign',
  ]);
  const shared = { title: 'Broderad kudde, '.repeat(6).slice(0, -2), material: 'raw silk, ull' };
  expect(await planned(rows, { shortensTitles: true })).toMatchObject([
    { listing: { ...shared, size: 'S', stock: 3 } },
    { listing: { ...shared, size: 'M', stock: 2 } },
    { outcome: 'faulty' },
  ]);
});

test('a sold-out product without variants becomes a draft', async () => {
  const soldOut = `oil,Olja,${FORM.description.replace(',', '')},,,true,,,,,,0,90,${at('a')}`;
  expect(await planned([SHOPIFY[0]!, soldOut])).toMatchObject([
    { outcome: 'draft', listing: { stock: 0 } },
  ]);
});

test('a currency column counts in any sheet', async () => {
  const rows = [`${HEADER};Valuta`, `${row('A')};sek`, `${row('B')};NOK`];
  expect((await planned(rows)).map(fate)).toEqual(['new', 'price currency-foreign']);
});

test('an export that would grow past the limit is refused', async () => {
  const values = `"${Array.from({ length: 2000 }, (_, index) => index).join()}"`;
  const header = 'TITLE,CURRENCY_CODE,IMAGE1,VARIATION 1 VALUES,VARIATION 2 VALUES';
  await expectFailure(planned([header, `Band,SEK,,${values},${values}`]), 'sheet-long');
});

test('where addresses are not taken, the files that they end in are, and other rows become drafts', () => {
  const cells = { title: 'Box', description: FORM.description, price: '20', location: 'Lund' };
  const rows = ['a', 'b'].map((name, line) => ({
    line,
    overflow: '',
    cells: { ...cells, images: `${at(name)}?v=1` },
  }));
  const photos = [{ name: 'A.png', picture: 'photo:a' as const }];
  const context = { sellerId: 's', existing: [], lookalikes: 'add' as const, at: now(), newId };
  expect([...planImport(rows, { ...context, photos, takesPictureAddresses: false })]).toMatchObject(
    [
      { outcome: 'new', listing: { images: ['photo:a'] } },
      { outcome: 'draft', missingPhotos: [`${at('b')}?v=1`] },
    ],
  );
});
