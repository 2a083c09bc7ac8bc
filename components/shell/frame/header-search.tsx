import { usePathname } from 'next/navigation';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { SearchField } from '@/components/ui/forms/search-field';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import { shellTexts } from '@/lib/i18n/en/shell';
import { withQuery } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import styles from './header-search.module.css';

/** On a phone it is folded to its icon until it has the focus. */
export function HeaderSearch(): ReactNode {
  const t = useTexts(shellTexts);
  const navigate = useNavigate();
  const [query, setQuery] = useState('');
  // The marketplace has a field of its own. Unlike `usePath`, this is known to the exported HTML.
  const isDoubled = usePathname() === '/products';

  function search(event: SubmitEvent): void {
    event.preventDefault();
    navigate(withQuery('/products', { searchQuery: query.trim() }));
    setQuery('');
  }

  return (
    <form role="search" hidden={isDoubled} className={styles.search} onSubmit={search}>
      <SearchField label={t.search} value={query} onChange={setQuery} />
    </form>
  );
}
