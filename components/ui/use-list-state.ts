import { useState } from 'react';

/** A list's filter and page. Changing the filter goes back to the first page. */
export function useListState<Filter extends object>(
  initial: Filter,
): {
  filter: Filter;
  page: number;
  change: (part: Partial<Filter>) => void;
  setPage: (page: number) => void;
} {
  const [state, setState] = useState({ filter: initial, page: 1 });
  return {
    ...state,
    change: (part) => setState({ filter: { ...state.filter, ...part }, page: 1 }),
    setPage: (page) => setState({ ...state, page }),
  };
}
