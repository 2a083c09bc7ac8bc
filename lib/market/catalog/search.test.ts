import { upload } from '../testing/importing';
import { call, store } from '../testing/market';
import { edit, list, listGroup, variant } from '../testing/selling';
import { expectFailure, newMember } from '../testing/steps';
import { notificationsOf } from '../testing/talk';

const CLOTHES = { category: 'clothing-lingerie' } as const;
const STOCK = {
  silk: {
    ...{ ...CLOTHES, title: 'Morgonrock i siden', size: 'M', colour: 'Röd', brand: 'Syateljén' },
    ...{ description: 'Hellång, med sjalkrage och knytband.', location: 'Malmö', price: '900' },
  },
  short: {
    ...{ ...CLOTHES, title: 'Kort morgonrock', size: '2XL', material: 'Siden', brand: 'Syateljén' },
    ...{ description: 'Slutar ovanför knät. Aldrig sett solen.', location: 'Malmö', price: '500' },
  },
  terry: {
    ...{ ...CLOTHES, title: 'Morgonrock av frotté', size: 'S/M', colour: 'Blå' },
    ...{ description: 'Varm som en sida ur en saga, inside and out.', location: 'Luleå' },
  },
  bra: {
    ...{ ...CLOTHES, title: 'Bh i svart spets', size: '75B', condition: 'like-new' },
    description: 'Passar under en morgonrock. Snabbt svar.',
  },
  pearls: {
    ...{ title: 'Pärlband, 16" kort', category: 'art-collectibles', size: '40 cm' },
    description: 'Sötvattenspärlor med lås av mässing.',
  },
  oil: {
    ...{ title: 'Badolja med lavendel', category: 'wellness-selfcare', size: '100 ml' },
    description: 'Räcker till 38 bad, 100 % vegansk.',
  },
  rope: { title: 'Rep av läder, 10 m', description: 'Mjukt och följsamt. Ingen storlek.' },
  slip: {
    ...{ ...CLOTHES, title: 'Nattlinne med t-shirtärm', condition: 'used-good' },
    description: 'Storlek 38. Med två speglar på köpet.',
  },
  diary: {
    title: 'Dagbok med kudde',
    category: 'books-media',
    description: 'Tom inuti, blå utanpå.',
  },
} as const;

let seller: string;
let ids: Record<string, string>;

async function stockTheShop() {
  await store.write((tables) => tables.clear('listings'));
  seller = await newMember('vinterboden');
  ids = {};
  for (const [name, fields] of Object.entries(STOCK)) ids[name] = await list(seller, fields);
}

const nameOf = ({ id }) => Object.keys(ids).find((name) => ids[name] === id);
const search = (filter, rest = {}) => call(null, 'catalog.searchProducts', { filter, ...rest });

/** The hits in alphabetical order, and after an arrow what was searched for instead. */
async function hits(searchQuery: string, filter = {}) {
  const { items, searchedFor } = await search({ searchQuery, ...filter });
  return [items.map(nameOf).sort().join(' '), searchedFor].filter(Boolean).join(' ← ');
}

async function expectHits(cases: Record<string, string>) {
  const found = {};
  for (const query of Object.keys(cases)) found[query] = await hits(query);
  expect(found).toEqual(cases);
}

const ROBES = 'bra short silk terry';

test.each([
  [{ brand: 'Victoria´s' }, ['Victoria´s', "victoria's", 'victoria’s'], []],
  [{ size: 'X-Large' }, ['XL', 'x-large', 'extra large'], ['L']],
  [{ size: '75 B' }, ['75B', 'B75', 'storlek 75 B'], ['80B']],
  [{ size: '38' }, ['stl.38', 'stl38', 'storlek:38'], ['stl.40']],
  [{ size: '10 m', title: 'Rep 2,5 m' }, ['rep 2,5 m', '10 m'], ['M']],
  [{ description: 'Storlek Medium, nästan ny.' }, ['M'], ['L']],
  [{ title: 'Bok av E. L. James', brand: 'H & M' }, ['E. L. James', 'h & m'], ['M', 'L']],
  [{ title: 'Rött linne, T-shirt' }, ['tshirt', 't-shirts', 't-shirten', 'röd'], []],
  [{ title: 'Trosa av spets' }, ['spets-trosor'], ['siden-trosor']],
  [{ title: 'Spets BH75B, Korsett38' }, ['spetsbh', 'korsetter'], []],
  [
    { title: '(Rock) med rep/band', description: 'Hel och ren, sydd av läder.\nVit!' },
    ['rockar', 'repet', 'lädret', 'vita', 'läderrep'],
    [],
  ],
  [
    { title: 'Vitrin för repris', description: 'Hel och ren. Av bambu, med glas.' },
    ['vit', 'rep'],
    ['vitt', 'repet', 'amber'],
  ],
])('%j is found as people write it', async (fields, finding, missing) => {
  await store.write((tables) => tables.clear('listings'));
  ids = { hit: await list(await newMember('vinterboden'), fields) };
  await expectHits({
    ...Object.fromEntries(finding.map((query) => [query, 'hit'])),
    ...Object.fromEntries(missing.map((query) => [query, ''])),
  });
});

