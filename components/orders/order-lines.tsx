import type { ReactNode } from 'react';
import { VariantNote } from '@/components/catalog/variant-note';
import { Note, Price } from '@/components/ui/content/text';
import { DividedList, ItemSummary } from '@/components/ui/layout/list';
import { Link } from '@/components/ui/navigation/link';
import { formatMoney, lineTotal } from '@/lib/domain/money';
import type { OrderLine } from '@/lib/domain/orders/order';
import type { ParcelStatus } from '@/lib/domain/orders/parcel-status';
import { orderTexts } from '@/lib/i18n/en/orders';
import { productPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import { StatusBadge } from './status-badge';

/** `status` marks lines that stand otherwise than the order around them. */
export function OrderLines({
  lines,
  status,
}: {
  lines: OrderLine[];
  status?: ParcelStatus;
}): ReactNode {
  const t = useTexts(orderTexts);
  return (
    <DividedList>
      {lines.map((line) => (
        <li key={line.id}>
          <ItemSummary picture={line.image} end={<Price amount={lineTotal(line)} />}>
            <Link href={productPath(line.listingId)}>{line.title}</Link>
            <VariantNote of={line} />
            <Note>{t.line(line.quantity, formatMoney(line.unitPrice))}</Note>
            {line.refundedQuantity > 0 && <Note>{t.refundedUnits(line.refundedQuantity)}</Note>}
            {status && <StatusBadge status={status} />}
          </ItemSummary>
        </li>
      ))}
    </DividedList>
  );
}
