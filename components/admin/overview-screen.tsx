'use client';

import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Columns } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { StatCard, StatCards } from '@/components/ui/layout/stat-card';
import { Link } from '@/components/ui/navigation/link';
import { formatMoney } from '@/lib/domain/money';
import { adminTexts } from '@/lib/i18n/en/admin';
import { formatCount } from '@/lib/i18n/format';
import { useAllOrders, useOverview } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { OrderTable } from './orders/order-table';
import styles from './overview-screen.module.css';

const RECENT_COUNT = 5;

const QUEUES = [
  ['cases', '/admin/desk'],
  ['listings', '/admin/products'],
  ['listingReports', '/admin/products?tab=reported'],
  ['otherReports', '/admin/messages'],
  ['problems', '/admin/orders?tab=problems'],
  ['ledgerChecks', '/admin/money'],
  ['failingJobs', '/admin/money'],
  ['chargebacks', '/admin/money'],
  ['enquiries', '/admin/inbox'],
] as const;

function Searches(): ReactNode {
  const t = useTexts(adminTexts).dashboard.searches;
  const searches = useOverview().data?.searches;
  // The figures above show the same query's loading and failure.
  if (!searches) return null;
  return (
    <Columns>
      {(['top', 'fruitless'] as const).map((list) => (
        <Panel key={list} title={t[list]}>
          {searches[list].length > 0 ? (
            <Facts>
              {searches[list].map(({ term, count }) => (
                <Fact key={term} label={term}>
                  {formatCount(count)}
                </Fact>
              ))}
            </Facts>
          ) : (
            <Note>{t.none}</Note>
          )}
        </Panel>
      ))}
    </Columns>
  );
}

export function OverviewScreen(): ReactNode {
  const t = useTexts(adminTexts).dashboard;
  return (
    <>
      <Loaded from={useOverview()}>
        {({ users, activeListings, orders, revenue, waiting }) => {
          const queues = QUEUES.filter(([name]) => waiting[name] > 0);
          return (
            <>
              <StatCards>
                <StatCard label={t.users}>{formatCount(users)}</StatCard>
                <StatCard label={t.activeListings}>{formatCount(activeListings)}</StatCard>
                <StatCard label={t.orders}>{formatCount(orders)}</StatCard>
                {revenue !== null && <StatCard label={t.revenue}>{formatMoney(revenue)}</StatCard>}
              </StatCards>
              <Panel title={t.waitingTitle}>
                {queues.length === 0 ? (
                  <Note>{t.nothingWaiting}</Note>
                ) : (
                  <ul className={styles.queues}>
                    {queues.map(([name, href]) => (
                      <li key={name}>
                        <Link href={href}>
                          {t.waiting[name](waiting[name])}
                          <ChevronRight />
                        </Link>
                      </li>
                    ))}
                  </ul>
                )}
              </Panel>
            </>
          );
        }}
      </Loaded>
      <h2>{t.recentOrders}</h2>
      <Loaded from={useAllOrders({ tab: 'all', page: 1 })}>
        {({ items }) => <OrderTable label={t.recentOrders} orders={items.slice(0, RECENT_COUNT)} />}
      </Loaded>
      <Searches />
    </>
  );
}
