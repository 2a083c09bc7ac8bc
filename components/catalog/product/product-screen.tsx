'use client';

import { PackageSearch } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { AwaitedText, Loaded, LoadFailure } from '@/components/ui/feedback/loaded';
import { useOncePainted } from '@/components/ui/hooks/use-once-painted';
import type { Product, ProductCard } from '@/lib/domain/catalog/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { cardThatLedTo, useProduct } from '@/stores/catalog/product';
import { useRouteId } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { Prerendered, useFirstData, useMayAsk, useOrBuilt } from '../prerendered';
import { ProductDetail, ProductSkeleton } from './product-detail';

function Gone(): ReactNode {
  const { notFound } = useTexts(productTexts);
  // It may go while its page is being read, far down.
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <EmptyState isPage icon={PackageSearch} title={notFound.title} text={notFound.text}>
      <ButtonLink href="/products" variant="primary">
        {notFound.browse}
      </ButtonLink>
    </EmptyState>
  );
}

export function ProductScreen(built: { product?: Product; related?: ProductCard[] }): ReactNode {
  const t = useTexts(productTexts);
  const listingId = useRouteId('products');
  const first = useFirstData(built);
  const card = cardThatLedTo(listingId);
  // A click is answered with what its card knows. Drawing the rest, or asking for it, would hold that up.
  const paintedId = useOncePainted(card?.id ?? null, null);
  const isArriving = card !== undefined && card.id !== paintedId;
  const wanted = useMayAsk() && listingId && !isArriving ? { listingId } : null;
  const asked = useOrBuilt(useProduct(wanted), first.product);
  // A variant stays on screen until the sibling that was picked has come.
  const [latest, setLatest] = useState(asked.data);
  if (asked.data !== undefined && asked.data !== latest) setLatest(asked.data);
  const isSwitching =
    asked.data === undefined &&
    !asked.failure &&
    latest?.variants.some(({ id }) => id === listingId);
  const product = isSwitching ? { ...asked, data: latest } : asked;
  const isEarly = product.data === undefined && card !== undefined;
  const shown = isEarly ? { data: card, isBuilt: true, retry: product.retry } : product;
  // No skeleton in the first paint, after which the product may be at hand.
  const meanwhile = product.failure ? (
    <LoadFailure from={product} />
  ) : (
    !isArriving && <AwaitedText />
  );

  return (
    <Prerendered isBuilt={product.isBuilt}>
      {/* The key restores the scroll position also when Back finds the product preloaded. */}
      <Loaded<Product | ProductCard | null>
        key={shown.data?.leadId}
        from={shown}
        pageTitle={t.genericTitle}
        whileLoading={<ProductSkeleton />}
      >
        {(found) =>
          found ? (
            <ProductDetail
              shown={found}
              meanwhile={meanwhile}
              chosenId={(isSwitching && listingId) || found.id}
              isBuilt={product.isBuilt}
              builtRelated={first.related}
            />
          ) : (
            <Gone />
          )
        }
      </Loaded>
    </Prerendered>
  );
}
