'use client';

import { Package } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { useAboutThisShop } from '@/components/support/about-this-shop';
import { ButtonLink } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { Page } from '@/components/ui/layout/page';
import { Link } from '@/components/ui/navigation/link';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { orderTexts } from '@/lib/i18n/en/orders';
import { DURATIONS } from '@/lib/timing';
import { useCapabilities } from '@/stores/market/capabilities';
import { useOrders } from '@/stores/orders/orders';
import { setQueryParams, useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { OrderCard } from './order-card';

function SuccessBanner(): ReactNode {
  const t = useTexts(orderTexts);
  const aboutThisShop = useAboutThisShop();
  const { mailing } = useMember();
  const missesMail = useCapabilities().sendsMail && !mailing;
  const { success, ...otherParams } = Object.fromEntries(useQueryParams());
  const isShown = success === 'true';
  useTimeout(isShown, DURATIONS.orderBanner, () => setQueryParams(otherParams, 'replace'));
  return (
    isShown && (
      <Alert tone="green">
        <strong>{t.success}</strong>
        <p>
          {aboutThisShop} {missesMail && <Link href="/settings">{t.unconfirmed}</Link>}
        </p>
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
