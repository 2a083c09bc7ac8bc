import { ON_THE_CLOCK } from '@/lib/domain/orders/deadlines';
import { PROVIDER_NAMES } from '@/lib/domain/payments/provider';
import { now } from '@/lib/domain/time';
import { completeVersion1 } from '@/lib/storage/from-version-1';
import type { Writer } from '@/lib/storage/store';
import type { Setup } from '../operation';
import { settleParcel } from './settle';

/** A backup knows nothing of what a gateway has moved since, so money waits for a check. */
export async function reopenBooks(
  tables: Writer,
  { isShared, gateway }: Setup,
  version?: number,
): Promise<void> {
  if (version === 1) await completeVersion1(tables);
  const atGateways = await tables.sumLedger(PROVIDER_NAMES.filter((name) => name !== 'test-cards'));
  if (isShared && (gateway || atGateways.sale > 0))
    await tables.put('meta', { key: 'restored', at: now() });
}

/** Nor does it know what has been shipped or reported since, so every clock starts afresh. */
export async function resumeMoney(tables: Writer): Promise<void> {
  const pause = await tables.get('meta', 'restored');
  if (!pause) return;
  await tables.delete('meta', pause);
  for (const status of ON_THE_CLOCK) {
    const parcels = await tables.find('parcels', 'status,createdAt', [status]);
    for (const parcel of parcels.filter(({ clockFrom }) => clockFrom)) {
      const restarted = { ...parcel, clockFrom: now() };
      await tables.put('parcels', restarted);
      await settleParcel(tables, restarted);
    }
  }
}
