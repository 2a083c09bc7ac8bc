import type { ReactNode } from 'react';
import { VariantNote } from '@/components/catalog/variant-note';
import { Note } from '@/components/ui/content/text';
import { DividedList } from '@/components/ui/layout/list';
import { Link } from '@/components/ui/navigation/link';
import { formatMoney, lineTotal } from '@/lib/domain/money';
import type { OrderLine } from '@/lib/domain/orders/order';
import type { ParcelStatus } from '@/lib/domain/orders/parcel-status';
import { orderTexts } from '@/lib/i18n/en/orders';
import { productPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import { LineSummary } from './line-summary';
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
          <LineSummary
            picture={line.image}
            title={<Link href={productPath(line.listingId)}>{line.title}</Link>}
            total={lineTotal(line)}
          >
            <VariantNote of={line} />
            <Note>{t.line(line.quantity, formatMoney(line.unitPrice))}</Note>
            {line.refundedQuantity > 0 && <Note>{t.refundedUnits(line.refundedQuantity)}</Note>}
            {status && <StatusBadge status={status} />}
          </LineSummary>
        </li>
      ))}
    </DividedList>
  );
}
