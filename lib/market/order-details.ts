import type { Order, OrderDetails, OrderLine, ParcelDetails } from '@/lib/domain/order';
import { orderStatus, type Parcel } from '@/lib/domain/parcel';
import type { Reader } from './db/tables';
import { findPerson } from './people';

export async function findOrderLines(tables: Reader, parcelId: string): Promise<OrderLine[]> {
  const lines = await tables.where('orderLines', 'parcelId', parcelId);
  return lines.sort((a, b) => a.position - b.position);
}

async function describeParcel(tables: Reader, parcel: Parcel): Promise<ParcelDetails> {
  return {
    ...parcel,
    seller: await findPerson(tables, parcel.sellerId),
    lines: await findOrderLines(tables, parcel.id),
  };
}

export async function describeOrder(tables: Reader, order: Order): Promise<OrderDetails> {
  const rows = await tables.where('parcels', 'orderId', order.id);
  const parcels = await Promise.all(rows.map((parcel) => describeParcel(tables, parcel)));
  parcels.sort((a, b) => (a.lines[0]?.position ?? 0) - (b.lines[0]?.position ?? 0));
  return { ...order, status: orderStatus(parcels), parcels };
}
