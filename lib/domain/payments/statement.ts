import * as v from 'valibot';
import { ore, sum, type Ore } from '../money';
import { pick } from '../pick';
import { stockholmDay } from '../time';
import { textField } from '../validation';
import { balanceOf, ENTRY_KINDS, sumsOf, type Entry, type Sums } from './ledger';

export const monthField = v.pipe(textField(), v.regex(/^20\d\d-(0[1-9]|1[0-2])$/));

/** `amount` is positive when it adds to what the shop owes the seller. */
export type StatementLine = Pick<Entry, 'id' | 'kind' | 'amount' | 'orderId' | 'createdAt'>;

export interface Statement {
  opening: Ore;
  /** Oldest first. */
  lines: StatementLine[];
  closing: Ore;
}

const owedToSeller = (sums: Sums): Ore => ore(balanceOf(sums, 'held') + balanceOf(sums, 'due'));

/** The balances are counted back from today's, past the entries that are `later` than the month. */
export function statementOf(today: Sums, inMonth: Entry[], later: Entry[]): Statement {
  // One line for each order, kind and day, so that money moved between an order's parcels is not seen.
  const netted = new Map<string, StatementLine>();
  for (const entry of inMonth) {
    const key = [entry.orderId, entry.kind, stockholmDay(entry.createdAt)].join();
    const amount = ore((netted.get(key)?.amount ?? 0) + owedToSeller(sumsOf([entry])));
    netted.set(key, { ...pick(entry, 'id', 'kind', 'orderId', 'createdAt'), amount });
  }
  const lines = [...netted.values()]
    .filter(({ amount }) => amount !== 0)
    .sort(
      (a, b) =>
        a.createdAt.localeCompare(b.createdAt) ||
        a.orderId.localeCompare(b.orderId) ||
        ENTRY_KINDS.indexOf(a.kind) - ENTRY_KINDS.indexOf(b.kind),
    );
  const closing = ore(owedToSeller(today) - owedToSeller(sumsOf(later)));
  return { opening: ore(closing - sum(lines.map(({ amount }) => amount))), lines, closing };
}
