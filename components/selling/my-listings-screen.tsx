'use client';

import { Plus, SearchX, Tag, Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { ExportButton } from '@/components/ui/controls/export-button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { myListingsTexts } from '@/lib/i18n/en/my-listings';
import { exportListings, useOwnListings } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { ListingTable } from './listing-table';

export function MyListingsScreen(): ReactNode {
  const t = useTexts(myListingsTexts);
  const { tab, searchQuery, page, setTab, setSearchQuery, setPage } = useTabbedList(t.tabs, 'all');
  const listings = useOwnListings({ tab, searchQuery, page });
  const counts = listings.data?.counts;
  const bulk = useTexts(bulkTexts);
  const actions = (
    <>
      <ButtonLink href="/sell/import">
        <Upload />
        {bulk.import}
      </ButtonLink>
      <ExportButton fileName="listings.csv" make={exportListings}>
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
            {(items) => <ListingTable listings={items} />}
          </Paged>
        </Tabs>
      )}
    </Page>
  );
}
