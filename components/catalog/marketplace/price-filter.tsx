import { useState, type ReactNode } from 'react';
import { FieldGroup } from '@/components/ui/forms/choice';
import { FieldError, TextField } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import {
  isReversed,
  parsePriceRange,
  type PriceRange,
  type PriceRangeProblem,
} from '@/lib/domain/catalog/catalog-filter';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useTexts } from '@/stores/shell/language';
import styles from './price-filter.module.css';

interface PriceFilterProps {
  range: PriceRange;
  onApply: (range: PriceRange) => void;
}

interface Typed {
  /** The applied range that this was typed over. When that changes, as on Back, this is void. */
  over: string;
  minPrice: string;
  maxPrice: string;
  problem: PriceRangeProblem | null;
}

function asTyped(range: PriceRange): Typed {
  const [minPrice, maxPrice] = [String(range.minPrice ?? ''), String(range.maxPrice ?? '')];
  const problem = isReversed(range) ? 'reversed' : null;
  return { over: `${minPrice}-${maxPrice}`, minPrice, maxPrice, problem };
}

export function PriceFilter({ range, onApply }: PriceFilterProps): ReactNode {
  const t = useTexts(catalogTexts);
  const applied = asTyped(range);
  const [typed, setTyped] = useState(applied);
  if (typed.over !== applied.over) setTyped(applied);

  function apply(): void {
    const parsed = parsePriceRange(typed.minPrice, typed.maxPrice);
    if (typeof parsed === 'string') setTyped({ ...typed, problem: parsed });
    else onApply(parsed);
  }

  return (
    <Form className={styles.form} onSubmit={apply}>
      <FieldGroup label={t.priceRange}>
        <div className={styles.fields}>
          {(['minPrice', 'maxPrice'] as const).map((name) => (
            <TextField
              key={name}
              name={name}
              label={t[name]}
              hideLabel
              placeholder={t[name]}
              inputMode="numeric"
              autoComplete="off"
              value={typed[name]}
              onChange={(event) =>
                setTyped({ ...typed, [name]: event.target.value, problem: null })
              }
            />
          ))}
          <SubmitButton variant="secondary" className={styles.go}>
            {t.go}
          </SubmitButton>
        </div>
      </FieldGroup>
      <FieldError>{typed.problem && t.priceProblems[typed.problem]}</FieldError>
    </Form>
  );
}
