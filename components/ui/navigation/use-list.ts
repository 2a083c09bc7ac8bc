import { useState } from 'react';
import { oneOf } from '@/lib/domain/one-of';
import { readPageNumber } from '@/lib/domain/paging';
import { withQuery } from '@/lib/routing/routes';
import { changeQuery, useQueryParams } from '@/stores/shell/address-bar';

// A list's page and tab live in the address, so that a reload and Back return to them.

interface PageOptions {
  /** Another name is for a screen's second list. */
  param?: string;
  /** `push` makes each turn of the page a step that Back undoes. */
  history?: 'push' | 'replace';
}

const pageText = (page: number): string | null => (page > 1 ? String(page) : null);

export function usePage({ param = 'page', history = 'push' }: PageOptions = {}): [
  page: number,
  setPage: (page: number) => void,
] {
  return [
    readPageNumber(useQueryParams().get(param)),
    (page) => changeQuery({ [param]: pageText(page) }, history),
  ];
}

/** A link to another screen that shows the same list. */
export function withPage(path: string, page: number): string {
  return withQuery(path, { page: pageText(page) });
}

/** Back to the first page of the first tab, for when the list becomes another. */
export function resetList(): void {
  changeQuery({ tab: null, page: null }, 'replace');
}

interface TabbedList<Tab> {
  tab: Tab;
  searchQuery: string;
  page: number;
  setTab: (tab: Tab) => void;
  setSearchQuery: (query: string) => void;
  setPage: (page: number) => void;
}

/** The search stays out of the address, since that would put names into the browser's history. */
export function useTabbedList<Tab extends string>(
  tabs: Record<Tab, unknown>,
  first: NoInfer<Tab>,
): TabbedList<Tab> {
  const [page, setPage] = usePage({ history: 'replace' });
  const [searchQuery, setSearchQuery] = useState('');
  return {
    tab: oneOf(Object.keys(tabs) as Tab[], useQueryParams().get('tab')) ?? first,
    searchQuery,
    page,
    setTab: (tab) => changeQuery({ tab: tab === first ? null : tab, page: null }, 'replace'),
    setPage,
    setSearchQuery(query) {
      setSearchQuery(query);
      setPage(1);
    },
  };
}
