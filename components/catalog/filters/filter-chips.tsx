import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useTexts } from '@/stores/shell/language';
import type { CatalogState } from '../marketplace/use-catalog-state';
import styles from './filter-chips.module.css';
import { useActiveFilters } from './use-filter-labels';

/** The active filters, each with the way to take it off. */
export function FilterChips({ state }: { state: CatalogState }): ReactNode {
  const t = useTexts(catalogTexts);
  const { filter, changeFilter } = state;
  const active = useActiveFilters(filter);
  if (active.length === 0) return null;
  return (
    <div role="group" aria-label={t.activeFilters} className={styles.chips}>
      {active.map(({ label, removal }) => (
        <Button
          key={JSON.stringify(removal)}
          size="small"
          aria-label={t.remove(label)}
          className={styles.chip}
          onClick={() => changeFilter(removal)}
        >
          <span dir="auto">{label}</span>
          <X />
        </Button>
      ))}
    </div>
  );
}
