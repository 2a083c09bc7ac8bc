'use client';

import { Plus, SearchX, Tag, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ContactReminder } from '@/components/account/contact-reminder';
import { useMember } from '@/components/session/member-guard';
import { ButtonLink } from '@/components/ui/controls/button';
import { ExportButton } from '@/components/ui/controls/export-button';
import { useSelection } from '@/components/ui/controls/selection';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { LIMITS } from '@/lib/domain/limits';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { myListingsTexts } from '@/lib/i18n/en/my-listings';
import { listOwnListingIds, exportListings, useOwnListings } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { HolidayMode } from './holiday-mode';
import { ListingTable } from './listing-table';
import { UndoHistory } from './undo-history';

export function MyListingsScreen(): ReactNode {
  const t = useTexts(myListingsTexts);
  const { tab, searchQuery, page, setTab, setSearchQuery, setPage } = useTabbedList(t.tabs, 'all');
  const listings = useOwnListings({ tab, searchQuery, page });
  const { items = [], total = 0, counts } = listings.data ?? {};
  const selection = useSelection(items, {
    total: Math.min(total, LIMITS.sheetRows),
    listKey: `${tab}/${searchQuery}`,
    findIds: () => listOwnListingIds({ tab, searchQuery }),
  });
  const { business, isAway } = useMember();
  const bulk = useTexts(bulkTexts);
  const actions = (
    <>
      <ButtonLink href="/sell/import">
        <Upload />
        {bulk.import}
      </ButtonLink>
      <ExportButton
        fileName="listings.csv"
        make={() => exportListings({ withVat: business !== null })}
      >
        {bulk.exportCsv}
      </ExportButton>
      <ButtonLink href="/sell" variant="primary">
        <Plus />
        {t.create}
      </ButtonLink>
    </>
  );

  return (
    <Page title={t.title} actions={actions}>
      <ContactReminder />
      {(isAway || Boolean(counts?.all)) && <HolidayMode />}
      <UndoHistory of="bulk-actions" />
      {counts?.all === 0 ? (
        <EmptyState icon={Tag} {...t.empty} />
      ) : (
        <Tabs label={t.title} tabs={t.tabs} counts={counts} current={tab} onChange={setTab}>
          <SearchField label={t.search} value={searchQuery} onChange={setSearchQuery} />
          <Paged
            from={listings}
            onPageChange={setPage}
            whenEmpty={<EmptyState icon={SearchX} {...t.noMatch} />}
          >
            {() => <ListingTable listings={items} selection={selection} />}
          </Paged>
        </Tabs>
      )}
    </Page>
  );
}
