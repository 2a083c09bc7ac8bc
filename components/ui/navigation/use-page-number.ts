import { readPageNumber } from '@/lib/domain/paging';
import { setQueryParams, useQueryParams } from '@/stores/shell/address-bar';

/** A list's page, kept in the address as `?page=`. */
export function usePageNumber(): [page: number, setPage: (page: number) => void] {
  const params = useQueryParams();
  return [
    readPageNumber(params.get('page')),
    (page) => setQueryParams({ ...Object.fromEntries(params), page: String(page) }, 'push'),
  ];
}
