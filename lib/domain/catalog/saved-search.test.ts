import fc from 'fast-check';
import { sampleListings } from '@/lib/samples/listings';
import { entryMatcher, toCatalogEntry } from './catalog-entry';
import { NO_FILTER } from './catalog-filter';
import { hookOf, hooksOf } from './saved-search';

const text = fc.string({ maxLength: 12, unit: fc.constantFrom(...'abAÅå é😀') });
const [listing] = sampleListings('2026-12-01T10:00:00.000Z', []);

test('a listing has the hook of every search that it matches', () => {
  const filters = fc.record({
    searchQuery: text.map((typed) => typed.slice(0, 4).toWellFormed()),
    brand: fc.constantFrom('', 'Ek', 'EK', 'Ask'),
    category: fc.constantFrom(null, listing.category, 'books-media'),
  });
  let matches = 0;
  fc.assert(
    fc.property(text, text, filters, (title, description, typed) => {
      const entry = toCatalogEntry({ ...listing, title, description, brand: 'ek' });
      for (const searchQuery of [typed.searchQuery, title]) {
        const filter = { ...NO_FILTER, ...typed, searchQuery };
        if (!entryMatcher(filter)(entry)) continue;
        matches += 1;
        expect(hooksOf([entry])).toContain(hookOf(filter));
      }
    }),
    { numRuns: 500 },
  );
  expect(matches).toBeGreaterThan(200);
});

test('and lacks the hooks of searches for other things', () => {
  const hooks = hooksOf([toCatalogEntry({ ...listing, title: 'Silk robe', description: '' })]);
  for (const filter of [
    { searchQuery: 'walnut' },
    { brand: 'Nobody' },
    { category: 'books-media' },
  ]) {
    expect(hooks).not.toContain(hookOf({ ...NO_FILTER, ...filter }));
  }
});
