import {
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  type FocusEvent,
  type ReactNode,
  type Ref,
} from 'react';
import { FieldGroup } from '@/components/ui/forms/choice';
import { FieldError, TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useForm, type FormState } from '@/components/ui/forms/use-form';
import { isReversed, parsePriceRange, type PriceRange } from '@/lib/domain/catalog/catalog-filter';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useHydrated } from '@/stores/shell/hydrated';
import { useTexts } from '@/stores/shell/language';
import styles from './price-filter.module.css';

export interface PriceControl {
  /** False if what has been typed is no range, which the filter then says. */
  apply: () => boolean;
  /** Drops what has been typed but never applied. */
  clear: () => void;
}

interface PriceFilterProps {
  ref: Ref<PriceControl>;
  range: PriceRange;
  onApply: (range: PriceRange) => void;
}

export function PriceFilter({ ref, range, onApply }: PriceFilterProps): ReactNode {
  const t = useTexts(catalogTexts);
  const isHydrated = useHydrated();
  const applied = {
    minPrice: String(range.minPrice ?? ''),
    maxPrice: String(range.maxPrice ?? ''),
  };
  const form: FormState<typeof applied> = useForm({
    initial: applied,
    validate({ minPrice, maxPrice }) {
      const parsed = parsePriceRange(minPrice, maxPrice);
      return typeof parsed === 'string' ? { range: t.priceProblems[parsed] } : {};
    },
    onSubmit({ minPrice, maxPrice }) {
      const parsed = parsePriceRange(minPrice, maxPrice);
      if (typeof parsed !== 'string') onApply(parsed);
    },
    onChange: () => form.clearErrors(),
  });

  useImperativeHandle(ref, () => ({
    apply() {
      const { minPrice, maxPrice } = form.read();
      if (minPrice === applied.minPrice && maxPrice === applied.maxPrice) return true;
      form.submit();
      return typeof parsePriceRange(minPrice, maxPrice) !== 'string';
    },
    clear() {
      form.set({ minPrice: '', maxPrice: '' });
      form.clearErrors();
    },
  }));

  // So that the count includes it, and closing the sheet loses nothing.
  function applyOnLeaving({ currentTarget, relatedTarget }: FocusEvent): void {
    const { minPrice, maxPrice } = form.read();
    const parsed = parsePriceRange(minPrice, maxPrice);
    const isInSheet = currentTarget.closest('dialog') !== null;
    if (isInSheet && !currentTarget.contains(relatedTarget) && typeof parsed !== 'string')
      onApply(parsed);
  }

  const isAsApplied =
    form.values.minPrice === applied.minPrice && form.values.maxPrice === applied.maxPrice;

  // When the applied range changes, as on Back, what was typed over the old one is void.
  const showApplied = useEffectEvent(() => void (isAsApplied || form.set(applied)));
  useLayoutEffect(() => showApplied(), [range.minPrice, range.maxPrice]);

  const inAddress = isAsApplied && isReversed(range) ? t.priceProblems.reversed : null;

  return (
    <Form form={form} className={styles.form}>
      <FieldGroup label={t.priceRange}>
        <div className={styles.fields} onBlur={applyOnLeaving}>
          {(['minPrice', 'maxPrice'] as const).map((name) => (
            <TextField
              key={name}
              name={name}
              label={t[name]}
              hideLabel
              placeholder={t[name]}
              inputMode="numeric"
              autoComplete="off"
              disabled={!isHydrated}
            />
          ))}
          <SubmitButton variant="secondary" className={styles.go}>
            {t.go}
          </SubmitButton>
        </div>
      </FieldGroup>
      <FieldError>{form.errors.range ?? inAddress}</FieldError>
    </Form>
  );
}
