import type { ReactNode } from 'react';
import { Prerendered, useOrBuilt } from '@/components/catalog/prerendered';
import { GridSkeleton, ProductGrid } from '@/components/catalog/product-grid';
import { RecentlyViewed } from '@/components/catalog/recently-viewed';
import { Stack } from '@/components/ui/layout';
import { SectionHeading } from '@/components/ui/text';
import { RELATED_COUNT, type ProductCard } from '@/lib/domain/catalog/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { useTexts } from '@/stores/language';
import { useRelated } from '@/stores/product';

interface MoreProductsProps {
  listingId: string;
  built?: ProductCard[];
  className?: string;
}

/** The rows under a product. They have queries of their own, so that it need not wait for them. */
export function MoreProducts({ listingId, built, className }: MoreProductsProps): ReactNode {
  const t = useTexts(productTexts);
  const { data, failure, isBuilt } = useOrBuilt(useRelated(listingId), built);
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
