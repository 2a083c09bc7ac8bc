import { type ReactNode, use, useState } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { FormContext } from '@/components/ui/forms/use-form';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import { formatMoney, ore, totalOf } from '@/lib/domain/money';
import { type OrderLine, type ParcelDetails, unitsLeft } from '@/lib/domain/orders/order';
import type { RefundForm } from '@/lib/domain/payments/refund';
import { referenceOf } from '@/lib/domain/reference';
import { parsePrice } from '@/lib/domain/selling/price-text';
import { isolated } from '@/lib/domain/text';
import { parcelMoneyTexts } from '@/lib/i18n/en/parcel-money';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { UnitsField, chosenUnits, unitsForm } from './units-field';

interface RefundButtonProps {
  parcel: ParcelDetails;
  /** The staff give a reason. */
  needsReason?: boolean;
  onRefund: (form: RefundForm, reason: string) => Promise<unknown>;
}

/** What the dialog's fields come to, as they are typed. */
function RefundTotal({ lines }: { lines: OrderLine[] }): ReactNode {
  const t = useTexts(parcelMoneyTexts).refund;
  const values = use(FormContext)?.values ?? {};
  const typed = parsePrice(String(Reflect.get(values, 'amount')));
  const units = chosenUnits(lines, values);
  const ofGoods = totalOf(
    lines.map((line, index) => ({ ...line, quantity: units[index]?.quantity || 0 })),
  );
  return (
    <Facts>
      <Fact label={t.total} isTotal>
        <output>{formatMoney(ore(ofGoods + (typeof typed === 'number' ? typed : 0)))}</output>
      </Fact>
    </Facts>
  );
}

function RefundDialog({
  parcel,
  needsReason,
  onRefund,
  onClose,
}: RefundButtonProps & { onClose: () => void }): ReactNode {
  const t = useTexts(parcelMoneyTexts).refund;
  const { id: parcelId, subtotal, money } = parcel;
  // If someone else refunds meanwhile, this refund is refused once rather than added unseen.
  const [seen, setSeen] = useState(money.refunded);
  const lines = parcel.lines.filter((line) => unitsLeft(line) > 0);
  const initial = { ...unitsForm(lines, () => 0), amount: '', reason: '' };

  async function refund(form: typeof initial): Promise<void> {
    setSeen(money.refunded);
    const asked = { parcelId, lines: chosenUnits(lines, form), amount: form.amount };
    await onRefund({ ...asked, refundedBefore: seen }, form.reason);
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
      <p>{t.lead(referenceOf(parcel.orderId), formatMoney(ore(subtotal - money.refunded)))}</p>
      {lines.map((line) => (
        <UnitsField
          key={line.id}
          line={line}
          label={t.units(isolated(titleWithVariant(line)), formatMoney(line.unitPrice))}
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
      {needsReason && <TextField name="reason" label={t.reason} hint={t.reasonHint} required />}
      <RefundTotal lines={lines} />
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
