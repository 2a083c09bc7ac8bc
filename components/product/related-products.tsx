import type { ReactNode } from 'react';
import { Prerendered, useOrBuilt } from '@/components/catalog/prerendered';
import { GridSkeleton, ProductGrid } from '@/components/catalog/product-grid';
import { Stack } from '@/components/ui/layout';
import { SectionHeading } from '@/components/ui/text';
import { RELATED_COUNT, type ProductCard } from '@/lib/domain/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { useTexts } from '@/stores/language';
import { useRelated } from '@/stores/product';

interface RelatedProductsProps {
  listingId: string;
  built?: ProductCard[];
  className?: string;
}

/** A query of its own, so that the product need not wait for it. */
export function RelatedProducts({ listingId, built, className }: RelatedProductsProps): ReactNode {
  const t = useTexts(productTexts);
  const { data: products, failure, isBuilt } = useOrBuilt(useRelated(listingId), built);
  // The product's own query reports a failure.
  if (products ? products.length === 0 : failure) return null;
  return (
    <Prerendered isBuilt={isBuilt}>
      <Stack gap={5} className={className}>
        <SectionHeading>{t.related}</SectionHeading>
        {products ? <ProductGrid products={products} /> : <GridSkeleton count={RELATED_COUNT} />}
      </Stack>
    </Prerendered>
  );
}
