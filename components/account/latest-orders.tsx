import type { ReactNode } from 'react';
import { StatusBadge } from '@/components/orders/status-badge';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Row } from '@/components/ui/layout/layout';
import { DividedList, ItemSummary } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { Link } from '@/components/ui/navigation/link';
import { formatMoney } from '@/lib/domain/money';
import type { OrderDetails } from '@/lib/domain/orders/order';
import { dashboardTexts } from '@/lib/i18n/en/dashboard';
import { formatDate } from '@/lib/i18n/format';
import { orderPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';

const SHOWN_COUNT = 3;

function OrderSummary({ order }: { order: OrderDetails }): ReactNode {
  const t = useTexts(dashboardTexts);
  const [first, ...others] = order.parcels.flatMap(({ lines }) => lines);
  return (
    <ItemSummary picture={first?.image ?? null}>
      <Link href={orderPath(order.id)}>
        {first?.title} {others.length > 0 && t.andMore(others.length)}
      </Link>
      <Row spread>
        <Note>
          {formatDate(order.createdAt)} · {formatMoney(order.totalAmount)}
        </Note>
        <StatusBadge status={order.status} />
      </Row>
    </ItemSummary>
  );
}

/** Nothing for a member who has never bought. */
export function LatestOrders({ orders }: { orders: OrderDetails[] }): ReactNode {
  const t = useTexts(dashboardTexts);
  if (orders.length === 0) return null;
  const seeAll = (
    <ButtonLink href="/orders" size="small">
      {t.allOrders}
    </ButtonLink>
  );
  return (
    <Panel title={t.orders} aside={seeAll}>
      <DividedList>
        {orders.slice(0, SHOWN_COUNT).map((order) => (
          <li key={order.id}>
            <OrderSummary order={order} />
          </li>
        ))}
      </DividedList>
    </Panel>
  );
}
