import { deadlineOf, nextAlarm } from '@/lib/domain/orders/deadlines';
import { now } from '@/lib/domain/time';
import type { JobHandler } from '../jobs/queue';
import { notify } from '../notifications/notify';
import { settleParcel } from '../payments/settle';
import { applyMove } from './parcel-moves';

/** Reminds whoever can still act, and then does what the deadline said. */
export const deadlineJob: JobHandler = {
  async run(tables, { subjectId }) {
    const parcel = await tables.get('parcels', subjectId);
    const lines = await tables.find('orderLines', 'parcelId', [subjectId]);
    const deadline = parcel && deadlineOf({ ...parcel, lines });
    if (!parcel || !deadline) return undefined;
    const { kind, at } = deadline;

    if (at > now()) {
      const isTimeToRemind = kind !== 'release' && nextAlarm(deadline, now()) === at;
      const reminded = kind === 'ship' ? parcel.sellerId : parcel.buyerId;
      if (isTimeToRemind)
        await notify(tables, reminded, { kind: `${kind}-reminder`, orderId: parcel.orderId });
      return nextAlarm(deadline, now());
    }
    if (kind === 'release') await settleParcel(tables, parcel);
    // Dated at the deadline, also when a browser only catches up weeks later.
    else
      await applyMove(
        tables,
        parcel,
        'deadline',
        kind === 'ship' ? 'setCancelled' : 'setCompleted',
        {},
        at,
      );
    return undefined;
  },
};
