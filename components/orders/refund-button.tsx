import { useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { formatMoney, ore } from '@/lib/domain/money';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import type { RefundForm } from '@/lib/domain/payments/refund';
import { isolated } from '@/lib/domain/text';
import { parcelMoneyTexts } from '@/lib/i18n/en/parcel-money';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

interface RefundButtonProps {
  parcel: ParcelDetails;
  /** The staff give a reason. */
  needsReason?: boolean;
  onRefund: (form: RefundForm, reason: string) => Promise<unknown>;
}

const quantityField = (lineId: string): string => `quantity-${lineId}`;

function RefundDialog({
  parcel,
  needsReason,
  onRefund,
  onClose,
}: RefundButtonProps & { onClose: () => void }): ReactNode {
  const t = useTexts(parcelMoneyTexts).refund;
  // As it opened. If someone else refunds meanwhile, this refund is refused rather than added.
  const [{ id: parcelId, subtotal, money, lines }] = useState(parcel);
  const refundable = lines.filter((line) => line.refundedQuantity < line.quantity);
  const initial: Record<string, string> = {
    ...{ amount: '', reason: '' },
    ...Object.fromEntries(refundable.map(({ id }) => [quantityField(id), '0'])),
  };

  async function refund({
    amount = '',
    reason = '',
    ...quantities
  }: typeof initial): Promise<void> {
    const asked = refundable.map(({ id }) => ({
      lineId: id,
      quantity: Number(quantities[quantityField(id)]),
    }));
    await onRefund({ parcelId, lines: asked, amount, refundedBefore: money.refunded }, reason);
    showNotice(t.done);
  }

  return (
    <ActionDialog
      label={t.label}
      isDestructive
      initial={initial}
      onConfirm={refund}
      onClose={onClose}
    >
      <p>{t.lead(formatMoney(ore(subtotal - money.refunded)))}</p>
      {refundable.map(({ id, title, unitPrice, quantity, refundedQuantity }) => (
        <SelectField
          key={id}
          name={quantityField(id)}
          label={t.units(isolated(title), formatMoney(unitPrice))}
          options={Array.from(
            { length: quantity - refundedQuantity + 1 },
            (_, units): [string, string] => [String(units), String(units)],
          )}
        />
      ))}
      <TextField
        name="amount"
        label={t.amount}
        hint={t.amountHint}
        inputMode="decimal"
        autoComplete="off"
        optional
      />
      {needsReason && <TextField name="reason" label={t.reason} required />}
      <Note>{t.effect}</Note>
    </ActionDialog>
  );
}

export function RefundButton(props: RefundButtonProps): ReactNode {
  const t = useTexts(parcelMoneyTexts).refund;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {props.parcel.mayRefund && (
        <Button size="small" onClick={() => setOpen(true)}>
          {t.label}
        </Button>
      )}
      {isOpen && <RefundDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
