import fc from 'fast-check';
import { newestEntryFirst, toCatalogEntry } from '@/lib/domain/catalog/catalog-entry';
import { NO_FILTER, SORTS } from '@/lib/domain/catalog/catalog-filter';
import { BRIEF_FIELDS } from '@/lib/domain/catalog/listing';
import { bestOf } from '@/lib/domain/catalog/variants';
import { pick } from '@/lib/domain/pick';
import { countFacets } from '@/lib/domain/search/facets';
import { entryMatcher } from '@/lib/domain/search/matching';
import { toSearch } from '@/lib/domain/search/query';
import { byBestMatch } from '@/lib/domain/search/ranking';
import { someWords } from '@/lib/domain/search/testing/words';
import { alignGroups } from '@/lib/domain/selling/groups';
import { addTime } from '@/lib/domain/time';
import { store } from '@/lib/market/testing/market';
import { sampleListings } from '@/lib/samples/listings';

const AT = '2030-01-01T00:00:00.000Z';
const [sample, another] = sampleListings(AT, []);

const searchFor = (filter: object, page = 1) =>
  store.read((tables) => tables.searchListings(toSearch({ ...NO_FILTER, ...filter }), page));

function replaceListings(listings) {
  return store.write(async (tables) => {
    await tables.clear('listings');
    await tables.put('listings', listings);
  });
}

test('any query is matched, ranked and counted as lib/domain says', async () => {
  const rows = fc.array(
    fc.record({
      title: someWords(3),
      description: someWords(4),
      material: someWords(1),
      sellerName: someWords(1),
      size: fc.constantFrom('', 'M', 'm', 'S/M', '38'),
      colour: fc.constantFrom('', 'Röd', 'Blå'),
      category: fc.constantFrom('books-media', 'toys-accessories'),
      stock: fc.constantFrom(0, 1),
    }),
    { minLength: 12, maxLength: 12 },
  );
  const filters = fc.record({
    searchQuery: someWords(2),
    colour: fc.subarray(['röd', 'Blå']),
    category: fc.subarray(['books-media']),
  });
  const searches = fc
    .tuple(filters, fc.constantFrom(null, sample.sellerId))
    .map(([filter, shop]) => toSearch({ ...NO_FILTER, ...filter, sortBy: 'best-match' }, shop));
  let found = 0;

  await fc.assert(
    fc.asyncProperty(rows, fc.array(searches, { minLength: 10 }), async (given, wanted) => {
      const listings = given.map((row, n) => ({ ...sample, ...row, id: `v${n}`, leadId: `v${n}` }));
      await replaceListings(listings);
      const entries = listings.map(toCatalogEntry).sort(newestEntryFirst);
      for (const search of wanted) {
        const { items } = await store.read((tables) => tables.searchListings(search, 1));
        const expected = byBestMatch(entries.filter(entryMatcher(search)), search);
        expect(items.map(({ id }) => id)).toEqual(expected.map(({ id }) => id));
        expect(await store.read((tables) => tables.countFacets(search))).toEqual(
          countFacets(entries, search),
        );
        found += items.length;
      }
    }),
    { numRuns: 12 },
  );
  expect(found).toBeGreaterThan(100);
});

test('many matches come in the pages of their shelf, however they are looked up', async () => {
  const copies = Array.from({ length: 1150 }, (_, index) => ({
    ...{ ...sample, id: `c${index}`, leadId: `c${index}`, createdAt: addTime(AT, index % 7) },
    ...(index % 23
      ? { title: 'Bh i grön spets', price: 900 }
      : { sellerId: another.sellerId, price: 100 }),
  }));
  await replaceListings(copies);

  for (const page of [1, 14, 99]) {
    const shelf = await store.read((tables) => tables.pageShelf(sample.sellerId, page));
    const briefs = shelf.items.map((listing) => pick(listing, ...BRIEF_FIELDS));
    expect(shelf.total).toBe(1100);
    expect((await searchFor({}, page)).total).toBe(1150);
    for (const filter of [
      { minPrice: 2 },
      { searchQuery: 'bh' },
      { searchQuery: 'spetsbh grönt' },
      { searchQuery: 'spetsbh' },
    ]) {
      const { items, total, isCapped } = await searchFor(filter, page);
      expect([items, total]).toEqual([briefs, isCapped ? 1000 : 1100]);
    }
  }
});

test('any filter and sort gives one listing for each group that has a match, in its best match’s place', async () => {
  const variants = fc.array(
    fc.record({
      group: fc.constantFrom('', 'a', 'b', 'c'),
      price: fc.constantFrom(100, 200, 300),
      stock: fc.constantFrom(0, 1),
      size: fc.constantFrom('S', 'M'),
    }),
    { maxLength: 9 },
  );
  const filters = fc.record({
    size: fc.subarray(['M']),
    minPrice: fc.constantFrom(null, 2),
    hideSold: fc.boolean(),
    sortBy: fc.constantFrom(...SORTS.filter((sort) => sort !== 'best-match')),
  });

  await fc.assert(
    fc.asyncProperty(variants, filters, async (rows, filter) => {
      const changes = rows.map((row, index) => ({
        listing: { ...sample, ...row, id: `v${index}`, createdAt: addTime(AT, index) },
      }));
      const listings = alignGroups(changes, []).map(({ listing }) => listing);
      await replaceListings(listings);
      const matches = listings.filter(
        ({ size, price, stock }) =>
          size === (filter.size[0] ?? size) &&
          price >= (filter.minPrice ?? 0) * 100 &&
          (stock > 0 || !filter.hideSold),
      );
      const best = [...new Set(matches.map(({ leadId }) => leadId))].map((lead) =>
        bestOf(matches.filter(({ leadId }) => leadId === lead))!,
      );
      const sign = { 'price-asc': 1, 'price-desc': -1 }[filter.sortBy] ?? 0;
      best.sort((a, b) => sign * (a.price - b.price) || b.createdAt.localeCompare(a.createdAt));

      const { total, items } = await searchFor(filter);
      expect([total, items.map(({ leadId }) => leadId)]).toEqual([
        best.length,
        best.map(({ leadId }) => leadId),
      ]);
    }),
    { numRuns: 60 },
  );
});
