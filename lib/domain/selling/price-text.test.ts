import fc from 'fast-check';
import { formatMoney, ore } from '../money';
import { bothReadings, parsePrice, priceText } from './price-text';

test.each([
  ['19,50', 1950],
  ['19.50', 1950],
  ['19,5', 1950],
  ['19:50', 1950],
  ['1 299,50 kr', 129950],
  ['1\u00a0299,50\u00a0SEK', 129950],
  ['1.299,50', 129950],
  ['1,299.50', 129950],
  ['299:-', 29900],
  [' kr 299 ', 29900],
  ['-5', -500],
])('%j is %i öre', (text, amount) => {
  expect(parsePrice(text)).toBe(amount);
});

test.each(['1,299', '1.299', '1,299 kr'])('%j is not guessed at', (text) => {
  expect(parsePrice(text)).toBe('ambiguous');
  expect(bothReadings(text)).toEqual(['1\u00a0299', '1,30']);
});

test.each(['', 'kr', 'free', '1e3', '0x10', '12 34', '1,2,3', '19,5055', '$20', '100-200'])(
  '%j is unreadable',
  (text) => {
    expect(parsePrice(text)).toBe('unreadable');
  },
);

test('every price reads back the same, as a field holds it and as a page shows it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 100, max: 99_999_900 }).map(ore), (price) => {
      expect(parsePrice(priceText(price))).toBe(price);
      expect(parsePrice(formatMoney(price))).toBe(price);
    }),
  );
});

test('any text gives whole öre or a reason', () => {
  const unit = fc.constantFrom(...'0123456789 ,.:-kr');
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 24 }), (text) => {
      expect(String(parsePrice(text))).toMatch(/^(-?\d+|ambiguous|unreadable)$/);
    }),
    { numRuns: 500 },
  );
});
