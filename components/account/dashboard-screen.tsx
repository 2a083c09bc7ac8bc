'use client';

import type { ReactNode } from 'react';
import { NotificationList } from '@/components/notifications/notification-list';
import { useMember } from '@/components/session/member-guard';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { WithAside } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { StatCard, StatCards } from '@/components/ui/layout/stat-card';
import { formatMoney } from '@/lib/domain/money';
import { dashboardTexts } from '@/lib/i18n/en/dashboard';
import { formatCount } from '@/lib/i18n/format';
import { useDashboard } from '@/stores/account/account';
import { useNotifications, useUnread } from '@/stores/notifications/notifications';
import { useOrders } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';
import { LatestOrders } from './latest-orders';
import { OwedRecoveryCode } from './recovery-code';
import { StorageNote } from './storage-note';

const RECENT_COUNT = 6;

function Figures(): ReactNode {
  const t = useTexts(dashboardTexts);
  const { messages } = useUnread();
  return (
    <Loaded from={useDashboard()}>
      {({ activeListings, totalSales, parcelsToShip }) => (
        <StatCards>
          <StatCard label={t.activeListings} href="/my-listings">
            {formatCount(activeListings)}
          </StatCard>
          <StatCard
            label={t.totalSales}
            href="/sales"
            note={parcelsToShip > 0 ? t.toShip(parcelsToShip) : undefined}
          >
            {formatMoney(totalSales)}
          </StatCard>
          <StatCard label={t.messages} href="/messages" note={t.unread}>
            {formatCount(messages)}
          </StatCard>
        </StatCards>
      )}
    </Loaded>
  );
}

function RecentActivity(): ReactNode {
  const t = useTexts(dashboardTexts);
  return (
    <Panel title={t.activity}>
      <Loaded from={useNotifications({ page: 1 })}>
        {({ items }) =>
          items.length > 0 ? (
            <NotificationList notifications={items.slice(0, RECENT_COUNT)} />
          ) : (
            <Note>{t.noActivity}</Note>
          )
        }
      </Loaded>
    </Panel>
  );
}

export function DashboardScreen(): ReactNode {
  const t = useTexts(dashboardTexts);
  const { username } = useMember();
  const orders = useOrders({ page: 1 });
  const quickActions = (
    <Panel title={t.quickActions}>
      <ButtonLink href="/sell" variant="primary">
        {t.create}
      </ButtonLink>
      <ButtonLink href="/products">{t.browse}</ButtonLink>
      <ButtonLink href="/profile">{t.profile}</ButtonLink>
    </Panel>
  );
  return (
    <Page title={t.greeting(username)} documentTitle={t.title}>
      <OwedRecoveryCode />
      <Loaded from={orders}>{({ items }) => <LatestOrders orders={items} />}</Loaded>
      {/* The rest waits, or the orders would push it down. */}
      {(orders.data ?? orders.failure) && (
        <>
          <Figures />
          <WithAside aside={quickActions}>
            <RecentActivity />
          </WithAside>
          <StorageNote />
        </>
      )}
    </Page>
  );
}
