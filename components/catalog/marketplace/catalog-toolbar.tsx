import { Bookmark, LayoutGrid, List, SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMembersOnly } from '@/components/session/use-members-only';
import { CountBadge } from '@/components/ui/content/badge';
import { Button, IconButton } from '@/components/ui/controls/button';
import { SelectField } from '@/components/ui/forms/field';
import { narrowingsOf, SORTS, type CatalogFilter } from '@/lib/domain/catalog/catalog-filter';
import { oneOf } from '@/lib/domain/one-of';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { saveSearch } from '@/stores/catalog/favourites';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { SearchBox } from '../search/search-box';
import type { Suggestion } from '../search/suggestion-list';
import styles from './catalog.module.css';
import type { CatalogState } from './use-catalog-state';

const VIEWS = [
  ['grid', LayoutGrid],
  ['list', List],
] as const;

function SaveSearchButton({ filter }: { filter: CatalogFilter }): ReactNode {
  const t = useTexts(catalogTexts);
  const membersOnly = useMembersOnly();

  async function save(): Promise<void> {
    await saveSearch({ filter });
    showNotice(t.searchSaved);
  }

  return (
    <Button
      variant="quiet"
      size="small"
      aria-label={t.saveSearch}
      className={styles.save}
      onClick={() => membersOnly(save)}
    >
      <Bookmark />
      <span>{t.saveSearch}</span>
    </Button>
  );
}

interface ToolbarProps {
  state: CatalogState;
  onOpenFilters: () => void;
}

/** Each control has its own place in the catalogue's grid. */
export function CatalogToolbar({ state, onOpenFilters }: ToolbarProps): ReactNode {
  const t = useTexts(catalogTexts);
  const { filter, sellerId, view, changeFilter, setView } = state;
  const narrowings = narrowingsOf(filter).length;
  const canSave = !sellerId && (narrowings > 0 || filter.searchQuery.trim() !== '');

  function choose(suggestion: Suggestion): void {
    changeFilter(
      suggestion.kind === 'category'
        ? { searchQuery: '', category: [suggestion.category] }
        : { searchQuery: suggestion.text },
    );
  }

  return (
    <>
      <SearchBox
        label={sellerId ? t.searchShop : t.search}
        className={styles.search}
        value={filter.searchQuery}
        sellerId={sellerId}
        onChange={(searchQuery) => changeFilter({ searchQuery })}
        onChoose={choose}
      />
      <Button size="small" className={styles.filterButton} onClick={onOpenFilters}>
        <SlidersHorizontal />
        {t.filters}
        <CountBadge count={narrowings} className={styles.filterCount} />
      </Button>
      <SelectField
        name="sortBy"
        label={t.sortBy}
        hideLabel
        className={styles.sort}
        options={t.sorts}
        value={filter.sortBy}
        onChange={(event) => changeFilter({ sortBy: oneOf(SORTS, event.target.value) ?? 'newest' })}
      />
      {canSave && <SaveSearchButton filter={filter} />}
      <div className={styles.views}>
        {VIEWS.map(([name, Icon]) => (
          <IconButton
            key={name}
            label={t.views[name]}
            aria-pressed={view === name}
            onClick={() => setView(name)}
          >
            <Icon />
          </IconButton>
        ))}
      </div>
    </>
  );
}
