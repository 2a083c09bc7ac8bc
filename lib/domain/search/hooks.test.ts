import fc from 'fast-check';
import { sampleListings } from '@/lib/samples/listings';
import { toCatalogEntry } from '../catalog/catalog-entry';
import { NO_FILTER, writeFilter } from '../catalog/catalog-filter';
import { hooksOfListings, hooksOfSearch } from './hooks';
import { entryMatcher } from './matching';
import { toSearch } from './query';
import { someWords } from './testing/words';

const [listing] = sampleListings('2026-12-01T10:00:00.000Z', []);

function isHooked(entry, filter) {
  const hooks = hooksOfListings([entry]);
  return hooksOfSearch({ query: String(writeFilter(filter)) }).some((hook) => hooks.has(hook));
}

test('a listing has a hook of every search that it matches', () => {
  const filters = fc.record({
    searchQuery: someWords(2),
    brand: fc.constantFrom([], ['Ask', 'EK']),
    category: fc.constantFrom([], [listing.category]),
  });
  let matches = 0;
  fc.assert(
    fc.property(someWords(8), filters, (title, typed) => {
      const entry = toCatalogEntry({ ...listing, title, description: '', brand: 'ek', size: '38' });
      const filter = { ...NO_FILTER, ...typed };
      if (!entryMatcher(toSearch(filter))(entry)) return;
      matches += 1;
      expect(isHooked(entry, filter)).toBe(true);
    }),
    { numRuns: 1500 },
  );
  expect(matches).toBeGreaterThan(200);
});

test.each([{ searchQuery: 'walnut' }, { brand: ['Nobody'] }, { category: ['books-media'] }])(
  'and lacks the hooks of %j',
  (filter) => {
    const entry = toCatalogEntry({ ...listing, title: 'Silk robe', description: '' });
    expect(isHooked(entry, { ...NO_FILTER, ...filter })).toBe(false);
  },
);
