import { useState } from 'react';
import { oneOf } from '@/lib/domain/one-of';
import { readPageNumber } from '@/lib/domain/paging';
import { setQueryParams, useQueryParams } from '@/stores/shell/address-bar';

interface ListState<Tab> {
  tab: Tab;
  searchQuery: string;
  page: number;
  setTab: (tab: Tab) => void;
  setSearchQuery: (query: string) => void;
  setPage: (page: number) => void;
}

/**
 * A list's tab and page, kept in the address so that Back returns to them. The search stays out of
 * it, since that would put names into the browser's history.
 */
export function useListState<Tab extends string>(
  tabs: Record<Tab, unknown>,
  first: NoInfer<Tab>,
): ListState<Tab> {
  const params = useQueryParams();
  const [searchQuery, setSearchQuery] = useState('');
  const tab = oneOf(Object.keys(tabs) as Tab[], params.get('tab')) ?? first;

  function show(nextTab: Tab, page: number): void {
    const next = {
      ...(nextTab !== first && { tab: nextTab }),
      ...(page > 1 && { page: String(page) }),
    };
    setQueryParams(next, 'replace');
  }

  return {
    tab,
    searchQuery,
    page: readPageNumber(params.get('page')),
    setTab: (next) => show(next, 1),
    setPage: (page) => show(tab, page),
    setSearchQuery(query) {
      setSearchQuery(query);
      show(tab, 1);
    },
  };
}
