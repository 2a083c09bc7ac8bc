import { type ReactNode, useState } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import { type ParcelDetails, unitsLeft } from '@/lib/domain/orders/order';
import { withdrawalRight } from '@/lib/domain/orders/withdrawal';
import { isolated } from '@/lib/domain/text';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { moveParcel } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';
import { ParcelSummary } from './parcel-actions';
import { UnitsField, chosenUnits, unitsForm } from './units-field';

function WithdrawDialog({
  parcel,
  onClose,
}: {
  parcel: ParcelDetails;
  onClose: () => void;
}): ReactNode {
  const { withdrawal: t, actions } = useTexts(parcelTexts);
  const lines = parcel.lines.filter(
    (line) => unitsLeft(line) > 0 && withdrawalRight(line) !== 'none',
  );
  const sealed = lines.filter((line) => withdrawalRight(line) === 'while-sealed');
  const hasChoice = lines.length > 1 || lines.some((line) => unitsLeft(line) > 1);
  const initial = {
    ...unitsForm(lines, unitsLeft),
    acknowledged: false,
    openedLineIds: [] as string[],
  };

  function withdraw(form: typeof initial): Promise<void> {
    const { acknowledged, openedLineIds } = form;
    return moveParcel({
      parcelId: parcel.id,
      action: 'withdraw',
      lines: chosenUnits(lines, form),
      acknowledged,
      openedLineIds,
    });
  }

  return (
    <ActionDialog
      label={actions.withdraw.label}
      initial={initial}
      onConfirm={withdraw}
      onClose={onClose}
    >
      <ParcelSummary parcel={parcel} />
      <p>{actions.withdraw.text}</p>
      {hasChoice &&
        lines.map((line) => (
          <UnitsField key={line.id} line={line} label={t.units(isolated(titleWithVariant(line)))} />
        ))}
      {lines.length > 1 &&
        sealed.map((line) => (
          <Checkbox
            key={line.id}
            name="openedLineIds"
            value={line.id}
            label={t.opened(isolated(titleWithVariant(line)))}
          />
        ))}
      <Note>{t.postage[parcel.business?.paysReturns ? 'seller' : 'buyer']}</Note>
      <Checkbox
        name="acknowledged"
        label={sealed.length > 0 ? t.acknowledgeSealed : t.acknowledge}
        hint={sealed.length > 0 && t.sealedNote}
      />
    </ActionDialog>
  );
}

export function WithdrawButton({ parcel }: { parcel: ParcelDetails }): ReactNode {
  const t = useTexts(parcelTexts).actions.withdraw;
  // As it opened, so that the fields stay what they were.
  const [opened, setOpened] = useState<ParcelDetails | null>(null);
  return (
    <>
      {parcel.actions.includes('withdraw') && (
        <Button size="small" onClick={() => setOpened(parcel)}>
          {t.label}
        </Button>
      )}
      {opened && <WithdrawDialog parcel={opened} onClose={() => setOpened(null)} />}
    </>
  );
}
