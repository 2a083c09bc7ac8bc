import { readFilter, writeFilter, type CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { readPageNumber } from '@/lib/domain/paging';
import { setQueryParams, useQueryParams } from '@/stores/shell/address-bar';
import type { GridView } from '../product-grid';

interface CatalogView {
  filter: CatalogFilter;
  page: number;
  view: GridView;
}

export interface CatalogState extends CatalogView {
  changeFilter: (change: Partial<CatalogFilter>) => void;
  setPage: (page: number) => void;
  setView: (view: GridView) => void;
}

/** What the marketplace shows. It lives in the address, so that reload, Back and sharing work. */
export function useCatalogState(): CatalogState {
  const params = useQueryParams();
  const current: CatalogView = {
    filter: readFilter(params),
    page: readPageNumber(params.get('page')),
    view: params.get('view') === 'list' ? 'list' : 'grid',
  };

  function show(change: Partial<CatalogView>, mode: 'push' | 'replace'): void {
    const { filter, page, view } = { ...current, ...change };
    const extras = { ...(page > 1 && { page: String(page) }), ...(view === 'list' && { view }) };
    setQueryParams({ ...writeFilter(filter), ...extras }, mode);
  }

  return {
    ...current,
    changeFilter(change) {
      // A search is one step for Back, not one for each letter.
      const isStillTyping = Boolean(change.searchQuery && current.filter.searchQuery);
      show(
        { filter: { ...current.filter, ...change }, page: 1 },
        isStillTyping ? 'replace' : 'push',
      );
    },
    setPage: (page) => show({ page }, 'push'),
    setView: (view) => show({ view }, 'replace'),
  };
}
