import { Failure } from '@/lib/domain/failure';
import { allowedActions, LIFE_CYCLE, type ParcelAction } from '@/lib/domain/life-cycle';
import { LIMITS } from '@/lib/domain/limits';
import type { OrderLine } from '@/lib/domain/order';
import type { Parcel, Role } from '@/lib/domain/parcel';
import { parseMove, type MoveForm } from '@/lib/domain/parcel-forms';
import { now } from '@/lib/domain/time';
import { listingRow } from './db/listing-row';
import type { Writer } from './db/tables';
import { notify } from './notify';

async function restock(tables: Writer, lines: OrderLine[]): Promise<void> {
  for (const line of lines) {
    const listing = await tables.get('listings', line.listingId);
    if (!listing) continue;
    const stock = Math.min(listing.stock + line.quantity, LIMITS.stockMax);
    await tables.put('listings', listingRow({ ...listing, stock }));
  }
}

/** The one place where a parcel's status changes, whoever asks. */
export async function applyMove(
  tables: Writer,
  parcel: Parcel,
  role: Role,
  action: ParcelAction,
  form: MoveForm,
): Promise<void> {
  const lines = await tables.where('orderLines', 'parcelId', parcel.id);
  if (!allowedActions({ ...parcel, lines }, role, now()).includes(action)) {
    throw new Failure('parcel-moved-on');
  }
  const { note, tracking = parcel.tracking } = parseMove(action, form);
  const status = LIFE_CYCLE[action].to;
  const history = [...parcel.history, { status, at: now(), by: role, note }];
  await tables.put('parcels', { ...parcel, status, tracking, history });
  if (status === 'cancelled') await restock(tables, lines);

  const { orderId, buyerId, sellerId } = parcel;
  const event = { orderId, status };
  await notify(
    tables,
    buyerId,
    { ...event, kind: 'purchase-changed', personId: sellerId },
    role !== 'buyer',
  );
  await notify(
    tables,
    sellerId,
    { ...event, kind: 'sale-changed', personId: buyerId },
    role !== 'seller',
  );
}
