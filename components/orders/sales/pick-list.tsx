import type { ReactNode } from 'react';
import { VariantNote } from '@/components/catalog/variant-note';
import { DataTable } from '@/components/ui/layout/data-table';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { pickList } from '@/lib/domain/orders/packing';
import { salesTexts } from '@/lib/i18n/en/sales';
import { useTexts } from '@/stores/shell/language';

export function PickList({ parcels }: { parcels: ParcelDetails[] }): ReactNode {
  const t = useTexts(salesTexts).pickList;
  return (
    <DataTable
      label={t.title}
      items={pickList(parcels)}
      keyOf={({ line }) => line.id}
      columns={[
        { header: t.units, kind: 'number', cell: ({ units }) => <strong>{units}</strong> },
        {
          header: t.goods,
          kind: 'main',
          cell: ({ line }) => (
            <>
              <strong dir="auto">{line.title}</strong>
              <VariantNote of={line} />
            </>
          ),
        },
        {
          header: t.orders,
          cell: ({ orders }) =>
            orders.map(([reference, units]) => t.order(reference, units)).join(', '),
        },
      ]}
    />
  );
}
