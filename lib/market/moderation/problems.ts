import { LIFE_CYCLE, type AdminAction } from '@/lib/domain/orders/life-cycle';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { referenceOf } from '@/lib/domain/reference';
import type { Acting } from '../admin/audit';
import { notify } from '../notifications/notify';
import { applyMove } from '../orders/parcel-moves';
import { recordDecision } from './decisions';

/** Ends a problem that is with the staff. Whoever does not get the money is told why. */
export async function settleProblem(
  context: Acting,
  parcel: Parcel,
  action: AdminAction,
  reason: string,
): Promise<void> {
  const { tables } = context;
  const { id, orderId, buyerId, sellerId } = parcel;
  const isRefund = isRefunded({ status: LIFE_CYCLE[action].to });
  const accountId = isRefund ? sellerId : buyerId;
  await applyMove(tables, parcel, 'admin', action, { reason });
  await recordDecision(context, {
    ...{
      accountId,
      measure: isRefund ? 'refund' : 'release',
      targetKind: 'parcel',
      targetIds: [id],
    },
    ...{ reason, ground: 'buyer-protection', title: `#${referenceOf(orderId)}` },
  });
  await notify(tables, accountId, { kind: 'problem-decided', orderId });
}
