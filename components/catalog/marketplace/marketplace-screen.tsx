'use client';

import { SearchX } from 'lucide-react';
import { useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { VisuallyHidden } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { Stack } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import type { Page as PageOf } from '@/lib/domain/paging';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useProducts } from '@/stores/catalog/catalog';
import { useTexts } from '@/stores/shell/language';
import { Prerendered, useOrBuilt } from '../prerendered';
import { GridSkeleton, ProductGrid } from '../product-grid';
import { CatalogToolbar, ResultsBar } from './catalog-toolbar';
import { FilterPanel } from './filter-panel';
import styles from './marketplace-screen.module.css';
import type { PriceControl } from './price-filter';
import { useCatalogState } from './use-catalog-state';

const FilterSheet = lazyPart(async () => (await import('./filter-sheet')).FilterSheet);

const FIRST_ROW = 4;

export function MarketplaceScreen({
  prerendered,
}: {
  prerendered?: PageOf<ProductCard>;
}): ReactNode {
  const t = useTexts(catalogTexts);
  const state = useCatalogState();
  const results = useOrBuilt(useProducts({ filter: state.filter, page: state.page }), prerendered);
  const [isSheetOpen, setSheetOpen] = useState(false);
  const { data, isBuilt } = results;
  const earlier = useDeferredValue(isBuilt ? undefined : data?.items);
  const total = data?.total;
  const price = useRef<PriceControl>(null);
  const filters = (
    <FilterPanel state={state} priceRef={price} hasResults={data !== undefined && !isBuilt} />
  );

  const empty = (
    <EmptyState icon={SearchX} {...t.empty}>
      <Button onClick={() => state.changeFilter(NO_FILTER)}>{t.showAll}</Button>
    </EmptyState>
  );

  return (
    <Page title={t.title}>
      <div className={styles.layout}>
        <aside aria-label={t.filters} className={styles.filters}>
          {!isSheetOpen && filters}
        </aside>
        <Stack gap={3}>
          <CatalogToolbar state={state} onOpenFilters={() => setSheetOpen(true)} />
          <Prerendered isBuilt={results.isBuilt} dependsOnQuery>
            <ResultsBar state={state} total={total} isCapped={data?.isCapped} />
            <h2 className={styles.heading}>
              <VisuallyHidden>{t.results}</VisuallyHidden>
            </h2>
            <Paged
              from={results}
              onPageChange={state.setPage}
              whileLoading={<GridSkeleton view={state.view} />}
              whenEmpty={empty}
            >
              {(products) => (
                <ProductGrid
                  products={products}
                  earlier={earlier}
                  view={state.view}
                  eagerCount={FIRST_ROW}
                />
              )}
            </Paged>
          </Prerendered>
        </Stack>
      </div>
      {isSheetOpen && (
        <FilterSheet
          total={data?.isCapped ? undefined : total}
          onShow={() => setSheetOpen(price.current?.apply() === false)}
          onClose={() => setSheetOpen(false)}
        >
          {filters}
        </FilterSheet>
      )}
    </Page>
  );
}
