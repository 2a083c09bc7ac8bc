import fc from 'fast-check';
import { afterFee, formatMoney, ore, serviceFee, totalOf } from './money';

const prices = fc.integer({ min: 100, max: 99_999_900 }).map(ore);

test.each([
  [129900, '1 299 SEK'],
  [129950, '1 299,50 SEK'],
  [105, '1,05 SEK'],
])('%i öre is shown as %s, on one line', (amount, text) => {
  expect(formatMoney(ore(amount))).toBe(text.replaceAll(' ', '\u00a0'));
});

test('a fraction of an öre is refused', () => {
  expect(() => ore(19.5)).toThrow(RangeError);
});

test('the fee is 5 % to the nearest öre, and with the proceeds it makes the price', () => {
  expect(serviceFee(ore(1950))).toBe(98);
  fc.assert(
    fc.property(prices, (price) => {
      expect(Math.abs(serviceFee(price) * 20 - price)).toBeLessThanOrEqual(10);
      expect(afterFee(price) + serviceFee(price)).toBe(price);
    }),
  );
});

test('a total is exact, up to the highest prices and quantities', () => {
  const line = fc.record({ unitPrice: prices, quantity: fc.integer({ min: 1, max: 999 }) });
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      const exact = lines.reduce(
        (total, { unitPrice, quantity }) => total + BigInt(unitPrice) * BigInt(quantity),
        BigInt(0),
      );
      expect(String(totalOf(lines))).toBe(String(exact));
    }),
  );
});
