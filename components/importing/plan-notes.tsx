import type { ReactNode } from 'react';
import * as v from 'valibot';
import { useMember } from '@/components/session/member-guard';
import { Alert } from '@/components/ui/feedback/alert';
import { RadioGroup } from '@/components/ui/forms/choice';
import {
  DEFAULTED_FIELDS,
  type PreviewedRow,
  changesSomething,
} from '@/lib/domain/importing/import-row';
import { LIMITS } from '@/lib/domain/limits';
import { parseImageUrl } from '@/lib/domain/photos/picture';
import { EMPTY_LISTING_FORM, listingSchema } from '@/lib/domain/selling/listing-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { importTexts } from '@/lib/i18n/en/import';
import { sellingTexts } from '@/lib/i18n/en/selling';
import type { Sheet } from '@/lib/spreadsheet/sheet';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import type { ImportState } from './use-import';

/** What the seller should know of the plan as a whole, before importing it. */
export function PlanNotes({
  state,
  plan,
}: {
  state: ImportState;
  plan: PreviewedRow[];
}): ReactNode {
  const { notes: t, fields } = useTexts(importTexts);
  const { categoryName, conditions } = useTexts(commonTexts);
  const { vatRates } = useTexts(sellingTexts);
  const { business } = useMember();
  const { takesPictureAddresses = true } = useCapabilities();
  const blank = v.parse(listingSchema('draft', false), EMPTY_LISTING_FORM);
  const defaults = {
    category: categoryName(blank.category),
    condition: conditions[blank.condition],
    stock: String(blank.stock),
    vatRate: business && vatRates[blank.vatRate],
  };
  const stored = plan.filter(changesSomething);
  const lookalikeCount = plan.filter(({ lookalike }) => lookalike).length;
  const hasAddresses = plan.some((row) => row.missingPhotos.some(parseImageUrl));

  return (
    <>
      {DEFAULTED_FIELDS.map((field) => {
        const count = stored.filter(({ defaulted }) => defaulted.includes(field)).length;
        const value = defaults[field];
        return (
          count > 0 &&
          value && (
            <Alert key={field} tone="yellow">
              {t.defaulted(count, fields[field], value)}
            </Alert>
          )
        );
      })}
      {!takesPictureAddresses && hasAddresses && <Alert tone="yellow">{t.addresses}</Alert>}
      {lookalikeCount > 0 && (
        <Alert tone="yellow">
          <RadioGroup
            name="lookalikes"
            label={t.lookalikes(lookalikeCount)}
            options={t.lookalikeChoices}
            value={state.lookalikes}
            onChange={state.setLookalikes}
          />
        </Alert>
      )}
    </>
  );
}

export function ShopNote({ sheet: { shop } }: { sheet: Sheet }): ReactNode {
  const t = useTexts(importTexts).notes;
  return (
    shop && (
      <Alert tone="blue">
        {t.shops[shop.name]} {shop.hasMorePictures && t.morePictures(LIMITS.photos)}
      </Alert>
    )
  );
}
