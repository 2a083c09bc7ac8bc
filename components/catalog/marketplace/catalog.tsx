import { useRef, useState, type ReactNode } from 'react';
import { Note, VisuallyHidden } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { useOncePainted } from '@/components/ui/hooks/use-once-painted';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { Row, Stack } from '@/components/ui/layout/layout';
import { Paged } from '@/components/ui/navigation/paged';
import { IS_HOSTED } from '@/lib/build-settings';
import { isUnfiltered, NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { FIRST_ROW, type Results } from '@/lib/domain/catalog/listing';
import { isolated } from '@/lib/domain/text';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { DURATIONS } from '@/lib/timing';
import { countSearch, useProducts } from '@/stores/catalog/catalog';
import { useTexts } from '@/stores/shell/language';
import { FilterChips } from '../filters/filter-chips';
import { FilterPanel } from '../filters/filter-panel';
import type { PriceControl } from '../filters/price-filter';
import { Prerendered, useMayAsk, useOrBuilt } from '../prerendered';
import { GridSkeleton, ProductGrid, TOP_COUNT } from '../product-grid';
import { CatalogToolbar } from './catalog-toolbar';
import styles from './catalog.module.css';
import { NoResults } from './no-results';
import { useCatalogState } from './use-catalog-state';

const FilterSheet = lazyPart(async () => (await import('../filters/filter-sheet')).FilterSheet);

interface CatalogProps {
  heading: ReactNode;
  /** Narrows it to one shop. */
  sellerId?: string;
  prerendered?: Results;
  /** For when there are no goods at all, rather than none that match. */
  whenEmpty: ReactNode;
}

/** Goods with their search, sort and filters: the whole marketplace's, or one shop's. */
export function Catalog({ heading, sellerId, prerendered, whenEmpty }: CatalogProps): ReactNode {
  const t = useTexts(catalogTexts);
  const state = useCatalogState(sellerId);
  const { filter, page, view } = state;
  const wanted = useMayAsk() ? { filter, sellerId, page } : null;
  const results = useOrBuilt(useProducts(wanted), prerendered);
  const { data, isBuilt } = results;
  const answer = isBuilt ? undefined : data;
  // The exported HTML has all its cards. Of a server's first data, the top ones will do.
  const top = prerendered?.items.slice(0, TOP_COUNT) ?? [];
  const earlier = useOncePainted(answer?.items) ?? (IS_HOSTED ? top : undefined);
  const [isSheetOpen, setSheetOpen] = useState(false);
  const price = useRef<PriceControl>(null);
  const filters = <FilterPanel state={state} results={answer} priceRef={price} />;

  const countedQuery = answer && !sellerId && filter.searchQuery.trim();
  useTimeout(countedQuery, DURATIONS.searchPause, () => countSearch(filter));

  function clear(): void {
    price.current?.clear();
    state.changeFilter(NO_FILTER);
  }

  return (
    <div data-awaited={!(answer ?? results.failure)} className={styles.catalog}>
      <div className={styles.heading}>{heading}</div>
      <CatalogToolbar state={state} onOpenFilters={() => setSheetOpen(true)} />
      <aside aria-label={t.filters} className={styles.filters}>
        <Row spread className={styles.filterHeading}>
          <strong>{t.filters}</strong>
          {!isSheetOpen && (
            <Button variant="quiet" size="small" onClick={clear}>
              {t.clear}
            </Button>
          )}
        </Row>
        {!isSheetOpen && filters}
      </aside>
      <Prerendered isBuilt={isBuilt} dependsOnQuery>
        <Note role="status" className={styles.count}>
          {data && (data.isCapped ? t.foundOver : t.found)(data.total)}
        </Note>
        <Stack gap={3} className={styles.results}>
          <FilterChips state={state} />
          <p role="status" className={styles.correction}>
            {data?.searchedFor && t.searchedFor(isolated(data.searchedFor))}
          </p>
          {!sellerId && (
            <VisuallyHidden role="heading" aria-level={2}>
              {t.results}
            </VisuallyHidden>
          )}
          <Paged
            from={results}
            onPageChange={state.setPage}
            whileLoading={<GridSkeleton view={view} />}
            whenEmpty={(isUnfiltered(filter) && whenEmpty) || <NoResults state={state} />}
          >
            {(products) => (
              <ProductGrid
                products={products}
                earlier={earlier}
                view={view}
                eagerCount={FIRST_ROW}
              />
            )}
          </Paged>
        </Stack>
      </Prerendered>
      {isSheetOpen && (
        <FilterSheet
          total={data?.isCapped ? undefined : data?.total}
          onShow={() => setSheetOpen(price.current?.apply() === false)}
          onClear={clear}
          onClose={() => setSheetOpen(false)}
        >
          {filters}
        </FilterSheet>
      )}
    </div>
  );
}
