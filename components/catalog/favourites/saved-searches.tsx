import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Row } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { Link } from '@/components/ui/navigation/link';
import { filterOf, type SavedSearch } from '@/lib/domain/catalog/saved-search';
import { favouriteTexts } from '@/lib/i18n/en/favourites';
import { forgetSearch, useSavedSearches } from '@/stores/catalog/favourites';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { useActiveFilters } from '../filters/use-filter-labels';

function SearchRow({
  search: { id, query },
}: {
  search: Pick<SavedSearch, 'id' | 'query'>;
}): ReactNode {
  const t = useTexts(favouriteTexts);
  const filter = filterOf({ query });
  const parts = [
    filter.searchQuery && `“${filter.searchQuery}”`,
    ...useActiveFilters(filter).map(({ label }) => label),
  ];
  return (
    <Row spread>
      <Link id={id} href={`/products?${query}`}>
        {parts.filter(Boolean).join(' · ') || t.everything}
      </Link>
      <Button
        size="small"
        aria-describedby={id}
        onClick={() => forgetSearch({ searchId: id }).catch(showFailure)}
      >
        {t.remove}
      </Button>
    </Row>
  );
}

export function SavedSearches(): ReactNode {
  const t = useTexts(favouriteTexts);
  return (
    <Panel title={t.searches}>
      <Loaded from={useSavedSearches()}>
        {(searches) =>
          searches.length === 0 ? (
            <Note>{t.noSearches}</Note>
          ) : (
            <DividedList>
              {searches.map((search) => (
                <li key={search.id}>
                  <SearchRow search={search} />
                </li>
              ))}
            </DividedList>
          )
        }
      </Loaded>
    </Panel>
  );
}
