'use client';

import { PackageCheck, SearchX } from 'lucide-react';
import { useEffect, type ReactNode, useState } from 'react';
import { ContactReminder } from '@/components/account/contact-reminder';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { type Selection, SelectionBar, useSelection } from '@/components/ui/controls/selection';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Stack } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { LIMITS } from '@/lib/domain/limits';
import { oneOf } from '@/lib/domain/one-of';
import { deskTabOf } from '@/lib/domain/orders/desk-tabs';
import { salesTexts } from '@/lib/i18n/en/sales';
import { listSaleIds, useSales } from '@/stores/orders/orders';
import { changeQuery, useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { ExportSalesButtons } from './export-sales';
import { type PrintKind, PrintView } from './print-view';
import { SaleRow } from './sale-row';
import { ShipDialog } from './ship-dialog';

/** With no more parcels than this in the list, or under way, each starts opened. */
const FEW = 5;

function DeskActions({
  selection,
  onPrint,
}: {
  selection: Selection;
  onPrint: (kind: PrintKind) => void;
}): ReactNode {
  const t = useTexts(salesTexts);
  const [shipping, setShipping] = useState<string[] | null>(null);
  return (
    <>
      <Button size="small" onClick={() => onPrint('pick')}>
        {t.pickList.title}
      </Button>
      <Button size="small" onClick={() => onPrint('slip')}>
        {t.slip.titleOfMany}
      </Button>
      <Button size="small" variant="primary" onClick={() => setShipping(selection.ids)}>
        {t.shipMany.label}
      </Button>
      {shipping && (
        <ShipDialog
          parcelIds={shipping}
          onClose={() => setShipping(null)}
          onShipped={() => selection.setAll(false)}
        />
      )}
    </>
  );
}

export function SalesScreen(): ReactNode {
  const t = useTexts(salesTexts);
  const { tab, searchQuery, page, setTab, setSearchQuery, setPage } = useTabbedList(t.tabs, 'all');
  const sales = useSales({ tab, searchQuery, page });
  const { items = [], total = 0, counts, limit } = sales.data ?? {};
  const underWay = counts ? counts.all - counts.done : 0;
  const selection = useSelection(items, {
    total: Math.min(total, LIMITS.parcels),
    listKey: `${tab}/${searchQuery}`,
    findIds: () => listSaleIds({ tab, searchQuery }),
  });
  const params = useQueryParams();
  const [slipId, printing] = [params.get('slip'), oneOf(['slip', 'pick'], params.get('print'))];

  // A reload keeps the address, but not the selection.
  const hasNothingToPrint = printing !== null && selection.ids.length === 0;
  useEffect(() => {
    if (hasNothingToPrint) changeQuery({ print: null }, 'replace');
  }, [hasNothingToPrint]);

  if (slipId) return <PrintView kind="slip" parcelIds={[slipId]} />;
  // A step of the history, so that Back returns to the list with its selection.
  if (printing && selection.ids.length > 0)
    return <PrintView kind={printing} parcelIds={selection.ids} />;

  const empty = searchQuery ? (
    <EmptyState icon={SearchX} {...t.noMatch} />
  ) : (
    <EmptyState icon={PackageCheck} {...t.empty[tab]} />
  );
  return (
    <Page title={t.title} actions={<ExportSalesButtons />}>
      <ContactReminder />
      <Tabs label={t.title} tabs={t.tabs} counts={counts} current={tab} onChange={setTab}>
        {counts?.all !== 0 && (
          <SearchField label={t.search} value={searchQuery} onChange={setSearchQuery} />
        )}
        {limit && <Note>{t.limited(limit)}</Note>}
        <Paged from={sales} onPageChange={setPage} whenEmpty={empty}>
          {(parcels) => (
            <Stack gap={2}>
              <SelectionBar selection={selection}>
                <DeskActions
                  selection={selection}
                  onPrint={(kind) => changeQuery({ print: kind }, 'push')}
                />
              </SelectionBar>
              {parcels.map((parcel) => (
                <SaleRow
                  key={parcel.id}
                  {...{ parcel, selection }}
                  startsOpen={total <= FEW || (deskTabOf(parcel) !== 'done' && underWay <= FEW)}
                />
              ))}
            </Stack>
          )}
        </Paged>
      </Tabs>
    </Page>
  );
}
