import { type KeyboardEvent, type ReactNode, useState } from 'react';
import { Note, UserText } from '@/components/ui/content/text';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Alert } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import type { FieldErrors } from '@/components/ui/forms/use-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Failure } from '@/lib/domain/failure';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { type PastedShipment, readPastedTracking } from '@/lib/domain/orders/packing';
import { shipmentSchema } from '@/lib/domain/orders/parcel-forms';
import type { Carrier } from '@/lib/domain/orders/tracking';
import { referenceOf } from '@/lib/domain/reference';
import { isolated } from '@/lib/domain/text';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { salesTexts } from '@/lib/i18n/en/sales';
import { shipParcels, useChosenSales } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

type Shipments = Record<string, PastedShipment>;

interface RowsProps {
  parcels: ParcelDetails[];
  shipments: Shipments;
  errors: FieldErrors;
  onChange: (change: Shipments) => void;
}

function TrackingRows({ parcels, shipments, errors, onChange }: RowsProps): ReactNode {
  const t = useTexts(salesTexts).shipMany;
  const { carriers } = useTexts(parcelTexts);
  const [unused, setUnused] = useState<string[]>([]);

  // A scanner ends each number with Enter.
  function goOn(event: KeyboardEvent<HTMLInputElement>, index: number): void {
    const next = event.currentTarget.form?.elements.namedItem(`trackingNumber-${index + 1}`);
    if (event.key !== 'Enter' || !(next instanceof HTMLElement)) return;
    event.preventDefault();
    next.focus();
  }

  function read(text: string): void {
    const pasted = readPastedTracking(
      text,
      parcels.map(({ orderId }) => referenceOf(orderId)),
    );
    const found = parcels.flatMap(({ id, orderId }): [string, PastedShipment][] => {
      const shipment = pasted.found.get(referenceOf(orderId));
      return shipment ? [[id, shipment]] : [];
    });
    onChange(Object.fromEntries(found));
    setUnused(pasted.unused);
  }

  return (
    <>
      {parcels.map(({ id, orderId, shipTo }, index) => {
        const { number = '', carrier } = shipments[id] ?? {};
        return (
          <TextField
            key={id}
            name={`trackingNumber-${index}`}
            label={`#${referenceOf(orderId)} ${isolated(shipTo?.name ?? '')}`}
            hint={carrier && carriers[carrier]}
            error={errors[id]}
            autoComplete="off"
            value={number}
            onChange={({ target }) => onChange({ [id]: { number: target.value, carrier } })}
            onKeyDown={(event) => goOn(event, index)}
          />
        );
      })}
      <TextArea
        name="pasted"
        label={t.paste}
        hint={t.pasteHint}
        rows={2}
        optional
        onChange={({ target }) => read(target.value)}
      />
      {unused.length > 0 && (
        <Alert tone="yellow">
          {t.unused(unused.length)}
          <UserText>{unused.slice(0, 5).join('\n')}</UserText>
        </Alert>
      )}
    </>
  );
}

/** Tracking numbers for many parcels. One that is left blank stays to be shipped. */
export function ShipDialog({
  parcelIds,
  onClose,
  onShipped,
}: {
  parcelIds: string[];
  onClose: () => void;
  onShipped: () => void;
}): ReactNode {
  const t = useTexts(salesTexts).shipMany;
  const { carrier: carrierLabel, carriers } = useTexts(parcelTexts);
  const validate = useValidator(shipmentSchema);
  const [shipments, setShipments] = useState<Shipments>({});
  const [errors, setErrors] = useState<FieldErrors>({});
  const sales = useChosenSales({ parcelIds });
  const parcels = sales.data?.filter(({ actions }) => actions.includes('ship')) ?? [];

  async function ship(form: { carrier: Carrier }): Promise<void> {
    const filled = parcels.flatMap(({ id: parcelId }) => {
      const { number = '', carrier = form.carrier } = shipments[parcelId] ?? {};
      return number.trim() ? [{ parcelId, carrier, trackingNumber: number }] : [];
    });
    const buyerOf = (parcelId: string): string | undefined =>
      parcels.find(({ id }) => id === parcelId)?.buyerId;
    const found = filled.map((row) => {
      // One buyer's orders may share a box. For two buyers it is a double scan.
      const first =
        filled.find(({ trackingNumber }) => trackingNumber === row.trackingNumber) ?? row;
      const isRepeat = buyerOf(first.parcelId) !== buyerOf(row.parcelId);
      return [row.parcelId, isRepeat ? t.repeated : validate(row).trackingNumber] as const;
    });
    setErrors(Object.fromEntries(found));
    if (filled.length === 0 || found.some(([, error]) => error))
      throw new Failure('invalid-input', {
        problem: filled.length > 0 ? 'rows-faulty' : 'tracking-invalid',
      });
    await shipParcels({ shipments: filled });
    showNotice(t.done(filled.length));
    onShipped();
  }

  return (
    <ActionDialog
      label={t.label}
      initial={{ carrier: 'postnord' as Carrier }}
      onConfirm={ship}
      onClose={onClose}
    >
      <p>{t.lead}</p>
      <SelectField name="carrier" label={carrierLabel} options={carriers} />
      <Loaded from={sales}>
        {() =>
          parcels.length === 0 ? (
            <Note>{t.none}</Note>
          ) : (
            <TrackingRows
              {...{ parcels, shipments, errors }}
              onChange={(change) => setShipments({ ...shipments, ...change })}
            />
          )
        }
      </Loaded>
    </ActionDialog>
  );
}
