import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { afterFee, formatMoney } from '@/lib/domain/money';
import { typedPrice, type ListingForm } from '@/lib/domain/selling/listing-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';

export function ListingFields({ form }: { form: ListingForm }): ReactNode {
  const { fields: t, ...hints } = useTexts(sellingTexts);
  const { categories, conditions } = useTexts(commonTexts);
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
      <Columns>
        <SelectField label={t.category} options={categories} name="category" />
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
        <TextField label={t.size} optional name="size" />
        <TextField label={t.material} optional name="material" />
      </Columns>
      <Checkbox label={t.sealed} hint={hints.sealedHint} name="sealed" />
    </>
  );
}
