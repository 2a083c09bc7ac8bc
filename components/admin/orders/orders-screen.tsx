'use client';

import { PackageCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ExportButton } from '@/components/ui/controls/export-button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Row } from '@/components/ui/layout/layout';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { exportOrders, useAllOrders } from '@/stores/admin/admin';
import { useIsOwner } from '@/stores/admin/staff-session';
import { useTexts } from '@/stores/shell/language';
import { AnalyticsSection } from './analytics-section';
import { NO_ORDER_FILTER, OrderFilters } from './order-filters';
import { OrderTable } from './order-table';

export function AdminOrdersScreen(): ReactNode {
  const t = useTexts(adminOrderTexts);
  const { exportCsv } = useTexts(bulkTexts);
  const { nothingHere } = useTexts(adminTexts);
  const { tab, page, searchQuery, setTab, setPage, setSearchQuery } = useTabbedList(t.tabs, 'all');
  const [filter, setFilter] = useState(NO_ORDER_FILTER);
  const orders = useAllOrders({ tab, page, searchQuery, ...filter });
  const isOwner = useIsOwner();
  return (
    <>
      <Row spread>
        <h2>{t.list}</h2>
        {isOwner && (
          <ExportButton fileName="orders.csv" make={exportOrders} size="small">
            {exportCsv}
          </ExportButton>
        )}
      </Row>
      <Tabs
        label={t.list}
        tabs={t.tabs}
        counts={orders.data?.counts}
        current={tab}
        onChange={setTab}
      >
        {tab === 'all' && (
          <SearchField label={t.search} value={searchQuery} onChange={setSearchQuery} />
        )}
        {tab === 'all' && (
          <OrderFilters
            filter={filter}
            onChange={(next) => {
              setFilter(next);
              setPage(1);
            }}
          />
        )}
        {orders.data?.isCapped && <Note>{t.isCapped}</Note>}
        <Paged
          from={orders}
          onPageChange={setPage}
          whenEmpty={<EmptyState icon={PackageCheck} title={nothingHere} />}
        >
          {(items) => <OrderTable label={t.list} orders={items} />}
        </Paged>
      </Tabs>
      {isOwner && <h2>{t.analytics}</h2>}
      {isOwner && <AnalyticsSection />}
    </>
  );
}
