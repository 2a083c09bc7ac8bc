import fc from 'fast-check';
import { NO_FILTER, parsePriceRange, readFilter, writeFilter } from './catalog-filter';

test('nonsense in the address is ignored', () => {
  const params = new URLSearchParams('category=constructor&minPrice=1e3&maxPrice=-1&sortBy=x');
  expect(readFilter(params)).toEqual(NO_FILTER);
});

test('a filter takes several values, each once, and a comma is part of a value', () => {
  const address = 'category=books-media&category=x&size=M&size=m&size=&size=38%2C5';
  const filter = readFilter(new URLSearchParams(address));
  expect(filter).toEqual({ ...NO_FILTER, category: ['books-media'], size: ['m', '38,5'] });
  expect(readFilter(writeFilter(filter))).toEqual(filter);
});

test('any search survives the address', () => {
  fc.assert(
    fc.property(
      fc.string({ unit: 'grapheme', maxLength: 10 }),
      fc.nat(999_999),
      (searchQuery, minPrice) => {
        const filter = { ...NO_FILTER, searchQuery, minPrice };
        expect(readFilter(new URLSearchParams(String(writeFilter(filter))))).toEqual(filter);
      },
    ),
  );
});

test.each([
  ['1 000 kr', '2000:-', { minPrice: 1000, maxPrice: 2000 }],
  ['', '0', { minPrice: null, maxPrice: 0 }],
  ['900', '100', 'reversed'],
  ['19,50', '', 'not-whole'],
])('prices from %s to %s', (min, max, expected) =>
  expect(parsePriceRange(min, max)).toEqual(expected),
);
