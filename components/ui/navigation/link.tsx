import { useEffect, type ComponentProps, type MouseEvent, type ReactNode } from 'react';
import { BASE_PATH } from '@/lib/build-settings';
import { routerTarget } from '@/lib/routing/routes';
import { splitOffSearch } from '@/stores/shell/address-bar';
import { dismissNotice } from '@/stores/shell/notices';
import { useNavigate, usePrefetch } from './use-navigate';

export interface LinkProps extends Omit<ComponentProps<'a'>, 'onClick'> {
  href: string;
  /** `replace` is for the pages of one step, which Back should not return to. */
  history?: 'push' | 'replace';
  /** Called when a pointer or the keyboard reaches the link. */
  onIntent?: () => void;
  /** Called when it is followed in this tab. */
  onFollow?: () => void;
  /** For a link that most visitors pass by, whose page is not worth fetching before then. */
  isSeldomTaken?: boolean;
}

const prefetchedPlaceholders = new Set<string>();

/**
 * A link inside the site, always showing the true address. It prefetches on intent. All links to
 * one run-time route share a placeholder page, which is fetched once as soon as one is on screen.
 */
export function Link({
  href,
  history,
  onIntent,
  onFollow,
  isSeldomTaken,
  ...props
}: LinkProps): ReactNode {
  const prefetch = usePrefetch();
  const navigate = useNavigate();
  const target = routerTarget(href);
  const page = target.replace(/[?#].*/, '');
  const isFetchedAhead = target !== href && !isSeldomTaken;

  useEffect(() => {
    if (!isFetchedAhead || prefetchedPlaceholders.has(page)) return;
    prefetchedPlaceholders.add(page);
    prefetch(page);
  }, [isFetchedAhead, page, prefetch]);

  function prepare(): void {
    prefetch(page);
    onIntent?.();
  }

  function follow(event: MouseEvent<HTMLAnchorElement>): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    dismissNotice();
    onFollow?.();
    navigate(href, history);
  }

  return (
    <a
      {...props}
      href={BASE_PATH + splitOffSearch(href)[0]}
      onClick={follow}
      onPointerEnter={prepare}
      onFocus={prepare}
    />
  );
}
