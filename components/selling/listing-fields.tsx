import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField, TextArea, TextField } from '@/components/ui/forms/field';
import type { SchemaForm } from '@/components/ui/forms/use-schema-form';
import { Columns } from '@/components/ui/layout/layout';
import { afterFee, formatMoney } from '@/lib/domain/money';
import { typedPrice, type ListingForm } from '@/lib/domain/selling/listing-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';

export function ListingFields({
  form: { field, api },
}: {
  form: SchemaForm<ListingForm>;
}): ReactNode {
  const { fields: t, ...hints } = useTexts(sellingTexts);
  const { categories, conditions } = useTexts(commonTexts);
  const price = typedPrice(useWatch({ control: api.control, name: 'price' }));
  return (
    <>
      <TextField label={t.title} autoComplete="off" required {...field('title')} />
      <TextArea
        label={t.description}
        hint={hints.descriptionHint}
        rows={5}
        required
        {...field('description')}
      />
      <Columns>
        <TextField
          label={t.price}
          hint={hints.priceHint(price > 0 ? formatMoney(afterFee(price)) : null)}
          inputMode="decimal"
          autoComplete="off"
          required
          {...field('price')}
        />
        <TextField label={t.stock} inputMode="numeric" autoComplete="off" {...field('stock')} />
      </Columns>
      <Columns>
        <SelectField label={t.category} options={categories} {...field('category')} />
        <SelectField label={t.condition} options={conditions} {...field('condition')} />
      </Columns>
      <TextField
        label={t.location}
        hint={hints.locationHint}
        autoComplete="address-level2"
        required
        {...field('location')}
      />
      <Columns>
        <TextField label={t.brand} optional {...field('brand')} />
        <TextField label={t.size} optional {...field('size')} />
        <TextField label={t.material} optional {...field('material')} />
      </Columns>
      <Checkbox label={t.sealed} hint={hints.sealedHint} {...api.register('sealed')} />
    </>
  );
}
