import { useState, type ReactNode } from 'react';
import { CaseSteps } from '@/components/orders/case-steps';
import { DeadlineNote } from '@/components/orders/deadline-note';
import { OrderLines } from '@/components/orders/order-lines';
import { ParcelSummary } from '@/components/orders/parcel-actions';
import { ParcelTimeline } from '@/components/orders/parcel-timeline';
import { RefundButton } from '@/components/orders/refund-button';
import { SaleFigures } from '@/components/orders/sale-figures';
import { StatusBadge } from '@/components/orders/status-badge';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Alert } from '@/components/ui/feedback/alert';
import { Dialog } from '@/components/ui/feedback/dialog';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { Form, FormAlert, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Columns, Row, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Failure } from '@/lib/domain/failure';
import { formatMoney, ore } from '@/lib/domain/money';
import { oneOf } from '@/lib/domain/one-of';
import { isAdminAction, LIFE_CYCLE, type AdminAction } from '@/lib/domain/orders/life-cycle';
import type { OrderDetails, ParcelDetails } from '@/lib/domain/orders/order';
import { isRefunded } from '@/lib/domain/orders/parcel-status';
import { referenceOf } from '@/lib/domain/reference';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminOrderTexts } from '@/lib/i18n/en/admin-orders';
import { caseTexts } from '@/lib/i18n/en/cases';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { parcelMoneyTexts } from '@/lib/i18n/en/parcel-money';
import { openParcelThread, refundParcel, setParcelStatus } from '@/stores/admin/admin';
import { useIsOwner } from '@/stores/admin/staff-session';
import { useTexts } from '@/stores/shell/language';
import { ViewThreadButton } from '../messages/message-summary';

function StatusForm({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(adminOrderTexts);
  const { reason } = useTexts(adminTexts);
  const { statuses } = useTexts(orderTexts);
  const { id, actions } = parcel;
  const [refund, setRefund] = useState<{ action: AdminAction; reason: string } | null>(null);
  const form = useForm({
    initial: { status: '', reason: '' },
    onSubmit({ status, reason: why }) {
      const action = oneOf(actions.filter(isAdminAction), status);
      if (!action) throw new Failure('invalid-input', { problem: 'status-required' });
      if (isRefunded({ status: LIFE_CYCLE[action].to }) && why.trim())
        return setRefund({ action, reason: why });
      return setParcelStatus({ parcelId: id, action, reason: why });
    },
  });
  return (
    <>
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
      {refund && (
        <ActionDialog
          label={t.setStatus}
          title={t.confirmRefund(statuses[LIFE_CYCLE[refund.action].to])}
          isDestructive
          onConfirm={() => setParcelStatus({ parcelId: id, ...refund })}
          onClose={() => setRefund(null)}
        >
          <ParcelSummary parcel={parcel} />
          <p>{t.refundEffect(formatMoney(ore(parcel.subtotal - parcel.money.refunded)))}</p>
        </ActionDialog>
      )}
    </>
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
  const { conversation } = useTexts(caseTexts);
  // A moderator moves money only by deciding a problem in the queue.
  const isOwner = useIsOwner();
  const { repaymentDue } = useTexts(parcelMoneyTexts);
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
            {parcel.isRepaymentDue && <Alert tone="yellow">{repaymentDue}</Alert>}
            {parcel.problem && (
              <CaseSteps problem={parcel.problem}>
                <Row>
                  <ViewThreadButton
                    label={conversation}
                    open={() => openParcelThread({ parcelId: parcel.id })}
                  />
                </Row>
              </CaseSteps>
            )}
            <Columns gap={5}>
              <Stack>
                <ParcelTimeline parcel={parcel} />
                <SaleFigures parcel={parcel} isForStaff />
                <DeadlineNote parcel={parcel} side="seller" />
                {isOwner && (
                  <Row>
                    <RefundButton
                      parcel={parcel}
                      needsReason
                      onRefund={(form, reason) => refundParcel({ ...form, reason })}
                    />
                  </Row>
                )}
              </Stack>
              {isOwner && parcel.actions.length > 0 && (
                <StatusForm key={parcel.status} parcel={parcel} />
              )}
            </Columns>
          </Panel>
        ))}
      </Stack>
    </Dialog>
  );
}
