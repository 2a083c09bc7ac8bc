import type { Job } from '@/lib/domain/jobs/job';
import { ore, type Ore } from '@/lib/domain/money';
import {
  dueOf,
  hasOpenChargeback,
  refundableOf,
  sumsOf,
  type Entry,
  type EntryKind,
} from '@/lib/domain/payments/ledger';
import { notYetBooked, paymentOf, type OrderBooks } from '@/lib/domain/payments/movement';
import type { Movement, PaymentProvider } from '@/lib/domain/payments/provider';
import { now } from '@/lib/domain/time';
import type { Reader } from '@/lib/storage/store';
import type { JobHandler } from '../jobs/queue';
import { notify } from '../notifications/notify';
import type { Setup } from '../operation';
import { bookMovements, nextSync, readBooks } from './movements';
import { providerNamed } from './providers';
import { sumsOfParcel } from './settle';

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

const refundable = ({ entries }: OrderBooks): Ore => refundableOf(sumsOf(entries));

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
  due: Ore;
  payee?: string;
  waitsFor: 'onboarding' | 'activation' | null;
}

async function readPayout(tables: Reader, parcelId: string): Promise<Payout | null> {
  const parcel = await tables.get('parcels', parcelId);
  const books = parcel && (await readBooks(tables, parcel.orderId));
  if (!parcel || !books) return null;
  const due = dueOf(sumsOfParcel(books.entries, parcelId));
  const payee = await tables.get('payees', [parcel.sellerId, parcel.provider]);
  const isSuspended = (await tables.get('accounts', parcel.sellerId))?.status === 'suspended';
  const hasAccount = parcel.provider === 'test-cards' || payee?.isReady;
  const obstacle = isSuspended ? 'activation' : hasAccount ? null : 'onboarding';
  return { ...books, due, payee: payee?.reference, waitsFor: due > 0 ? obstacle : null };
}

export const payoutJob: JobHandler<Movement[]> = {
  async prepare(setup, job) {
    const parcelId = job.subjectId;
    const payout = await setup.store.read((tables) => readPayout(tables, parcelId));
    if (!payout) return [];
    const { due, payee } = payout;
    const entries = payout.entries.filter((entry) => entry.parcelId === parcelId);
    const about = { ...paymentOf(payout.order), parcelId, amount: ore(Math.abs(due)) };
    return lookThenSend(setup, payout, async (provider) => {
      if (due < 0) return provider.reverse({ ...about, key: keyFor(job, 'reversal', entries) });
      if (due === 0 || payout.waitsFor) return [];
      return provider.payOut({ ...about, payee, key: keyFor(job, 'payout', entries) });
    });
  },
  async run(tables, { subjectId: parcelId, accountId = '' }, movements) {
    const parcel = await tables.get('parcels', parcelId);
    if (parcel) await bookMovements(tables, parcel.orderId, movements);
    const payout = await readPayout(tables, parcelId);
    if (!payout?.due) return undefined;
    const { due: amount, order, waitsFor } = payout;
    if (!waitsFor) return now();
    if (waitsFor === 'onboarding')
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
  async run(tables, { subjectId: orderId }, movements) {
    await bookMovements(tables, orderId, movements);
    const entries = await tables.find('ledger', 'orderId', [orderId]);
    return hasOpenChargeback(sumsOf(entries)) ? nextSync() : undefined;
  },
};
