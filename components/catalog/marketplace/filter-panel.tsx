import { useState, type ReactNode, type Ref } from 'react';
import { Button } from '@/components/ui/controls/button';
import { RadioGroup } from '@/components/ui/forms/choice';
import { Stack } from '@/components/ui/layout/layout';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { FacetFilters } from './facet-filters';
import { PriceFilter, type PriceControl } from './price-filter';
import type { CatalogState } from './use-catalog-state';

export function FilterPanel({
  state,
  hasResults,
  priceRef,
}: {
  priceRef: Ref<PriceControl>;
  state: CatalogState;
  hasResults: boolean;
}): ReactNode {
  const { filter, changeFilter } = state;
  const t = useTexts(catalogTexts);
  const { categories, conditions } = useTexts(commonTexts);
  const [timesCleared, setTimesCleared] = useState(0);

  function clear(): void {
    changeFilter(NO_FILTER);
    // Also drops a price that was typed but never applied.
    setTimesCleared(timesCleared + 1);
  }

  return (
    <Stack gap={5}>
      <RadioGroup
        name="category"
        label={t.category}
        options={{ '': t.allCategories, ...categories }}
        value={filter.category ?? ''}
        onChange={(category) => changeFilter({ category: category || null })}
      />
      <RadioGroup
        name="condition"
        label={t.condition}
        options={{ '': t.allConditions, ...conditions }}
        value={filter.condition ?? ''}
        onChange={(condition) => changeFilter({ condition: condition || null })}
      />
      <PriceFilter key={timesCleared} ref={priceRef} range={filter} onApply={changeFilter} />
      <FacetFilters state={state} mayLoad={hasResults} />
      <Button onClick={clear}>{t.clear}</Button>
    </Stack>
  );
}
