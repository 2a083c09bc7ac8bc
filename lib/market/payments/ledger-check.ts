import type { Entry, EntryKind } from '@/lib/domain/payments/ledger';
import type { Difference, LedgerCheck } from '@/lib/domain/payments/movement';
import type { Gateway, Movement, PaymentRef } from '@/lib/domain/payments/provider';
import { addTime, DAY, now, type Instant } from '@/lib/domain/time';
import type { Reader, Store } from '@/lib/storage/store';
import { bookMovements } from './movements';

/** A bank takes a chargeback for about this long. */
const DAYS_CHECKED = 120;
const MOST_LISTED = 100;

/** These are dated by the gateway, so both sides agree on which are in the period. */
const LISTED_KINDS: EntryKind[] = ['charge', 'repayment', 'payout', 'chargeback'];

type Listed = Movement & Partial<PaymentRef>;

/** After a restore, the period starts before the backup was made, however long ago that was. */
async function startOfCheck(tables: Reader): Promise<Instant> {
  const isRestored = await tables.get('meta', 'restored');
  const [latest] = isRestored ? await tables.last('ledger', 'kind,createdAt', ['charge'], 1) : [];
  return addTime(latest?.createdAt ?? now(), -DAYS_CHECKED * DAY);
}

async function readListedEntries(
  tables: Reader,
  gateway: Gateway,
  from: Instant,
): Promise<Entry[]> {
  const found = await Promise.all(
    LISTED_KINDS.map((kind) => tables.find('ledger', 'kind,createdAt', [kind, { from }])),
  );
  return found.flat().filter(({ provider }) => provider === gateway.name);
}

/** Null if the movement is for nothing that this database knows of. */
async function findOrderOf(
  tables: Reader,
  { reference = '', parcelId }: Listed,
): Promise<string | null> {
  if (parcelId) return (await tables.get('parcels', parcelId))?.orderId ?? null;
  const [order] = await tables.find('orders', 'paymentReference', [reference]);
  return order?.id ?? null;
}

/** Ours by its order's id, and not since paid back. The rest is other business on the same account. */
function isUnexplained(movement: Listed, orphans: Listed[]): boolean {
  if (!movement.orderId || !LISTED_KINDS.includes(movement.kind)) return false;
  const isBack = ({ kind, reference }: Listed): boolean =>
    kind === 'repayment' && reference === movement.reference;
  const repaid = orphans.filter(isBack).reduce((total, { amount }) => total + amount, 0);
  return movement.kind !== 'charge' || repaid < movement.amount;
}

const toDifference =
  (problem: Difference['problem']) =>
  ({ id, kind, amount }: Movement): Difference => ({ problem, id, kind, amount });

/** Compares the ledger with the gateway's own lists, and books what it lacks for orders that it has. */
export async function checkAgainst(store: Store, gateway: Gateway): Promise<LedgerCheck> {
  const since = await store.read(startOfCheck);
  // Before the gateway's lists, so that nothing booked meanwhile seems to be missing there.
  const entries = await store.read((tables) => readListedEntries(tables, gateway, since));
  const listed: Listed[] = [];
  for await (const movement of gateway.listAllMovements(since)) listed.push(movement);

  const amounts = new Map(listed.map(({ id, amount }) => [id, amount]));
  const known = await store.read((tables) => tables.getMany('ledger', [...amounts.keys()]));
  const knownIds = new Set(known.map(({ id }) => id));
  const orphans: Listed[] = [];
  const missing = new Map<string, Movement[]>();
  for (const movement of listed.filter(({ id }) => !knownIds.has(id))) {
    const orderId = await store.read((tables) => findOrderOf(tables, movement));
    if (orderId) missing.set(orderId, [...(missing.get(orderId) ?? []), movement]);
    else orphans.push(movement);
  }
  let booked = 0;
  for (const [orderId, movements] of missing)
    booked += await store.write((tables) => bookMovements(tables, orderId, movements));

  const differences = [
    ...orphans
      .filter((movement) => isUnexplained(movement, orphans))
      .map(toDifference('unknown-order')),
    ...entries.filter(({ id }) => !amounts.has(id)).map(toDifference('not-at-provider')),
    ...known
      .filter(({ id, amount }) => amounts.get(id) !== amount)
      .map(toDifference('other-amount')),
  ];
  return {
    ...{ since, compared: listed.length, booked },
    ...{ differenceCount: differences.length, differences: differences.slice(0, MOST_LISTED) },
  };
}
