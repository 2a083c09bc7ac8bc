import { ore, type Ore } from '@/lib/domain/money';
import type { SellerYearRow } from '@/lib/domain/payments/seller-year';
import type { Statement } from '@/lib/domain/payments/statement';
import { referenceOf } from '@/lib/domain/reference';
import { amountText } from '@/lib/domain/selling/price-text';
import { stockholmDay } from '@/lib/domain/time';
import { toCsv } from './csv';

/** Two columns without signs, since a cell that starts with a minus is stored as text. */
function inAndOut(amount: Ore): string[] {
  const size = amountText(ore(Math.abs(amount)));
  return amount > 0 ? [size, ''] : ['', size];
}

export function statementCsv({ lines }: Statement): Blob {
  return toCsv([
    ['date', 'entry', 'order', 'in', 'out'],
    ...lines.map(({ createdAt, kind, orderId, amount }) => [
      ...[stockholmDay(createdAt), kind, `#${referenceOf(orderId)}`],
      ...inAndOut(amount),
    ]),
  ]);
}

const FIGURES = ['sales', 'proceeds', 'fees'];

export function sellerYearCsv(rows: SellerYearRow[]): Blob {
  return toCsv([
    [
      ...['seller', 'sellerId', 'email', 'business', 'organisationNumber', 'payoutAccount', 'dac7'],
      ...FIGURES,
      ...[1, 2, 3, 4].flatMap((quarter) => FIGURES.map((figure) => `${figure}Q${quarter}`)),
    ],
    ...rows.map((row) => [
      ...[row.username, row.sellerId, row.email, row.businessName, row.organisationNumber],
      ...[row.payees.join(' '), row.isOverThreshold ? 'yes' : 'no'],
      ...[row, ...row.quarters].flatMap(({ sales, proceeds, fees }) => [
        String(sales),
        amountText(proceeds),
        amountText(fees),
      ]),
    ]),
  ]);
}
