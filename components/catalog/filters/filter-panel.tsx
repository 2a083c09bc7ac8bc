import type { ReactNode, Ref } from 'react';
import { FailureAlert } from '@/components/ui/feedback/alert';
import { Checkbox } from '@/components/ui/forms/choice';
import { useHasBeenShown } from '@/components/ui/hooks/use-has-been-shown';
import { useSettled } from '@/components/ui/hooks/use-settled';
import { Stack } from '@/components/ui/layout/layout';
import { facetKey, NO_FILTER, type Facet } from '@/lib/domain/catalog/catalog-filter';
import { CATEGORY_KEYS } from '@/lib/domain/catalog/categories';
import { CONDITIONS, type Results } from '@/lib/domain/catalog/listing';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { DURATIONS } from '@/lib/timing';
import { useFacets } from '@/stores/catalog/catalog';
import { useTexts } from '@/stores/shell/language';
import type { CatalogState } from '../marketplace/use-catalog-state';
import { FacetFilter, type Look, type Option } from './facet-filter';
import { PriceFilter, type PriceControl } from './price-filter';
import { useChoiceLabel } from './use-filter-labels';

/** In the marketplace these keep their places, greyed where they would find nothing. */
const FIXED_VALUES: Partial<Record<Facet, readonly string[]>> = {
  category: CATEGORY_KEYS,
  condition: CONDITIONS,
};

interface FilterPanelProps {
  state: CatalogState;
  /** The counts wait for these, so as not to hold up the cards. */
  results?: Results;
  priceRef: Ref<PriceControl>;
}

export function FilterPanel({ state, results, priceRef }: FilterPanelProps): ReactNode {
  const { filter, sellerId, changeFilter } = state;
  const t = useTexts(catalogTexts);
  const labelOf = useChoiceLabel();
  const [hasBeenShown, ref] = useHasBeenShown();
  const searchQuery = results?.searchedFor ?? filter.searchQuery;
  const counted = useSettled(
    results && hasBeenShown
      ? { filter: { ...filter, searchQuery, sortBy: NO_FILTER.sortBy }, sellerId }
      : null,
    DURATIONS.typingPause,
  );
  const { data: facets, failure } = useFacets(counted);

  /** What fits the results, and what is chosen, so that it can be taken off. */
  function optionsOf(facet: Facet): Option[] {
    const choices = facets?.choices[facet] ?? [];
    const countOf = (value: string): number | undefined =>
      choices.find((choice) => facetKey(choice.value) === facetKey(value))?.count;
    const values = FIXED_VALUES[facet] ?? [
      ...choices.map(({ value }) => value),
      ...filter[facet].filter((value) => countOf(value) === undefined),
    ];
    const fits = (value: string): boolean =>
      countOf(value) !== undefined || filter[facet].some((chosen) => chosen === value);
    return values
      .filter((value) => !sellerId || fits(value))
      .map((value) => ({
        value,
        label: labelOf(facet, value),
        count: facets && (countOf(value) ?? 0),
      }));
  }

  function facetFilter(facet: Facet, look: Look, allLabel?: string): ReactNode {
    return (
      <FacetFilter
        {...{ facet, look, allLabel }}
        options={optionsOf(facet)}
        chosen={filter[facet]}
        isCapped={facets?.isCapped}
        onChange={(values) => changeFilter({ [facet]: values })}
      />
    );
  }

  // A shop's choices all come with the counts.
  if (sellerId && !facets && !failure)
    return <div ref={ref} data-awaited={hasBeenShown && results !== undefined} />;

  // Otherwise what comes with them stands last, where it moves nothing else.
  return (
    <Stack ref={ref} gap={5}>
      {facetFilter('category', 'list', t.allCategories)}
      {facetFilter('condition', 'list', t.allConditions)}
      <Stack gap={2}>
        <PriceFilter ref={priceRef} range={filter} onApply={changeFilter} />
        <Checkbox
          name="hideSold"
          label={t.hideSold}
          checked={filter.hideSold}
          onChange={(event) => changeFilter({ hideSold: event.target.checked })}
        />
      </Stack>
      <FailureAlert failure={failure} />
      {facetFilter('size', 'chips')}
      {facetFilter('brand', 'list')}
      {facetFilter('colour', 'chips')}
      {facetFilter('city', 'list')}
    </Stack>
  );
}
