import { LayoutGrid, List, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMembersOnly } from '@/components/session/use-members-only';
import { CountBadge } from '@/components/ui/content/badge';
import { Note } from '@/components/ui/content/text';
import { Button, IconButton } from '@/components/ui/controls/button';
import { SelectField } from '@/components/ui/forms/field';
import { SearchField } from '@/components/ui/forms/search-field';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { Row } from '@/components/ui/layout/layout';
import { countActiveFilters, SORTS } from '@/lib/domain/catalog/catalog-filter';
import { oneOf } from '@/lib/domain/one-of';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { DURATIONS } from '@/lib/timing';
import { countSearch } from '@/stores/catalog/catalog';
import { saveSearch } from '@/stores/catalog/favourites';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import styles from './catalog-toolbar.module.css';
import type { CatalogState } from './use-catalog-state';

interface ToolbarProps {
  state: CatalogState;
  onOpenFilters: () => void;
}

export function CatalogToolbar({ state, onOpenFilters }: ToolbarProps): ReactNode {
  const t = useTexts(catalogTexts);
  const { filter, changeFilter } = state;
  return (
    <div role="search" className={styles.toolbar}>
      <SearchField
        label={t.search}
        className={styles.search}
        value={filter.searchQuery}
        onChange={(searchQuery) => changeFilter({ searchQuery })}
      />
      <Button className={styles.filterButton} onClick={onOpenFilters}>
        <SlidersHorizontal />
        {t.filters}
        <CountBadge count={countActiveFilters(filter)} />
      </Button>
      <SelectField
        name="sortBy"
        label={t.sortBy}
        hideLabel
        options={t.sorts}
        value={filter.sortBy}
        onChange={(event) => changeFilter({ sortBy: oneOf(SORTS, event.target.value) ?? 'newest' })}
      />
    </div>
  );
}

interface ResultsBarProps {
  state: CatalogState;
  total?: number;
  isCapped?: boolean;
}

export function ResultsBar({ state, total, isCapped }: ResultsBarProps): ReactNode {
  const t = useTexts(catalogTexts);
  const { view, setView } = state;
  const membersOnly = useMembersOnly();

  const query = state.filter.searchQuery.trim();
  useTimeout(total !== undefined && query, DURATIONS.searchPause, () => countSearch(state.filter));

  async function save(): Promise<void> {
    await saveSearch({ filter: state.filter });
    showNotice(t.searchSaved);
  }

  return (
    <Row spread>
      <Note role="status">{total !== undefined && (isCapped ? t.foundOver : t.found)(total)}</Note>
      <Row gap={1}>
        {countActiveFilters(state.filter) > 0 && (
          <Button variant="quiet" size="small" onClick={() => membersOnly(save)}>
            {t.saveSearch}
          </Button>
        )}
        <IconButton
          label={t.views.grid}
          aria-pressed={view === 'grid'}
          onClick={() => setView('grid')}
        >
          <LayoutGrid />
        </IconButton>
        <IconButton
          label={t.views.list}
          aria-pressed={view === 'list'}
          onClick={() => setView('list')}
        >
          <List />
        </IconButton>
      </Row>
    </Row>
  );
}
