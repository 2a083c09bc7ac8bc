import { type ReactNode, useState } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { afterFee, formatMoney } from '@/lib/domain/money';
import { VAT_RATES } from '@/lib/domain/orders/vat-rate';
import { type ListingForm, typedPrice } from '@/lib/domain/selling/listing-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';

interface FieldsProps {
  form: ListingForm;
  /** Then the grid has the price, the quantity, the size, the colour and the SKU. */
  hasVariants: boolean;
}

export function ListingFields({ form, hasVariants }: FieldsProps): ReactNode {
  const { fields: t, ...hints } = useTexts(sellingTexts);
  const { categories, categoryName, conditions } = useTexts(commonTexts);
  const { business } = useMember();
  const [hadSku] = useState(form.sku !== '');
  // One that has been removed from the settings must not quietly turn into the first.
  const [storedCategory] = useState(form.category);
  const price = typedPrice(form.price);
  return (
    <>
      <TextField label={t.title} autoComplete="off" required name="title" />
      <TextArea
        label={t.description}
        hint={hints.descriptionHint}
        rows={5}
        required
        name="description"
      />
      {!hasVariants && (
        <Columns>
          <TextField
            label={t.price}
            hint={hints.priceHint(price > 0 ? formatMoney(afterFee(price)) : null)}
            inputMode="decimal"
            autoComplete="off"
            required
            name="price"
          />
          <TextField label={t.stock} inputMode="numeric" autoComplete="off" name="stock" />
        </Columns>
      )}
      <Columns>
        <SelectField
          label={t.category}
          options={{ ...categories, [storedCategory]: categoryName(storedCategory) }}
          name="category"
        />
        <SelectField label={t.condition} options={conditions} name="condition" />
      </Columns>
      <TextField
        label={t.location}
        hint={hints.locationHint}
        autoComplete="address-level2"
        required
        name="location"
      />
      <Columns>
        <TextField label={t.brand} optional name="brand" />
        <TextField label={t.material} optional name="material" />
      </Columns>
      {!hasVariants && (
        <Columns>
          <TextField label={t.size} optional name="size" />
          <TextField label={t.colour} optional name="colour" />
          {(business || hadSku) && (
            <TextField label={t.sku} autoComplete="off" optional name="sku" />
          )}
        </Columns>
      )}
      <Checkbox label={t.sealed} hint={hints.sealedHint} name="sealed" />
    </>
  );
}

/** What a business has to say of its goods. */
export function BusinessFields(): ReactNode {
  const { fields, business: t, vatRates } = useTexts(sellingTexts);
  return (
    <Panel title={t.title}>
      <SelectField
        label={fields.vatRate}
        hint={t.vatHint}
        options={VAT_RATES.map((rate): [string, string] => [rate, vatRates[rate]])}
        name="vatRate"
      />
      <TextArea
        label={fields.manufacturer}
        hint={t.manufacturerHint}
        rows={2}
        optional
        name="manufacturer"
      />
      <TextArea label={fields.safety} hint={t.safetyHint} rows={2} optional name="safety" />
    </Panel>
  );
}
