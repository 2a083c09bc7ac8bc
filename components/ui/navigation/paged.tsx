import type { ReactNode } from 'react';
import type { Page } from '@/lib/domain/paging';
import type { Live } from '@/stores/market/live-store';
import { Loaded } from '../feedback/loaded';
import { Stack } from '../layout/layout';
import { Pagination } from './pagination';

interface PagedProps<Item> {
  from: Live<Page<Item>>;
  onPageChange: (page: number) => void;
  whenEmpty: ReactNode;
  whileLoading?: ReactNode;
  children: (items: Item[]) => ReactNode;
}

/** A paged query in all its states: loading, failed, empty, or items with the way to more. */
export function Paged<Item>({
  onPageChange,
  whenEmpty,
  children,
  ...loaded
}: PagedProps<Item>): ReactNode {
  return (
    <Loaded {...loaded}>
      {(page) =>
        page.total === 0 ? (
          whenEmpty
        ) : (
          <Stack>
            {children(page.items)}
            <Pagination of={page} onChange={onPageChange} />
          </Stack>
        )
      }
    </Loaded>
  );
}
