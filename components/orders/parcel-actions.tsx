import { type ReactNode, useState } from 'react';
import { AttachmentField } from '@/components/photos/attachments';
import { useAttachments } from '@/components/photos/use-attachments';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionButton, ActionDialog } from '@/components/ui/feedback/action-dialog';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import { type AdminAction, type ParcelAction, isAdminAction } from '@/lib/domain/orders/life-cycle';
import { type ParcelDetails, unitsLeft } from '@/lib/domain/orders/order';
import type { MoveForm } from '@/lib/domain/orders/parcel-forms';
import { referenceOf } from '@/lib/domain/reference';
import { isolated } from '@/lib/domain/text';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { correctTracking, moveParcel } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';

const STEPS_FORWARD: ParcelAction[] = [
  'ship',
  'deliver',
  'complete',
  'receiveReturn',
  'acceptRefund',
  'acceptReturn',
];

const BLANK_MOVE: MoveForm = { carrier: 'postnord', trackingNumber: '', reason: '' };

/** A refund and a withdrawal have dialogs of their own. */
type PlainAction = Exclude<ParcelAction, AdminAction | 'refund' | 'withdraw'>;

function isPlain(action: ParcelAction): action is PlainAction {
  return !isAdminAction(action) && action !== 'refund' && action !== 'withdraw';
}

function TrackingFields(): ReactNode {
  const t = useTexts(parcelTexts);
  return (
    <>
      <SelectField name="carrier" label={t.carrier} options={t.carriers} />
      <TextField name="trackingNumber" label={t.trackingNumber} autoComplete="off" required />
    </>
  );
}

/** Says which parcel a question is about, since an order can have several. */
export function ParcelSummary({
  parcel: { seller, lines, orderId },
}: {
  parcel: ParcelDetails;
}): ReactNode {
  const t = useTexts(orderTexts);
  const { deletedAccount } = useTexts(commonTexts);
  return (
    <div>
      <strong>{t.parcelFrom(seller?.username ?? deletedAccount)}</strong>
      <Note>{t.number(referenceOf(orderId))}</Note>
      {lines
        .filter((line) => unitsLeft(line) > 0)
        .map((line) => (
          <Note key={line.id}>{t.line(unitsLeft(line), isolated(titleWithVariant(line)))}</Note>
        ))}
    </div>
  );
}

export function CorrectTrackingButton({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(parcelTexts).correctTracking;
  if (!parcel.mayCorrectTracking || !parcel.tracking) return null;
  return (
    <ActionButton
      label={t.label}
      initial={{ carrier: parcel.tracking.carrier, trackingNumber: parcel.tracking.number }}
      onConfirm={(form) => correctTracking({ parcelId: parcel.id, ...form })}
    >
      <p>{t.text}</p>
      <TrackingFields />
    </ActionButton>
  );
}

interface MoveProps {
  parcel: ParcelDetails;
  action: PlainAction;
}

function MoveDialog({ parcel, action, onClose }: MoveProps & { onClose: () => void }): ReactNode {
  const t = useTexts(parcelTexts);
  const attachments = useAttachments(`parcel:${parcel.id}:${action}`);
  const move = (form: MoveForm): Promise<void> =>
    attachments.sendWith((photos) => moveParcel({ parcelId: parcel.id, action, photos, ...form }));
  return (
    <ActionDialog
      label={t.actions[action].label}
      initial={BLANK_MOVE}
      onConfirm={move}
      onClose={onClose}
    >
      <ParcelSummary parcel={parcel} />
      <p>{t.actions[action].text}</p>
      {action === 'ship' && <TrackingFields />}
      {action === 'cancel' && <TextArea name="reason" label={t.reason} rows={2} optional />}
      {action === 'reportProblem' && (
        <>
          <TextArea name="reason" label={t.whatHappened} rows={4} required />
          <AttachmentField attachments={attachments} />
        </>
      )}
    </ActionDialog>
  );
}

/** One button for each move that the life cycle allows right now. */
export function ParcelActions({
  parcel,
  only,
}: {
  parcel: ParcelDetails;
  only?: PlainAction;
}): ReactNode {
  const t = useTexts(parcelTexts).actions;
  // It stays open if the other party moves the parcel meanwhile, and is then refused with the reason.
  const [open, setOpen] = useState<PlainAction | null>(null);
  return (
    <>
      {parcel.actions
        .filter(isPlain)
        .filter((action) => action === (only ?? action))
        .map((action) => (
          <Button
            key={action}
            size="small"
            variant={STEPS_FORWARD.includes(action) ? 'primary' : 'secondary'}
            onClick={() => setOpen(action)}
          >
            {t[action].label}
          </Button>
        ))}
      {open && <MoveDialog parcel={parcel} action={open} onClose={() => setOpen(null)} />}
    </>
  );
}
