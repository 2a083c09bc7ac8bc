import type { ReactNode } from 'react';
import { Note, UserText } from '@/components/ui/content/text';
import { Stack } from '@/components/ui/layout/layout';
import type { Parcel } from '@/lib/domain/orders/parcel';
import { trackingUrl, type Tracking } from '@/lib/domain/orders/tracking';
import { orderTexts } from '@/lib/i18n/en/orders';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import styles from './parcel-timeline.module.css';

function TrackingLine({ tracking }: { tracking: Tracking }): ReactNode {
  const t = useTexts(parcelTexts);
  const url = trackingUrl(tracking);
  const carrier = t.carriers[tracking.carrier];
  return (
    <Note>
      {t.trackingNumber} <strong>{tracking.number}</strong> ·{' '}
      {url ? (
        <a href={url} target="_blank" rel="noreferrer">
          {t.trackWith(carrier)}
        </a>
      ) : (
        carrier
      )}
    </Note>
  );
}

export function ParcelTimeline({ parcel: { history, tracking } }: { parcel: Parcel }): ReactNode {
  const t = useTexts(parcelTexts);
  const { statuses } = useTexts(orderTexts);
  return (
    <Stack gap={3}>
      <ol aria-label={t.timeline} className={styles.timeline}>
        {history.map(({ status, at, by, note }, step) => (
          <li key={step}>
            <strong>{statuses[status]}</strong>
            <Note>
              {formatDateTime(at)} {step > 0 && t.by[by]}
            </Note>
            {note && status !== 'disputed' && <UserText>{note}</UserText>}
          </li>
        ))}
      </ol>
      {tracking && <TrackingLine tracking={tracking} />}
    </Stack>
  );
}
