'use client';

import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { DURATIONS } from '@/lib/timing';
import { useOrders } from '@/stores/orders/orders';
import { setQueryParams, useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { OrderCard } from './order-card';

function SuccessBanner(): ReactNode {
  const t = useTexts(orderTexts);
  const { aboutThisShop } = useTexts(commonTexts);
  const { success, ...otherParams } = Object.fromEntries(useQueryParams());
  const isShown = success === 'true';
  useTimeout(isShown, DURATIONS.orderBanner, () => setQueryParams(otherParams, 'replace'));
  return (
    isShown && (
      <Alert tone="green">
        <strong>{t.success}</strong>
        <p>{aboutThisShop}</p>
      </Alert>
    )
  );
}

export function OrdersScreen(): ReactNode {
  const t = useTexts(orderTexts);
  const [page, setPage] = usePage();
  const empty = (
    <EmptyState icon={Package} title={t.empty.title} text={t.empty.text}>
      <ButtonLink href="/products" variant="primary">
        {t.empty.action}
      </ButtonLink>
    </EmptyState>
  );
  return (
    <Page title={t.title} width="medium">
      <SuccessBanner />
      <Paged from={useOrders({ page })} onPageChange={setPage} whenEmpty={empty}>
        {(orders) => orders.map((order) => <OrderCard key={order.id} order={order} />)}
      </Paged>
    </Page>
  );
}
