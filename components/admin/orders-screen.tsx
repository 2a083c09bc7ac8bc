'use client';

import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportButton } from '@/components/ui/controls/export-button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Row } from '@/components/ui/layout/layout';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { exportOrders, useAllOrders } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { AnalyticsSection } from './analytics-section';
import { OrderTable } from './order-table';

export function AdminOrdersScreen(): ReactNode {
  const t = useTexts(adminOrderTexts);
  const { exportCsv } = useTexts(bulkTexts);
  const { nothingHere } = useTexts(adminTexts);
  const { tab, page, setTab, setPage } = useTabbedList(t.tabs, 'all');
  const orders = useAllOrders({ tab, page });
  return (
    <>
      <AnalyticsSection />
      <Row spread>
        <h2>{t.list}</h2>
        <ExportButton fileName="orders.csv" make={exportOrders} size="small">
          {exportCsv}
        </ExportButton>
      </Row>
      <Tabs
        label={t.list}
        tabs={t.tabs}
        counts={orders.data?.counts}
        current={tab}
        onChange={setTab}
      >
        <Paged
          from={orders}
          onPageChange={setPage}
          whenEmpty={<EmptyState icon={PackageCheck} title={nothingHere} />}
        >
          {(items) => <OrderTable label={t.list} orders={items} />}
        </Paged>
      </Tabs>
    </>
  );
}
