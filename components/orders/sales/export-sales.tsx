import type { ReactNode } from 'react';
import { download } from '@/components/ui/controls/download';
import { ExportButton } from '@/components/ui/controls/export-button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { addDays, addMonths } from '@/lib/domain/calendar';
import type { Period } from '@/lib/domain/orders/period';
import { now, stockholmDay } from '@/lib/domain/time';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { salesTexts } from '@/lib/i18n/en/sales';
import { exportSales } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';

export function ExportSalesButtons(): ReactNode {
  const t = useTexts(salesTexts).period;
  const { exportCsv } = useTexts(bulkTexts);

  async function exportPeriod(period: Period): Promise<void> {
    const name = ['sales', period.from, period.to].filter(Boolean).join('_');
    download(`${name}.csv`, await exportSales(period));
  }

  return (
    <>
      <ExportButton size="small" fileName="sales.csv" make={() => exportSales({})}>
        {exportCsv}
      </ExportButton>
      <ActionButton label={t.label} initial={lastMonth()} onConfirm={exportPeriod}>
        <p>{t.lead}</p>
        <Columns>
          <TextField type="date" name="from" label={t.from} />
          <TextField type="date" name="to" label={t.to} />
        </Columns>
      </ActionButton>
    </>
  );
}

function lastMonth(): Period {
  const month = stockholmDay(now()).slice(0, 7);
  return { from: `${addMonths(month, -1)}-01`, to: addDays(`${month}-01`, -1) };
}
