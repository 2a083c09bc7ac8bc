import * as v from 'valibot';
import { analyse, firstDayOf, PERIODS } from '@/lib/domain/admin/analytics';
import { Failure } from '@/lib/domain/failure';
import { isAdminAction, LIFE_CYCLE, PARCEL_ACTIONS } from '@/lib/domain/orders/life-cycle';
import { mapPage } from '@/lib/domain/paging';
import { reasonField } from '@/lib/domain/text-fields';
import { newestFirst, now, stockholmDay } from '@/lib/domain/time';
import { idField, pageField, problem } from '@/lib/domain/validation';
import { readWhole } from '@/lib/storage/helpers';
import { findOpenCase } from '../moderation/open-case';
import { settleProblem } from '../moderation/problems';
import { command, NO_INPUT, query } from '../operation';
import { describeOrder, describeParcel } from '../orders/order-details';
import { applyMove } from '../orders/parcel-moves';
import { audit } from './audit';
import { findOrders, orderFilterEntries } from './find-orders';

export const getAnalytics = query({
  access: 'owner',
  input: v.strictObject({ period: v.optional(v.picklist(PERIODS), 'all') }),
  async run({ tables }, { period }) {
    const today = stockholmDay(now());
    return analyse(await tables.sumTrade(firstDayOf(period, today)), period, today);
  },
  topics: () => ['clock', 'staff:orders', 'staff:views'],
});

export const listAllOrders = query({
  access: 'staff',
  input: v.strictObject({
    tab: v.optional(v.picklist(['all', 'problems']), 'all'),
    ...orderFilterEntries,
    page: pageField,
  }),
  async run({ tables }, { tab, page, ...filter }) {
    const [all, problems] = await Promise.all([
      tables.page('orders', 'createdAt', [], page),
      tables.pageProblemOrders(page),
    ]);
    const found = tab === 'all' ? ((await findOrders(tables, filter, page)) ?? all) : problems;
    const orders = await mapPage(found, (order) => describeOrder(tables, order, 'admin'));
    return { ...orders, counts: { all: all.total, problems: problems.total } };
  },
  topics: () => ['staff:orders', 'staff:users'],
});

export const setParcelStatus = command({
  access: 'owner',
  input: v.strictObject({
    parcelId: idField,
    action: v.picklist(PARCEL_ACTIONS.filter(isAdminAction), problem('status-required')),
    reason: reasonField,
  }),
  async run(context, { parcelId, action, reason }) {
    const parcel = await context.tables.get('parcels', parcelId);
    if (!parcel) throw new Failure('gone');
    const open = await findOpenCase(context.tables, { kind: 'problem', id: parcelId });
    // A hold decides nothing.
    if (open && action !== 'setPending') return settleProblem(context, parcel, action, reason);
    await applyMove(context.tables, parcel, 'admin', action, { reason });
    await audit(context, 'set-parcel-status', {
      referenceId: parcel.orderId,
      status: LIFE_CYCLE[action].to,
      accountId: parcel.sellerId,
      reason,
    });
  },
});

/** Every parcel, newest first, for a spreadsheet. A command, since it goes into the audit log. */
export const exportOrders = command({
  access: 'owner',
  input: NO_INPUT,
  async run(context) {
    const { tables } = context;
    const parcels = (await readWhole(tables, 'parcels')).sort(newestFirst);
    await audit(context, 'export-orders');
    return Promise.all(parcels.map((parcel) => describeParcel(tables, parcel, 'admin')));
  },
});
