import { ore, type Ore } from '../money';
import type { Instant } from '../time';
import type { ProviderName } from './provider';

/**
 * `provider` is the money at the payment provider, and `contested` what a bank has taken from it for
 * now. `buyers`, `held` and `due` are what the shop owes: to buyers, and to sellers before and after
 * their share is released. `fees` is its income, `costs` what the provider takes, and `losses`
 * what nobody can be made to pay. `bank` is the shop's own account, for what the provider refuses.
 */
export type LedgerAccount =
  'provider' | 'contested' | 'bank' | 'buyers' | 'held' | 'due' | 'fees' | 'costs' | 'losses';

/** What each kind of entry debits, and what it credits. */
const POSTINGS = {
  charge: ['provider', 'buyers'],
  'provider-fee': ['costs', 'provider'],
  sale: ['buyers', 'held'],
  fee: ['held', 'fees'],
  // Set aside while the goods are on their way back.
  withdrawal: ['held', 'buyers'],
  refund: ['held', 'buyers'],
  'fee-refund': ['fees', 'held'],
  // A refund is the decision, and a repayment the money going back to the card.
  repayment: ['buyers', 'provider'],
  'repayment-failed': ['provider', 'buyers'],
  release: ['held', 'due'],
  payout: ['due', 'provider'],
  reversal: ['provider', 'due'],
  chargeback: ['contested', 'provider'],
  'chargeback-won': ['provider', 'contested'],
  'chargeback-lost': ['buyers', 'contested'],
  // The buyer has had more back than their sellers answer for.
  loss: ['losses', 'buyers'],
  // A bank has changed its mind about a lost chargeback.
  recovery: ['provider', 'losses'],
  'repaid-elsewhere': ['buyers', 'bank'],
  'paid-elsewhere': ['due', 'bank'],
  'debt-forgiven': ['losses', 'due'],
} satisfies Record<string, [debit: LedgerAccount, credit: LedgerAccount]>;

export type EntryKind = keyof typeof POSTINGS;
export const ENTRY_KINDS = Object.keys(POSTINGS) as EntryKind[];

/** Never changed or deleted. A negative amount corrects earlier entries of its kind. */
export interface Entry {
  id: string;
  kind: EntryKind;
  debit: LedgerAccount;
  credit: LedgerAccount;
  amount: Ore;
  provider: ProviderName;
  orderId: string;
  /** The order's day in Stockholm, which its refunds also count against. */
  soldOn: string;
  createdAt: Instant;
  /** Left out where it is about the order's payment as a whole. */
  parcelId?: string;
  sellerId?: string;
  /** For a refund of goods rather than of an amount. */
  lineId?: string;
  quantity?: number;
  /** The provider's name for the seller who was paid. Only owners see it. */
  payee?: string;
}

export function newEntry(fields: Omit<Entry, 'debit' | 'credit'>): Entry {
  const [debit, credit] = POSTINGS[fields.kind];
  return { ...fields, debit, credit };
}

/** Entries added up by kind. Every figure follows from these. */
export type Sums = Record<EntryKind, Ore>;

export function sumsBy(amountOf: (kind: EntryKind) => number): Sums {
  return Object.fromEntries(ENTRY_KINDS.map((kind) => [kind, ore(amountOf(kind))])) as Sums;
}

export function sumsOf(entries: Pick<Entry, 'kind' | 'amount'>[]): Sums {
  const sums = sumsBy(() => 0);
  for (const { kind, amount } of entries) sums[kind] = ore(sums[kind] + amount);
  return sums;
}

/** Credits less debits, so that what the shop owes or has earned is positive. */
export function balanceOf(sums: Sums, account: LedgerAccount): Ore {
  return ore(
    ENTRY_KINDS.reduce((balance, kind) => {
      const [debit, credit] = POSTINGS[kind];
      return balance + sums[kind] * (Number(credit === account) - Number(debit === account));
    }, 0),
  );
}

/** What has been sold and not gone back. */
export const revenueOf = (sums: Sums): Ore => ore(sums.sale - sums.refund - sums.withdrawal);

export const feesOf = (sums: Sums): Ore => balanceOf(sums, 'fees');

/** The seller's part of the revenue, whether it is held, due or paid. */
export const shareOf = (sums: Sums): Ore => ore(revenueOf(sums) - feesOf(sums));

export const paidOutOf = (sums: Sums): Ore =>
  ore(sums.payout + sums['paid-elsewhere'] - sums.reversal);

/** Negative when the seller has been paid for what has since been refunded. */
export const dueOf = (sums: Sums): Ore => balanceOf(sums, 'due');

export const hasOpenChargeback = (sums: Sums): boolean => balanceOf(sums, 'contested') !== 0;

/** What should go back to the card. Negative when more has gone back than has been accounted for. */
export const owedToBuyer = (sums: Sums): Ore => ore(balanceOf(sums, 'buyers') - sums.withdrawal);

/** While a bank holds the money, it cannot be sent back as well. */
export const refundableOf = (sums: Sums): Ore =>
  hasOpenChargeback(sums) ? ore(0) : owedToBuyer(sums);

/** What the buyer of a charged order has had back beyond what its sellers have refunded. */
export const overpaidOf = (sums: Sums): Ore =>
  ore(sums.charge > 0 ? Math.max(0, sums.loss - owedToBuyer(sums)) : 0);
