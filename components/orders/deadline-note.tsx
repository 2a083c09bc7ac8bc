import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Alert } from '@/components/ui/feedback/alert';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { parcelMoneyTexts } from '@/lib/i18n/en/parcel-money';
import { formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';

/** What happens to a parcel if nobody acts, or why its clock has stopped. */
export function DeadlineNote({
  parcel,
  side,
}: {
  parcel: ParcelDetails;
  side: 'buyer' | 'seller';
}): ReactNode {
  const t = useTexts(parcelMoneyTexts);
  const { deadline, paymentHold, share } = parcel;
  if (paymentHold === 'uncaptured' && isRefunded(parcel)) return <Note>{t.neverCharged}</Note>;
  if (paymentHold) return <Alert tone="yellow">{t.holds[paymentHold]}</Alert>;

  if (parcel.status === 'disputed' || parcel.status === 'pending')
    return <Note>{t.clockStopped}</Note>;
  if (!deadline) return null;
  const when = formatDateTime(deadline.at);
  if (deadline.kind !== 'release') return <Note>{t.deadlines[side][deadline.kind](when)}</Note>;
  return Boolean(share?.held) && <Note>{t.release(when)}</Note>;
}
