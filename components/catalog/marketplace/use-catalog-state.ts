import { usePage } from '@/components/ui/navigation/use-list';
import { readFilter, writeFilter, type CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { changeQuery, setQueryParams, useQueryParams } from '@/stores/shell/address-bar';
import type { GridView } from '../product-grid';

export interface CatalogState {
  filter: CatalogFilter;
  /** Set on a seller's page. */
  sellerId?: string;
  page: number;
  view: GridView;
  changeFilter: (change: Partial<CatalogFilter>, history?: 'push') => void;
  setPage: (page: number) => void;
  setView: (view: GridView) => void;
}

/** What the marketplace shows. It lives in the address, so that reload, Back and sharing work. */
export function useCatalogState(sellerId?: string): CatalogState {
  const params = useQueryParams();
  const [page, setPage] = usePage();
  const filter = readFilter(params);
  const view = params.get('view') === 'list' ? 'list' : 'grid';

  return {
    filter,
    sellerId,
    page,
    view,
    changeFilter(change, history) {
      // A search is one step for Back, not one for each letter.
      const isStillTyping = Boolean(change.searchQuery && filter.searchQuery);
      const next = writeFilter({ ...filter, ...change });
      if (view === 'list') next.set('view', view);
      setQueryParams(next, history ?? (isStillTyping ? 'replace' : 'push'));
    },
    setPage,
    setView: (next) => changeQuery({ view: next === 'list' ? next : null }, 'replace'),
  };
}
