import { kronor, ore } from '../money';
import { newEntry, type EntryKind } from './ledger';
import { sellerYearOf } from './seller-year';

const EURO = 11.25;

function entry(kind: EntryKind, amount: number, orderId: string, soldOn = '2027-03-31') {
  return newEntry({
    id: '',
    kind,
    amount: ore(amount),
    orderId,
    soldOn,
    provider: 'stripe',
    createdAt: '',
  });
}

const sales = (count: number) =>
  Array.from({ length: count }, (_, index) => entry('sale', 100, `${index}`));

test('thirty sales pass the threshold, and one that was refunded is no sale', () => {
  expect(sellerYearOf(sales(30), EURO)).toMatchObject({ sales: 30, isOverThreshold: true });
  expect(sellerYearOf([...sales(30), entry('refund', 100, '0')], EURO)).toMatchObject({
    sales: 29,
    isOverThreshold: false,
  });
});

test('so does more than 2,000 euros after the fee, over the year’s quarters', () => {
  const year = (last: number) =>
    sellerYearOf(
      [
        entry('sale', kronor(23_000), 'a'),
        entry('fee', kronor(1000), 'a'),
        entry('sale', last, 'b', '2027-04-01'),
      ],
      EURO,
    );
  expect(year(kronor(500)).isOverThreshold).toBe(false);
  expect(year(kronor(500) + 1)).toMatchObject({
    isOverThreshold: true,
    quarters: [
      { proceeds: kronor(22_000), fees: kronor(1000) },
      { proceeds: kronor(500) + 1 },
      { sales: 0 },
      { sales: 0 },
    ],
  });
});
