import { newId } from '@/lib/crypto/web-crypto';
import { Failure } from '@/lib/domain/failure';
import { LIMITS } from '@/lib/domain/limits';
import { allowedActions, LIFE_CYCLE, type ParcelAction } from '@/lib/domain/orders/life-cycle';
import { unitsLeft, type OrderLine } from '@/lib/domain/orders/order';
import {
  isUnderWay,
  STAFF_QUEUE,
  type Mover,
  type Parcel,
  type ParcelEvent,
} from '@/lib/domain/orders/parcel';
import { parseMove, type MoveForm } from '@/lib/domain/orders/parcel-forms';
import { isBackInStock, isRefunded } from '@/lib/domain/orders/parcel-status';
import { agreedReturnOf, remedyOf } from '@/lib/domain/orders/problem-case';
import { divideLines } from '@/lib/domain/orders/return-lines';
import { mayHoldWords, type Tracking } from '@/lib/domain/orders/tracking';
import { now } from '@/lib/domain/time';
import { problem } from '@/lib/domain/validation';
import type { Reader, Writer } from '@/lib/storage/store';
import { notify } from '../notifications/notify';
import { settleParcel, undoRefund } from '../payments/settle';
import { findBlock } from '../safety/barriers';
import { storeListings } from '../selling/listing-writes';
import { addCaseStep, readCase } from './case-writes';
import { splitOffReturn } from './split-return';

/** Puts the goods back in stock, or with -1 takes them out again. */
async function adjustStock(tables: Writer, lines: OrderLine[], direction: number): Promise<void> {
  for (const line of lines) {
    const listing = await tables.get('listings', line.listingId);
    if (!listing) continue;
    const stock = Math.min(listing.stock + direction * line.quantity, LIMITS.stockMax);
    if (stock < 0) throw new Failure('listing-sold');
    await storeListings(tables, [{ before: listing, listing: { ...listing, stock } }]);
  }
}

/** Of someone who has left, it keeps the address only while under way, and notes only in an open case. */
export async function storeParcel(tables: Writer, parcel: Parcel): Promise<void> {
  const hasLeft: Partial<Record<Mover, boolean>> = {
    buyer: !(await tables.get('accounts', parcel.buyerId)),
    seller: !(await tables.get('accounts', parcel.sellerId)),
  };
  const isOpenCase = STAFF_QUEUE.includes(parcel.status);
  await tables.put('parcels', {
    ...parcel,
    shipTo: hasLeft.buyer && !isUnderWay(parcel) ? null : parcel.shipTo,
    history: parcel.history.map((event) =>
      hasLeft[event.by] && !isOpenCase ? { ...event, note: '' } : event,
    ),
    business:
      hasLeft.seller && !isOpenCase && parcel.business
        ? { ...parcel.business, address: '' }
        : parcel.business,
  });
}

/** The one text that must cross a block, since the parcel needs it. */
export async function checkTracking(
  tables: Reader,
  parcel: Parcel,
  tracking: Tracking,
): Promise<void> {
  if (mayHoldWords(tracking) && (await findBlock(tables, parcel.buyerId, parcel.sellerId)))
    throw new Failure('invalid-input', {
      field: 'trackingNumber',
      problem: problem('tracking-wordy'),
    });
}

/** The one place where a parcel's status changes, whoever asks. */
export async function applyMove(
  tables: Writer,
  whole: Parcel,
  role: Mover,
  action: ParcelAction,
  form: MoveForm = {},
  at = now(),
): Promise<void> {
  const lines = await tables.find('orderLines', 'parcelId', [whole.id]);
  const problemCase = await readCase(tables, whole);
  const remedy = remedyOf(problemCase)?.kind;
  if (!allowedActions({ ...whole, lines, remedy }, role, now()).includes(action))
    throw new Failure('parcel-moved-on');
  const { note, tracking = whole.tracking } = parseMove(action, role, form);
  if (action === 'ship' && tracking) await checkTracking(tables, whole, tracking);
  const parcel =
    action === 'withdraw'
      ? await splitOffReturn(tables, whole, divideLines(lines, form, newId))
      : whole;

  const status = LIFE_CYCLE[action].to;
  const isWithheld =
    note && role !== 'admin' && (await findBlock(tables, parcel.buyerId, parcel.sellerId));
  const step: ParcelEvent = {
    status,
    at,
    by: role,
    note,
    ...(isWithheld && { isWithheld: true }),
  };
  const moved = { ...parcel, status, tracking, history: [...parcel.history, step] };
  await storeParcel(tables, moved);
  if (status === 'disputed')
    await addCaseStep(tables, whole, { kind: 'opened', by: role, text: note, photos: form.photos });
  // A hold by the staff decides nothing, and goods that are split off leave the case with the rest.
  else if (problemCase.status !== 'closed' && status !== 'pending' && parcel === whole)
    await addCaseStep(tables, whole, { kind: 'closed', by: role });
  if (isRefunded(parcel) && !isRefunded(moved)) await undoRefund(tables, moved);
  await settleParcel(tables, moved);
  const direction = Number(isBackInStock({ status })) - Number(isBackInStock(parcel));
  const isReturn = action === 'receiveReturn';
  // Faulty goods are not for sale again, and units that were refunded earlier did not come back.
  if (direction !== 0 && !(isReturn && agreedReturnOf(whole, problemCase)))
    await adjustStock(
      tables,
      isReturn ? lines.map((line) => ({ ...line, quantity: unitsLeft(line) })) : lines,
      direction,
    );

  const { orderId, buyerId, sellerId } = parcel;
  const event = { orderId, status };
  await notify(
    tables,
    buyerId,
    // A return that the seller has asked for is no withdrawal, and gets no receipt for one.
    {
      ...event,
      kind: action === 'acceptReturn' ? 'purchase-case' : 'purchase-changed',
      personId: sellerId,
    },
    role !== 'buyer',
  );
  await notify(
    tables,
    sellerId,
    { ...event, kind: 'sale-changed', personId: buyerId },
    role !== 'seller',
  );
}
