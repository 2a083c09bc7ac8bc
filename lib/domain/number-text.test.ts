import fc from 'fast-check';
import { formatNumber } from './number-text';

const byIntl = (value, decimals) =>
  value.toLocaleString('sv-SE', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });

test('counts and amounts read as Intl writes them in Swedish', () => {
  fc.assert(
    fc.property(fc.integer({ min: -1e13, max: 1e13 }), (whole) => {
      expect(formatNumber(whole)).toBe(byIntl(whole, 0));
      expect(formatNumber(whole / 100, 2)).toBe(byIntl(whole / 100, 2));
    }),
  );
});

test('so does every average of up to 200 ratings', () => {
  for (let count = 1; count <= 200; count++) {
    const averages = Array.from({ length: 4 * count + 1 }, (_, extra) => (count + extra) / count);
    const intl = new Intl.NumberFormat('sv-SE', {
      minimumFractionDigits: 1,
      maximumFractionDigits: 1,
    });
    expect(averages.map((average) => formatNumber(average, 1))).toEqual(averages.map(intl.format));
  }
});