describe('in a stocked shop', () => {
  beforeEach(stockTheShop);

  test('a search understands inflections, compounds and punctuation', () =>
    expectHits({
      olja: 'oil',
      oljor: 'oil',
      morgonrockar: ROBES,
      MORGONROCKEN: ROBES,
      rockarna: ROBES,
      kuddar: 'diary',
      spegel: 'slip',
      dagböcker: 'diary',
      lädret: 'rope',
      'röda morgonrockar': 'silk',
      blått: 'diary terry',
      sidenmorgonrock: 'short silk',
      sidenrock: 'short silk',
      sidenrockar: 'short silk',
      frottérock: 'terry',
      läderrep: 'rope',
      lavendelolja: 'oil',
      spetsbh: 'bra',
      'spets-bh': 'bra',
      'bh:n': 'bra',
      'rock av siden': 'short silk',
      'siden,morgonrock': 'short silk',
      'pärlband 16”': 'pearls',
      '"pärlband"': 'pearls',
      '(pärlband)!': 'pearls',
      't-shirt': 'slip',
    }));

  test('it looks in brand, colour, material, category, city and seller', () =>
    expectHits({
      syateljen: 'short silk',
      'röd morgonrock': 'silk',
      'morgonrock luleå': 'terry',
      underkläder: 'bra short silk slip terry',
      'lingerie siden': 'short silk',
      'Böcker & media': 'diary',
      leksak: 'rope',
      'vinterboden olja': 'oil',
    }));

  test('a word that is a size filters by size, and other numbers and letters do not', () =>
    expectHits({
      'morgonrock M': 'silk terry',
      'morgonrock storlek m': 'silk terry',
      'morgonrock stl. S': 'terry',
      'morgonrock medium': 'silk terry',
      'morgonrock xxl': 'short',
      'morgonrock storlek': ROBES,
      'morgonrock L': '',
      '75b': 'bra',
      'storlek 38': 'slip',
      38: 'oil slip',
      'rep 10 m': 'rope',
      '100 ml': 'oil',
    }));

  test('it invents no hits', () =>
    expectHits({
      siden: 'short silk',
      läder: 'rope',
      svart: 'bra',
      korsett: '',
      cykelpump: '',
      '100%': '',
      _: '',
      '.*': '',
      '\\': '',
      '16x': '',
    }));

  test('a slip is corrected only when nothing matches as typed, and that is said', async () => {
    await expectHits({
      morgonrok: `${ROBES} ← morgonrock`,
      mogronrock: `${ROBES} ← morgonrock`,
      norgonrock: `${ROBES} ← morgonrock`,
      morgonrokar: `${ROBES} ← morgonrock`,
      'sdien rock M': 'silk ← siden rock m',
      parlband: 'pearls ← pärlband',
      parlbandet: 'pearls ← pärlbandet',
      parl: 'pearls ← pärl',
      laderrep: 'rope ← läderrep',
      sotvattensparlor: 'pearls ← sötvattenspärlor',
      'bla morgonrock': 'terry ← blå morgonrock',
      'rock malmo': 'short silk ← rock malmö',
      underklader: 'bra short silk slip terry ← underkläder',
    });
    expect(await hits('morgonrok', { category: ['books-media'] })).toBe('');

    ids.misspelt = await list(seller, { title: 'Morgonrok' });
    expect(await hits('morgonrok')).toBe('misspelt');
  });

  test('nothing is corrected to, suggested from or counted in a listing that is not on show', async () => {
    await edit(seller, ids.pearls, { title: 'Halsband' });
    expect([await hits('parlband'), await hits('halsbnad')]).toEqual(['', 'pearls ← halsband']);

    await call(seller, 'selling.setAway', { isAway: true });
    expect(await store.read((tables) => tables.findWords({ first: 'ha', last: 'nd' }))).toEqual([]);
    expect(await call(null, 'catalog.suggest', { searchQuery: 'hals' })).toMatchObject({
      phrases: [],
      products: [],
    });
    expect((await call(null, 'catalog.listFacets', {})).choices.brand).toEqual([]);
  });

  test('Best match has titles before facts and descriptions, and what is sold last', async () => {
    const ranked = async (searchQuery) =>
      (await search({ searchQuery, sortBy: 'best-match' })).items.map(nameOf);
    expect(await ranked('siden')).toEqual(['silk', 'short']);
    expect((await ranked('morgonrockar')).at(-1)).toBe('bra');
    await call(seller, 'selling.markSold', { listingIds: [ids.silk] });
    expect(await ranked('siden')).toEqual(['short', 'silk']);
  });

  test('suggestions finish the last word with what the others leave', async () => {
    const suggest = (searchQuery) => call(null, 'catalog.suggest', { searchQuery });
    expect((await suggest('Morg')).phrases).toEqual(['morgonrock']);
    expect((await suggest('morgonrock sy')).phrases).toEqual(['morgonrock syateljén']);
    expect((await suggest('t shirt')).phrases).toEqual(['t-shirtärm']);
    expect((await suggest('badolja sy')).phrases).toEqual([]);
    expect((await suggest('underkl')).categories).toEqual(['clothing-lingerie']);
    expect(await suggest('parlb')).toMatchObject({
      phrases: ['pärlband'],
      products: [{ id: ids.pearls, image: 'https://pictures.example/box.jpg' }],
    });
  });

  test('filters take several values, and count what the others leave, a group once', async () => {
    await listGroup(seller, [variant('M', 'Röd'), variant('m', 'Blå'), variant('XS', 'Blå')], {
      title: 'Morgonrock med huva',
    });
    async function counts(filter) {
      const { choices } = await call(null, 'catalog.listFacets', { filter });
      const said = (facet) => choices[facet].map(({ value, count }) => `${value} ${count}`).join();
      return [said('size'), said('colour')];
    }
    const robes = { searchQuery: 'morgonrock' };
    expect(await counts(robes)).toEqual(['XS 1,S/M 1,M 2,2XL 1,75B 1', 'Blå 2,Röd 2']);
    expect(await counts({ ...robes, colour: ['blå'] })).toEqual(['XS 1,S/M 1,m 1', 'Blå 2,Röd 2']);
    expect(await hits('', { size: ['75b', '2XL'], city: ['Malmö', 'Kiruna'] })).toBe('bra short');
  });

  test('with no results, each filter or word that is in the way is named', async () => {
    const wider = async (filter) =>
      (await call(null, 'catalog.listWiderSearches', { filter })).map(({ without, total }) => [
        without,
        total,
      ]);
    expect(await wider({ searchQuery: 'sidenrock', maxPrice: 100, hideSold: true })).toEqual([
      ['price', 2],
      ['filters', 2],
    ]);
    expect(await wider({ searchQuery: 'sidenrock storlek L' })).toEqual([[{ word: 'L' }, 2]]);
    expect(await wider({ searchQuery: 'cykelpump' })).toEqual([]);
  });
});

