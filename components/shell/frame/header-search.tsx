import { Search } from 'lucide-react';
import { usePathname } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { SearchBox } from '@/components/catalog/search/search-box';
import type { Suggestion } from '@/components/catalog/search/suggestion-list';
import { IconButton } from '@/components/ui/controls/button';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { shellTexts } from '@/lib/i18n/en/shell';
import { productPath, withQuery } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import styles from './header-search.module.css';
import { PATHS } from './nav-links';

function addressOf(suggestion: Suggestion): string {
  switch (suggestion.kind) {
    case 'product':
      return productPath(suggestion.listingId);
    case 'category':
      return withQuery(PATHS.marketplace, { category: suggestion.category });
    case 'phrase':
      return withQuery(PATHS.marketplace, { searchQuery: suggestion.text.trim() });
  }
}

function focusPageSearch(): void {
  scrollTo(0, 0);
  document.querySelector<HTMLElement>('main [name=searchQuery]')?.focus();
}

/** On a phone it is folded to its icon until it has the focus. */
export function HeaderSearch(): ReactNode {
  const t = useTexts(shellTexts);
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  // The marketplace has a field of its own. Unlike `usePath`, this is known to the exported HTML.
  if (usePathname() === PATHS.marketplace)
    return (
      <IconButton label={t.toSearch} className={styles.toSearch} onClick={focusPageSearch}>
        <Search />
      </IconButton>
    );

  function choose(suggestion: Suggestion): void {
    navigate(addressOf(suggestion));
    setQuery('');
    // The field is about to go, or to fold, and the keyboard goes on from the page.
    document.querySelector('main')?.focus({ preventScroll: true });
  }

  return (
    <div className={styles.search}>
      <SearchBox
        suggestsProducts
        label={t.search}
        value={query}
        onChange={setQuery}
        onChoose={choose}
      />
    </div>
  );
}
