import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { useSettled } from '@/components/ui/hooks/use-settled';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import type { WiderSearch } from '@/lib/domain/search/widening';
import { isolated } from '@/lib/domain/text';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { DURATIONS } from '@/lib/timing';
import { useWiderSearches } from '@/stores/catalog/catalog';
import { useTexts } from '@/stores/shell/language';
import { useActiveFilters } from '../filters/use-filter-labels';
import type { CatalogState } from './use-catalog-state';

/** Offers each filter or word without which there would be something to see. */
export function NoResults({ state }: { state: CatalogState }): ReactNode {
  const t = useTexts(catalogTexts);
  const { filter, sellerId, changeFilter } = state;
  const active = useActiveFilters(filter);
  const asked = useSettled(filter, DURATIONS.typingPause);
  const { data: wider, failure } = useWiderSearches({ filter: asked, sellerId });
  const isCurrent = JSON.stringify(asked) === JSON.stringify(filter);
  // The buttons come together, so that none slides away under a finger.
  if (!isCurrent || !(wider ?? failure)) return <EmptyState icon={SearchX} {...t.empty} />;

  function labelOf({ without, total, isCapped }: WiderSearch): string {
    const found = t.countOf(total, isCapped);
    if (without === 'filters') return `${t.withoutFilters}: ${found}`;
    const dropped =
      typeof without === 'string'
        ? active.flatMap(({ name, label }) => (name === without ? label : [])).join(', ')
        : without.word;
    return `${t.without(isolated(dropped))}: ${found}`;
  }

  return (
    <EmptyState icon={SearchX} {...t.empty}>
      {wider?.map((way) => (
        <Button key={labelOf(way)} onClick={() => changeFilter(way.filter, 'push')}>
          {labelOf(way)}
        </Button>
      ))}
      <Button variant={wider?.length ? 'quiet' : 'primary'} onClick={() => changeFilter(NO_FILTER)}>
        {t.showAll}
      </Button>
    </EmptyState>
  );
}
