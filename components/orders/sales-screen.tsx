'use client';

import { PackageCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExportButton } from '@/components/ui/controls/export-button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { salesTexts } from '@/lib/i18n/en/sales';
import { exportSales, useSales } from '@/stores/orders/orders';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { PackingSlip } from './packing-slip';
import { SaleCard } from './sale-card';

function SalesList(): ReactNode {
  const t = useTexts(salesTexts);
  const { tab, page, setTab, setPage } = useTabbedList(t.tabs, 'all');
  const { exportCsv } = useTexts(bulkTexts);
  const sales = useSales({ tab, page });
  return (
    <Page
      title={t.title}
      width="medium"
      actions={
        <ExportButton fileName="sales.csv" make={exportSales}>
          {exportCsv}
        </ExportButton>
      }
    >
      <Tabs
        label={t.title}
        tabs={t.tabs}
        counts={sales.data?.counts}
        current={tab}
        onChange={setTab}
      >
        <Paged
          from={sales}
          onPageChange={setPage}
          whenEmpty={<EmptyState icon={PackageCheck} {...t.empty[tab]} />}
        >
          {(parcels) => parcels.map((parcel) => <SaleCard key={parcel.id} parcel={parcel} />)}
        </Paged>
      </Tabs>
    </Page>
  );
}

export function SalesScreen(): ReactNode {
  const parcelId = useQueryParams().get('slip');
  return parcelId ? <PackingSlip parcelId={parcelId} /> : <SalesList />;
}
