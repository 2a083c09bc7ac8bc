'use client';

import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { Alert } from '@/components/ui/alert';
import { ButtonLink } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loaded } from '@/components/ui/loaded';
import { Page } from '@/components/ui/page';
import { Pagination } from '@/components/ui/pagination';
import { usePageNumber } from '@/components/ui/use-page-number';
import { useTimeout } from '@/components/ui/use-timeout';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { DURATIONS } from '@/lib/timing';
import { setQueryParams, useQueryParams } from '@/stores/address-bar';
import { useTexts } from '@/stores/language';
import { useOrders } from '@/stores/orders';
import { OrderCard } from './order-card';

function SuccessBanner(): ReactNode {
  const t = useTexts(orderTexts);
  const { browserOnly } = useTexts(commonTexts);
  const isShown = useQueryParams().get('success') === 'true';
  useTimeout(isShown, DURATIONS.orderBanner, () => setQueryParams({}, 'replace'));
  return (
    isShown && (
      <Alert tone="green">
        <strong>{t.success}</strong>
        <p>{browserOnly}</p>
      </Alert>
    )
  );
}

export function OrdersScreen(): ReactNode {
  const t = useTexts(orderTexts);
  const [page, setPage] = usePageNumber();
  return (
    <Page title={t.title} width="medium">
      <SuccessBanner />
      <Loaded from={useOrders(page)}>
        {(orders) =>
          orders.total === 0 ? (
            <EmptyState icon={Package} title={t.empty.title} text={t.empty.text}>
              <ButtonLink href="/products" variant="primary">
                {t.empty.action}
              </ButtonLink>
            </EmptyState>
          ) : (
            <>
              {orders.items.map((order) => (
                <OrderCard key={order.id} order={order} />
              ))}
              <Pagination of={orders} onChange={setPage} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