test('the sample goods are found in both languages', async () => {
  const found = async (searchQuery) => (await search({ searchQuery })).items.map(({ id }) => id);
  expect(await found('sidenrock')).toEqual(['2']);
  expect(await found('silk robes')).toEqual(['2']);
  expect(await found('siden')).toEqual(['2', '8', '12', '15']);
  const phrases = async (language) =>
    (await call(null, 'catalog.suggest', { searchQuery: 'lit', language })).phrases;
  expect([await phrases('en'), await phrases('sv')]).toEqual([['lithograph'], ['litografi']]);
});

test('a saved search follows the same rules, without guesses', async () => {
  const [maker, fan] = [await newMember('maker'), await newMember('fan')];
  const wanted = ['sidenrockar M', 'underkläder', 'maker', 'morgonrok', 'morgonrock L'];
  for (const searchQuery of wanted)
    await call(fan, 'catalog.saveSearch', { filter: { searchQuery } });
  await list(maker, STOCK.silk);
  const told = await notificationsOf(fan, 'search-match');
  expect(
    told.map(({ searchQuery }) => new URLSearchParams(searchQuery).get('searchQuery')).sort(),
  ).toEqual(['maker', 'sidenrockar M', 'underkläder']);
});

test('a shop is found by its name, and searched without it', async () => {
  const owner = await newMember('owner');
  const listingId = await list(owner);
  const profile = {
    city: '',
    bio: '',
    sellerType: 'private',
    businessName: '',
    organisationNumber: '',
  } as const;
  const rename = (shopName) =>
    call(owner, 'account.saveProfile', { form: { ...profile, shopName } });
  await rename('  Fjäll & Fjäder ');
  const { id: sellerId, shopName } = (await call(null, 'catalog.getSellerProfile', {
    username: 'owner',
  }))!;
  expect(shopName).toBe('Fjäll & Fjäder');
  expect((await search({ searchQuery: 'fjäder' })).items).toMatchObject([{ id: listingId }]);
  expect((await search({ searchQuery: 'fjäder' }, { sellerId })).total).toBe(0);
  expect((await search({ sortBy: 'price-asc' }, { sellerId })).items).toMatchObject([
    { id: listingId },
  ]);

  await rename('Siden & Sammet');
  await rename('');
  expect((await search({ searchQuery: 'fjäder' })).total).toBe(0);
  for (const refused of [
    'Sammet Kundtjänst',
    'Sammet AB',
    'Sammets support i Lund',
    'x'.repeat(41),
  ])
    await expectFailure(rename(refused), 'invalid-input');
});

test('a shop’s header is public while it is in use, and gone afterwards', async () => {
  const owner = await newMember('owner');
  const shopHeader = await upload(owner);
  const seen = () =>
    call(null, 'photos.getPhoto', { photoId: shopHeader.replace('photo:', ''), size: 'full' });
  expect(await seen()).toBeNull();
  await call(owner, 'account.setShopHeader', { shopHeader });
  // Letting go of it as the avatar must not take it from the header.
  for (const avatar of [shopHeader, null]) await call(owner, 'account.setAvatar', { avatar });
  expect(await seen()).not.toBeNull();
  await call(owner, 'account.setShopHeader', { shopHeader: null });
  expect(await store.read((tables) => tables.countAll('photos'))).toBe(0);
});
