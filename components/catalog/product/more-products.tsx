import { useDeferredValue, type ReactNode } from 'react';
import { SectionHeading } from '@/components/ui/content/text';
import { Stack } from '@/components/ui/layout/layout';
import { RELATED_COUNT, type ProductCard } from '@/lib/domain/catalog/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { useRelated } from '@/stores/catalog/product';
import { useTexts } from '@/stores/shell/language';
import { Prerendered, useOrBuilt } from '../prerendered';
import { GridSkeleton, ProductGrid } from '../product-grid';
import { RecentlyViewed } from '../recently-viewed';

interface MoreProductsProps {
  listingId: string;
  built?: ProductCard[];
  className?: string;
}

/** The rows under a product. They have queries of their own, so that it need not wait for them. */
export function MoreProducts({ listingId, built, className }: MoreProductsProps): ReactNode {
  const t = useTexts(productTexts);
  // Deferred, so that the cards are drawn in slices.
  const { data, failure, isBuilt } = useDeferredValue(useOrBuilt(useRelated({ listingId }), built));
  // The page is whole without suggestions, so a failure only leaves them out.
  const related = data ?? (failure && []);
  return (
    <Prerendered isBuilt={isBuilt}>
      {related?.length !== 0 && (
        <Stack gap={5} className={className}>
          <SectionHeading>{t.related}</SectionHeading>
          {related ? <ProductGrid products={related} /> : <GridSkeleton count={RELATED_COUNT} />}
        </Stack>
      )}
      {related && <RecentlyViewed except={listingId} className={className} />}
    </Prerendered>
  );
}
