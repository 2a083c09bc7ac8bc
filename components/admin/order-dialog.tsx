import type { ReactNode } from 'react';
import { OrderLines } from '@/components/orders/order-lines';
import { ParcelTimeline } from '@/components/orders/parcel-timeline';
import { StatusBadge } from '@/components/orders/status-badge';
import { Dialog } from '@/components/ui/feedback/dialog';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Columns, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Failure } from '@/lib/domain/failure';
import { oneOf } from '@/lib/domain/one-of';
import { isAdminAction, LIFE_CYCLE } from '@/lib/domain/orders/life-cycle';
import type { OrderDetails, ParcelDetails } from '@/lib/domain/orders/order';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { setParcelStatus } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';

function StatusForm({ parcel: { id, actions } }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(adminOrderTexts);
  const { reason } = useTexts(adminTexts);
  const { statuses } = useTexts(orderTexts);
  const form = useForm({
    initial: { status: '', reason: '' },
    onSubmit({ status, reason: why }) {
      const action = oneOf(actions.filter(isAdminAction), status);
      if (!action) throw new Failure('invalid-input', { problem: 'status-required' });
      return setParcelStatus({ parcelId: id, action, reason: why });
    },
  });
  return (
    <Form form={form}>
      <SelectField
        name="status"
        label={t.newStatus}
        options={[
          ['', '–'],
          ...actions.map((name): [string, string] => [name, statuses[LIFE_CYCLE[name].to]]),
        ]}
        required
      />
      <TextField name="reason" label={reason} hint={t.reasonHint} required />
      <FormAlert />
      <SubmitButton>{t.setStatus}</SubmitButton>
    </Form>
  );
}

export function OrderDialog({
  order,
  onClose,
}: {
  order: OrderDetails;
  onClose: () => void;
}): ReactNode {
  const t = useTexts(orderTexts);
  const { deletedAccount } = useTexts(commonTexts);
  return (
    <Dialog title={t.number(referenceOf(order.id))} size="wide" onClose={onClose}>
      <Stack>
        {order.parcels.map((parcel) => (
          <Panel
            key={parcel.id}
            title={t.parcelFrom(parcel.seller?.username ?? deletedAccount)}
            aside={<StatusBadge status={parcel.status} />}
          >
            <OrderLines lines={parcel.lines} />
            <Columns gap={5}>
              <ParcelTimeline parcel={parcel} />
              {parcel.actions.length > 0 && <StatusForm key={parcel.status} parcel={parcel} />}
            </Columns>
          </Panel>
        ))}
      </Stack>
    </Dialog>
  );
}
