'use client';

import { Tag } from 'lucide-react';
import type { ReactNode } from 'react';
import { BulkButtons } from '@/components/moderation/bulk-buttons';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { SearchField } from '@/components/ui/forms/search-field';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminProductTexts } from '@/lib/i18n/en/admin-products';
import { useModeratedListings } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { ProductTable } from './product-table';

export function ProductsScreen(): ReactNode {
  const t = useTexts(adminProductTexts);
  const { sections, nothingHere } = useTexts(adminTexts);
  const { tab, searchQuery, page, setTab, setSearchQuery, setPage } = useTabbedList(
    t.tabs,
    'pending',
  );
  const listings = useModeratedListings({ tab, searchQuery, page });
  // The latest changed comes first.
  const [first] = listings.data?.page === 1 ? listings.data.items : [];
  return (
    <Tabs
      label={sections.products}
      tabs={t.tabs}
      counts={listings.data?.counts}
      current={tab}
      onChange={setTab}
    >
      <SearchField label={t.search} value={searchQuery} onChange={setSearchQuery} />
      {tab === 'pending' && first && (
        <BulkButtons
          among={{ searchQuery }}
          count={listings.data?.total ?? 0}
          seenAt={first.updatedAt}
        />
      )}
      <Paged
        from={listings}
        onPageChange={setPage}
        whenEmpty={<EmptyState icon={Tag} title={nothingHere} />}
      >
        {(items) => <ProductTable listings={items} canSelect={tab === 'pending'} />}
      </Paged>
    </Tabs>
  );
}
