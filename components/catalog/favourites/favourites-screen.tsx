'use client';

import { Heart, HeartOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink, IconButton } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Page } from '@/components/ui/layout/page';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import { favouriteTexts } from '@/lib/i18n/en/favourites';
import { setLiked, useFavourites } from '@/stores/catalog/favourites';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { GridSkeleton, ProductGrid } from '../product-grid';
import styles from './favourites-screen.module.css';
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

  const unlike = ({ id, title }: ProductCard): ReactNode => (
    <IconButton
      label={`${t.remove}: ${title}`}
      className={styles.unlike}
      onClick={() => setLiked({ listingId: id, isLiked: false }).catch(showFailure)}
    >
      <HeartOff />
    </IconButton>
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
            <ProductGrid products={products} overlay={unlike} />
          </>
        )}
      </Paged>
      <SavedSearches />
    </Page>
  );
}
