import {
  FACETS,
  facetKey,
  type CatalogFilter,
  type Facet,
  type Narrowing,
} from '@/lib/domain/catalog/catalog-filter';
import { formatMoney, kronor } from '@/lib/domain/money';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { commonTexts } from '@/lib/i18n/en/common';
import { useSamples, useTexts } from '@/stores/shell/language';

/** One thing that narrows a search. */
export interface ActiveFilter {
  name: Narrowing;
  label: string;
  /** The change that takes it off. */
  removal: Partial<CatalogFilter>;
}

export function useChoiceLabel(): (facet: Facet, value: string) => string {
  const { categories, conditions } = useTexts(commonTexts);
  const { inText } = useSamples();
  const labels: Partial<Record<Facet, Record<string, string>>> = {
    category: categories,
    condition: conditions,
  };
  return (facet, value) => labels[facet]?.[value] ?? (facet === 'size' ? inText(value) : value);
}

export function useActiveFilters(filter: CatalogFilter): ActiveFilter[] {
  const t = useTexts(catalogTexts);
  const labelOf = useChoiceLabel();
  const { minPrice, maxPrice, hideSold } = filter;
  const active: ActiveFilter[] = FACETS.flatMap((name) =>
    filter[name].map((value) => ({
      name,
      label: name === 'size' ? t.inSize(labelOf(name, value)) : labelOf(name, value),
      removal: { [name]: filter[name].filter((other) => facetKey(other) !== facetKey(value)) },
    })),
  );
  if (minPrice !== null) {
    const label = t.from(formatMoney(kronor(minPrice)));
    active.push({ name: 'price', label, removal: { minPrice: null } });
  }
  if (maxPrice !== null) {
    const label = t.upTo(formatMoney(kronor(maxPrice)));
    active.push({ name: 'price', label, removal: { maxPrice: null } });
  }
  if (hideSold) active.push({ name: 'hideSold', label: t.notSold, removal: { hideSold: false } });
  return active;
}
