import type { ReactNode } from 'react';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { oneOf } from '@/lib/domain/one-of';
import { PARCEL_STATUSES, type ParcelStatus } from '@/lib/domain/orders/parcel-status';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { orderTexts } from '@/lib/i18n/en/orders';
import { useTexts } from '@/stores/shell/language';

interface OrderFilter {
  status?: ParcelStatus;
  from: string;
  to: string;
}

export const NO_ORDER_FILTER: OrderFilter = { from: '', to: '' };

export function OrderFilters({
  filter,
  onChange,
}: {
  filter: OrderFilter;
  onChange: (filter: OrderFilter) => void;
}): ReactNode {
  const t = useTexts(adminOrderTexts);
  const { columns } = useTexts(adminTexts);
  const { statuses } = useTexts(orderTexts);
  return (
    <Columns gap={3}>
      <SelectField
        name="statusFilter"
        label={columns.status}
        options={{ '': t.anyStatus, ...statuses }}
        value={filter.status ?? ''}
        onChange={({ target }) =>
          onChange({ ...filter, status: oneOf(PARCEL_STATUSES, target.value) ?? undefined })
        }
      />
      {(['from', 'to'] as const).map((name) => (
        <TextField
          key={name}
          name={name}
          type="date"
          label={t[name]}
          defaultValue={filter[name]}
          // A year is whole only at its fourth digit.
          onChange={({ target }) =>
            /^(2\d{3}-|$)/.test(target.value) && onChange({ ...filter, [name]: target.value })
          }
        />
      ))}
    </Columns>
  );
}
