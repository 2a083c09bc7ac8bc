'use client';

import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { favouriteTexts } from '@/lib/i18n/en/favourites';
import { useFavourites } from '@/stores/catalog/favourites';
import { useTexts } from '@/stores/shell/language';
import { GridSkeleton, ProductGrid } from '../product-grid';
import { SavedSearches } from './saved-searches';

export function FavouritesScreen(): ReactNode {
  const t = useTexts(favouriteTexts);
  const [page, setPage] = usePage();
  const empty = (
    <EmptyState icon={Heart} {...t.empty}>
      <ButtonLink href="/products" variant="primary">
        {t.browse}
      </ButtonLink>
    </EmptyState>
  );

  return (
    <Page title={t.title}>
      <Paged
        from={useFavourites({ page })}
        onPageChange={setPage}
        whileLoading={<GridSkeleton />}
        whenEmpty={empty}
      >
        {(products) => (
          <>
            <h2>{t.liked}</h2>
            <ProductGrid products={products} areLiked />
          </>
        )}
      </Paged>
      <SavedSearches />
    </Page>
  );
}
