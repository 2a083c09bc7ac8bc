import { usePage } from '@/components/ui/navigation/use-list';
import { readFilter, writeFilter, type CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { changeQuery, setQueryParams, useQueryParams } from '@/stores/shell/address-bar';
import type { GridView } from '../product-grid';

export interface CatalogState {
  filter: CatalogFilter;
  page: number;
  view: GridView;
  changeFilter: (change: Partial<CatalogFilter>) => void;
  setPage: (page: number) => void;
  setView: (view: GridView) => void;
}

/** What the marketplace shows. It lives in the address, so that reload, Back and sharing work. */
export function useCatalogState(): CatalogState {
  const params = useQueryParams();
  const [page, setPage] = usePage();
  const filter = readFilter(params);
  const view = params.get('view') === 'list' ? 'list' : 'grid';

  return {
    filter,
    page,
    view,
    changeFilter(change) {
      // A search is one step for Back, not one for each letter.
      const isStillTyping = Boolean(change.searchQuery && filter.searchQuery);
      const next = { ...writeFilter({ ...filter, ...change }), ...(view === 'list' && { view }) };
      setQueryParams(next, isStillTyping ? 'replace' : 'push');
    },
    setPage,
    setView: (next) => changeQuery({ view: next === 'list' ? next : null }, 'replace'),
  };
}
