import type { ReactNode } from 'react';
import { Checkbox } from '@/components/ui/forms/choice';
import { SelectField } from '@/components/ui/forms/field';
import { useHasBeenShown } from '@/components/ui/hooks/use-has-been-shown';
import { Stack } from '@/components/ui/layout/layout';
import { FACETS } from '@/lib/domain/catalog/catalog-filter';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useFacets } from '@/stores/catalog/catalog';
import { useTexts } from '@/stores/shell/language';
import type { CatalogState } from './use-catalog-state';

interface FacetFiltersProps {
  state: CatalogState;
  /** The choices need the search index, which would hold up the first cards. */
  mayLoad: boolean;
}

export function FacetFilters({
  state: { filter, changeFilter },
  mayLoad,
}: FacetFiltersProps): ReactNode {
  const t = useTexts(catalogTexts);
  const [hasBeenShown, ref] = useHasBeenShown();
  const facets = useFacets(mayLoad && hasBeenShown ? {} : null).data;
  return (
    <Stack ref={ref} gap={3}>
      {FACETS.map((facet) => {
        // The current value stays a choice even when no listing has it any more.
        const values = new Set(['', ...(facets?.[facet] ?? []), filter[facet]]);
        return (
          <SelectField
            key={facet}
            name={facet}
            label={t.facets[facet]}
            options={[...values].map((value): [string, string] => [value, value || t.any])}
            value={filter[facet]}
            onChange={(event) => changeFilter({ [facet]: event.target.value })}
          />
        );
      })}
      <Checkbox
        name="hideSold"
        label={t.hideSold}
        checked={filter.hideSold}
        onChange={(event) => changeFilter({ hideSold: event.target.checked })}
      />
    </Stack>
  );
}
