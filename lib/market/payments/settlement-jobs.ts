import type { Job } from '@/lib/domain/jobs/job';
import { ore, type Ore } from '@/lib/domain/money';
import {
  balanceOf,
  hasOpenChargeback,
  owedToBuyer,
  sumsOf,
  type Entry,
  type EntryKind,
} from '@/lib/domain/payments/ledger';
import { notYetBooked, paymentOf } from '@/lib/domain/payments/movement';
import type { Movement, PaymentProvider } from '@/lib/domain/payments/provider';
import { now } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import type { JobHandler } from '../jobs/queue';
import { notify } from '../notifications/notify';
import type { Setup } from '../operation';
import { bookMovements, readBooks, type OrderBooks } from './movements';
import { sumsOfParcel } from './parcel-books';
import { providerNamed } from './providers';

// These jobs carry no amount. Each moves what the ledger says is owed, and ends when nothing is.

/**
 * A provider forgets a key after a day, and a restore forgets what was done. So nothing is sent
 * while the provider knows of a movement that the ledger does not: that is booked first.
 */
async function lookThenSend(
  setup: Setup,
  { order, entries }: OrderBooks,
  send: (provider: PaymentProvider) => Promise<Movement[]>,
): Promise<Movement[]> {
  const provider = providerNamed(setup, order.provider);
  const unbooked = notYetBooked(await provider.listMovements(paymentOf(order)), entries);
  return unbooked.length > 0 ? unbooked : send(provider);
}

/** The same for every attempt at one movement, and another once that has been booked. */
function keyFor(job: Job, kind: EntryKind, entries: Entry[]): string {
  return `${job.key}:${kind}:${entries.filter((entry) => entry.kind === kind).length}`;
}

/** While a bank holds the money, it cannot be sent back as well. */
function refundable({ entries }: OrderBooks): Ore {
  const sums = sumsOf(entries);
  return hasOpenChargeback(sums) ? ore(0) : owedToBuyer(sums);
}

export const refundJob: JobHandler<Movement[]> = {
  async prepare(setup, job) {
    const books = await setup.store.read((tables) => readBooks(tables, job.subjectId));
    if (!books) return [];
    const [amount, key] = [refundable(books), keyFor(job, 'repayment', books.entries)];
    return lookThenSend(setup, books, async (provider) =>
      amount > 0 ? provider.refund({ ...paymentOf(books.order), amount, key }) : [],
    );
  },
  async run(tables, { subjectId: orderId }, movements) {
    await bookMovements(tables, orderId, movements);
    const books = await readBooks(tables, orderId);
    return books && refundable(books) > 0 ? now() : undefined;
  },
};

interface Payout extends OrderBooks {
  /** Negative when the seller has been paid for what has since been refunded. */
  due: Ore;
  payee?: string;
  isWaitingForSeller: boolean;
}

async function readPayout(tables: Reader, parcelId: string): Promise<Payout | null> {
  const parcel = await tables.get('parcels', parcelId);
  const books = parcel && (await readBooks(tables, parcel.orderId));
  if (!parcel || !books) return null;
  const due = balanceOf(sumsOfParcel(books.entries, parcelId), 'due');
  const payee = await tables.get('payees', [parcel.sellerId, parcel.provider]);
  const canBePaid = parcel.provider === 'test-cards' || payee?.isReady;
  return { ...books, due, payee: payee?.reference, isWaitingForSeller: due > 0 && !canBePaid };
}

export const payoutJob: JobHandler<Movement[]> = {
  async prepare(setup, job) {
    const parcelId = job.subjectId;
    const payout = await setup.store.read((tables) => readPayout(tables, parcelId));
    if (!payout) return [];
    const { due, payee } = payout;
    const entries = payout.entries.filter((entry) => entry.parcelId === parcelId);
    const about = { ...paymentOf(payout.order), parcelId, amount: ore(Math.abs(due)) };
    const payoutId = entries.find(({ kind }) => kind === 'payout')?.id;
    return lookThenSend(setup, payout, async (provider) => {
      if (due < 0 && payoutId)
        return provider.reverse({ ...about, payoutId, key: keyFor(job, 'reversal', entries) });
      if (due <= 0 || payout.isWaitingForSeller) return [];
      return provider.payOut({ ...about, payee, key: keyFor(job, 'payout', entries) });
    });
  },
  async run(tables, { subjectId: parcelId, accountId = '' }, movements) {
    const parcel = await tables.get('parcels', parcelId);
    if (parcel) await bookMovements(tables, parcel.orderId, movements);
    const payout = await readPayout(tables, parcelId);
    if (!payout?.due) return undefined;
    if (!payout.isWaitingForSeller) return now();
    const { due: amount, order } = payout;
    await notify(tables, accountId, { kind: 'payout-waiting', orderId: order.id, amount });
    return null;
  },
};

/** After a webhook, whose own content may be late or out of order: asks how things stand now. */
export const syncJob: JobHandler<Movement[]> = {
  async prepare(setup, job) {
    const books = await setup.store.read((tables) => readBooks(tables, job.subjectId));
    return books ? lookThenSend(setup, books, async () => []) : [];
  },
  run: async (tables, { subjectId }, movements) =>
    void (await bookMovements(tables, subjectId, movements)),
};
