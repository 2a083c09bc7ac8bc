import { clsx } from 'clsx';
import { useId, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { FieldGroup } from '@/components/ui/forms/choice';
import { facetKey, type Facet } from '@/lib/domain/catalog/catalog-filter';
import { LIMITS } from '@/lib/domain/limits';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { formatCount } from '@/lib/i18n/format';
import { useHydrated } from '@/stores/shell/hydrated';
import { useTexts } from '@/stores/shell/language';
import styles from './facet-filter.module.css';

export interface Option {
  value: string;
  label: string;
  /** Unknown until the counts have come. */
  count?: number;
}

interface ChoiceProps extends Option {
  name: Facet;
  isChosen: boolean;
  isCapped?: boolean;
  onChange: () => void;
}

/** A checkbox that covers its whole row or chip. The count describes it, and is no part of its name. */
function Choice({
  name,
  value,
  label,
  count,
  isChosen,
  isCapped,
  onChange,
}: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <li className={clsx(styles.choice, count === 0 && !isCapped && styles.unfit)}>
      <label dir="auto">
        <input
          type="checkbox"
          {...{ name, value, onChange }}
          checked={isChosen}
          disabled={!useHydrated()}
          aria-describedby={id}
        />
        {label}
      </label>
      <span id={id} className={styles.count}>
        {count !== undefined && formatCount(count) + (isCapped ? '+' : '')}
      </span>
    </li>
  );
}

/** How many choices each look shows before it is asked for all. */
const FIRST_SHOWN = { list: 6, chips: 12 };

export type Look = keyof typeof FIRST_SHOWN;

interface FacetFilterProps {
  facet: Facet;
  options: Option[];
  chosen: string[];
  look: Look;
  /** Names a first choice that stands for all of them. */
  allLabel?: string;
  isCapped?: boolean;
  onChange: (values: string[]) => void;
}

export function FacetFilter(props: FacetFilterProps): ReactNode {
  const { facet, options, chosen, look, allLabel, isCapped, onChange } = props;
  const t = useTexts(catalogTexts);
  const [showsAll, setShowsAll] = useState(false);
  const others = ({ value }: Option): string[] =>
    chosen.filter((other) => facetKey(other) !== facetKey(value));
  const isChosen = (option: Option): boolean => others(option).length < chosen.length;
  const commonest = options
    .toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0))
    .slice(0, FIRST_SHOWN[look]);
  const shown = options.filter(
    (option) => showsAll || commonest.includes(option) || isChosen(option),
  );

  function toggle(option: Option): void {
    onChange(
      isChosen(option) ? others(option) : [...chosen, option.value].slice(-LIMITS.facetValues),
    );
  }

  if (options.length === 0) return null;
  return (
    <FieldGroup label={t.facets[facet]}>
      <ul className={styles[look]}>
        {allLabel && (
          <Choice
            name={facet}
            value=""
            label={allLabel}
            isChosen={chosen.length === 0}
            onChange={() => onChange([])}
          />
        )}
        {shown.map((option) => (
          <Choice
            key={facetKey(option.value)}
            {...option}
            name={facet}
            isChosen={isChosen(option)}
            isCapped={isCapped}
            onChange={() => toggle(option)}
          />
        ))}
      </ul>
      {(showsAll || shown.length < options.length) && (
        <Button
          variant="quiet"
          size="small"
          aria-expanded={showsAll}
          className={styles.more}
          onClick={() => setShowsAll(!showsAll)}
        >
          {showsAll ? t.showFewer : t.showAllChoices(options.length)}
        </Button>
      )}
    </FieldGroup>
  );
}
