import * as v from 'valibot';
import type { Order } from '@/lib/domain/orders/order';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { PARCEL_STATUSES } from '@/lib/domain/orders/parcel-status';
import { boundsOf, dayField, periodSchema } from '@/lib/domain/orders/period';
import { paginate, withItems, type Page } from '@/lib/domain/paging';
import { referenceIn } from '@/lib/domain/reference';
import { newestFirst } from '@/lib/domain/time';
import { parseInput, queryField } from '@/lib/domain/validation';
import type { Reader } from '@/lib/storage/store';
import { findCredentials } from '../account/credentials';

/** Of one member, status or period, the latest this many parcels are looked at. */
const MOST_SEARCHED = 2000;

export const orderFilterEntries = {
  /** An order's number, or a buyer's or seller's username or address. */
  searchQuery: v.optional(queryField, ''),
  /** Of any of its parcels. */
  status: v.optional(v.picklist(PARCEL_STATUSES)),
  from: dayField,
  to: dayField,
};

type OrderFilter = v.InferOutput<v.StrictObjectSchema<typeof orderFilterEntries, undefined>>;

async function findNamed(
  tables: Reader,
  text: string,
  bounds: ReturnType<typeof boundsOf>,
): Promise<Parcel[][]> {
  const orders = await tables.find('orders', 'reference', [referenceIn(text)]);
  const { accountId = '' } = (await findCredentials(tables, text)) ?? {};
  return Promise.all([
    ...orders.map(({ id }) => tables.find('parcels', 'orderId', [id])),
    tables.find('parcels', 'buyerId', [accountId], MOST_SEARCHED),
    tables.last('parcels', 'sellerId,createdAt', [accountId, bounds], MOST_SEARCHED),
  ]);
}

/** Newest first. Null when the filter asks for all. */
export async function findOrders(
  tables: Reader,
  { searchQuery, status, ...period }: OrderFilter,
  page: number,
): Promise<Page<Order> | null> {
  const text = searchQuery.trim();
  const bounds = boundsOf(parseInput(periodSchema, period));
  if (!text && !status)
    return bounds.from || bounds.to ? tables.page('orders', 'createdAt', [bounds], page) : null;

  const lists =
    status && !text
      ? [await tables.last('parcels', 'status,createdAt', [status, bounds], MOST_SEARCHED)]
      : await findNamed(tables, text, bounds);
  const fits = ({ createdAt, ...parcel }: Parcel): boolean =>
    parcel.status === (status ?? parcel.status) &&
    createdAt >= (bounds.from ?? createdAt) &&
    createdAt <= (bounds.to ?? createdAt);
  const ids = new Set(
    lists
      .flat()
      .filter(fits)
      .sort(newestFirst)
      .map(({ orderId }) => orderId),
  );
  const found = await withItems(paginate([...ids], page), (shown) =>
    tables.getMany('orders', shown),
  );
  return lists.some(({ length }) => length === MOST_SEARCHED)
    ? { ...found, isCapped: true }
    : found;
}
