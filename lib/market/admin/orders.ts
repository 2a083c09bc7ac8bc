import { analyse, type Analytics, type Period } from '@/lib/domain/admin/analytics';
import { Failure } from '@/lib/domain/failure';
import { LIFE_CYCLE, type ParcelAction } from '@/lib/domain/orders/life-cycle';
import type { OrderDetails } from '@/lib/domain/orders/order';
import { mapPage, paginate, type Page } from '@/lib/domain/paging';
import { newestFirst, now } from '@/lib/domain/time';
import { parcelsCsv } from '@/lib/spreadsheet/exports';
import type { Token } from '../actor';
import { describeOrder, describeParcel } from '../orders/order-details';
import { applyMove } from '../orders/parcel-moves';
import { audit, readAsAdmin, writeAsAdmin } from './guard';

export function getAnalytics(token: Token, period: Period): Promise<Analytics> {
  return readAsAdmin(token, async (tables) => {
    const [parcels, lines, dailyViews] = await Promise.all([
      tables.all('parcels'),
      tables.all('orderLines'),
      tables.all('dailyViews'),
    ]);
    return analyse({ parcels, lines, dailyViews }, period, now());
  });
}

export interface ModeratedOrders extends Page<OrderDetails> {
  counts: { all: number; problems: number };
}

export function listAllOrders(
  token: Token,
  tab: keyof ModeratedOrders['counts'],
  page: number,
): Promise<ModeratedOrders> {
  return readAsAdmin(token, async (tables) => {
    const disputed = new Set(
      (await tables.where('parcels', 'status', 'disputed')).map(({ orderId }) => orderId),
    );
    const problems = (
      await Promise.all([...disputed].map((id) => tables.get('orders', id)))
    ).filter((order) => order !== undefined);
    const all = await tables.page('orders', 'createdAt', null, page);
    const shown = tab === 'all' ? all : paginate(problems.sort(newestFirst), page);
    const orders = await mapPage(shown, (order) => describeOrder(tables, order, 'admin'));
    return { ...orders, counts: { all: all.total, problems: problems.length } };
  });
}

export function setParcelStatus(
  token: Token,
  parcelId: string,
  action: ParcelAction,
  reason: string,
): Promise<void> {
  return writeAsAdmin(token, async (tables) => {
    const parcel = await tables.get('parcels', parcelId);
    if (!parcel) throw new Failure('gone');
    await applyMove(tables, parcel, 'admin', action, { reason });
    await audit(tables, 'set-parcel-status', {
      referenceId: parcel.orderId,
      status: LIFE_CYCLE[action].to,
    });
  });
}

export function exportOrders(token: Token): Promise<Blob> {
  return writeAsAdmin(token, async (tables) => {
    const parcels = (await tables.all('parcels')).sort(newestFirst);
    await audit(tables, 'export-orders');
    return parcelsCsv(
      await Promise.all(parcels.map((parcel) => describeParcel(tables, parcel, 'admin'))),
      { withAddress: false },
    );
  });
}
