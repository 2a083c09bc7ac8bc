import clsx from 'clsx';
import type { ReactNode } from 'react';
import { VisuallyHidden } from '@/components/ui/content/text';
import { FieldGroup } from '@/components/ui/forms/choice';
import type { VariantChoice } from '@/lib/domain/catalog/listing';
import { compareSizes } from '@/lib/domain/catalog/variants';
import { productTexts } from '@/lib/i18n/en/product';
import { productPath } from '@/lib/routing/routes';
import { replacePath } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './variant-picker.module.css';

const TRAITS = ['size', 'colour'] as const;
type Trait = (typeof TRAITS)[number];

interface PickerProps {
  variants: VariantChoice[];
  chosenId: string;
}

function Choices({ variants, chosenId, trait }: PickerProps & { trait: Trait }): ReactNode {
  const t = useTexts(productTexts);
  const chosen = variants.find(({ id }) => id === chosenId);
  const values = [...new Set(variants.map((variant) => variant[trait]))];
  if (!chosen || values.every((value) => !value)) return null;

  /** A size is shown as it stands in the chosen colour. A colour is there if any size of it is. */
  function variantWith(value: string): VariantChoice | undefined {
    const having = variants.filter((variant) => variant[trait] === value);
    const other = trait === 'size' ? 'colour' : 'size';
    return (
      having.find((variant) => variant[other] === chosen?.[other]) ??
      having.find(({ isAvailable }) => isAvailable) ??
      having[0]
    );
  }

  function isSoldOut(value: string): boolean {
    if (trait === 'size') return !variantWith(value)?.isAvailable;
    return !variants.some(({ colour, isAvailable }) => colour === value && isAvailable);
  }

  return (
    <FieldGroup label={t.facts[trait]}>
      <div className={styles.choices}>
        {(trait === 'size' ? values.toSorted(compareSizes) : values).map((value) => (
          <label key={value} className={clsx(styles.choice, isSoldOut(value) && styles.soldOut)}>
            <input
              type="radio"
              name={trait}
              value={value}
              checked={chosen[trait] === value}
              onChange={() => replacePath(productPath(variantWith(value)?.id ?? chosenId))}
            />
            {value || t.unnamedVariant}
            {isSoldOut(value) && <VisuallyHidden> ({t.soldOut})</VisuallyHidden>}
          </label>
        ))}
      </div>
    </FieldGroup>
  );
}

/** Each choice is a listing with an address of its own, which takes this one's place. */
export function VariantPicker(props: PickerProps): ReactNode {
  return TRAITS.map((trait) => <Choices key={trait} {...props} trait={trait} />);
}
