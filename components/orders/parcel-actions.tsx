import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import { isAdminAction, type ParcelAction } from '@/lib/domain/orders/life-cycle';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import type { MoveForm } from '@/lib/domain/orders/parcel-forms';
import { withdrawalRight } from '@/lib/domain/orders/withdrawal';
import { isolated } from '@/lib/domain/text';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { correctTracking, moveParcel } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';

const STEPS_FORWARD: ParcelAction[] = ['ship', 'deliver', 'complete', 'receiveReturn'];

const BLANK_MOVE: MoveForm = {
  carrier: 'postnord',
  trackingNumber: '',
  reason: '',
  acknowledged: false,
  openedLineIds: [],
};

function WithdrawalFields({ lines }: Pick<ParcelDetails, 'lines'>): ReactNode {
  const t = useTexts(parcelTexts).withdrawal;
  const sealed = lines.filter((line) => withdrawalRight(line) === 'while-sealed');
  if (sealed.length === 0) return <Checkbox name="acknowledged" label={t.acknowledge} />;
  return (
    <>
      {lines.length > 1 &&
        sealed.map(({ id, title }) => (
          <Checkbox key={id} name="openedLineIds" value={id} label={t.opened(isolated(title))} />
        ))}
      <Checkbox name="acknowledged" label={t.acknowledgeSealed} hint={t.sealedNote} />
    </>
  );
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

function MoveFields({
  action,
  parcel,
}: {
  action: ParcelAction;
  parcel: ParcelDetails;
}): ReactNode {
  const t = useTexts(parcelTexts);
  switch (action) {
    case 'ship':
      return <TrackingFields />;
    case 'cancel':
      return <TextArea name="reason" label={t.reason} rows={2} optional />;
    case 'reportProblem':
      return <TextArea name="reason" label={t.whatHappened} rows={4} required />;
    case 'withdraw':
      return <WithdrawalFields lines={parcel.lines} />;
    default:
      return null;
  }
}

/** Says which parcel a question is about, since an order can have several. */
export function ParcelSummary({ parcel: { seller, lines } }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(orderTexts);
  const { deletedAccount } = useTexts(commonTexts);
  return (
    <div>
      <strong>{t.parcelFrom(seller?.username ?? deletedAccount)}</strong>
      {lines.map(({ id, quantity, title }) => (
        <Note key={id}>{t.line(quantity, isolated(title))}</Note>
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

/** One button for each move that the life cycle allows right now. */
export function ParcelActions({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(parcelTexts).actions;

  return parcel.actions.map(
    (action) =>
      // A refund has a dialog of its own.
      !isAdminAction(action) &&
      action !== 'refund' && (
        <ActionButton
          key={action}
          label={t[action].label}
          variant={STEPS_FORWARD.includes(action) ? 'primary' : 'secondary'}
          initial={BLANK_MOVE}
          onConfirm={(form) => moveParcel({ parcelId: parcel.id, action, ...form })}
        >
          <ParcelSummary parcel={parcel} />
          <p>{t[action].text}</p>
          <MoveFields action={action} parcel={parcel} />
        </ActionButton>
      ),
  );
}
