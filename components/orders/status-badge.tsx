import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/content/badge';
import type { ParcelStatus } from '@/lib/domain/orders/parcel-status';
import { orderTexts } from '@/lib/i18n/en/orders';
import { useTexts } from '@/stores/shell/language';

const TONES: Partial<Record<ParcelStatus, Tone>> = {
  pending: 'yellow',
  processing: 'blue',
  shipped: 'purple',
  completed: 'green',
};

export function StatusBadge({ status }: { status: ParcelStatus }): ReactNode {
  return <Badge tone={TONES[status]}>{useTexts(orderTexts).statuses[status]}</Badge>;
}
