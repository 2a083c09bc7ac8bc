'use client';

import { UserX } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Note, SectionHeading } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import type { SellerProfile } from '@/lib/domain/account/account';
import type { Results } from '@/lib/domain/catalog/listing';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { useSellerProfile } from '@/stores/catalog/sellers';
import { useRouteId } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { Catalog } from '../marketplace/catalog';
import { useFirstData, useOrBuilt } from '../prerendered';
import { SellerFacts } from './seller-facts';
import { SellerHeader } from './seller-header';
import { SellerReviews } from './seller-reviews';

function Shop({ seller, goods }: { seller: SellerProfile; goods?: Results }): ReactNode {
  const t = useTexts(sellerTexts);
  const reviews = useRef<HTMLHeadingElement>(null);

  function showReviews(): void {
    reviews.current?.focus({ preventScroll: true });
    reviews.current?.scrollIntoView();
  }

  return (
    <>
      <SellerHeader seller={seller} onShowReviews={showReviews} />
      <Catalog
        heading={<SectionHeading>{t.listings}</SectionHeading>}
        sellerId={seller.id}
        prerendered={goods}
        whenEmpty={<Note>{t.noListings}</Note>}
      />
      <SellerReviews sellerId={seller.id} headingRef={reviews} />
      <SellerFacts seller={seller} />
    </>
  );
}

export function SellerScreen(): ReactNode {
  const t = useTexts(sellerTexts);
  const username = useRouteId('sellers');
  const first = useFirstData();
  const profile = useOrBuilt(useSellerProfile(username ? { username } : null), first.seller);
  return (
    <Loaded from={profile} pageTitle={t.genericTitle}>
      {(seller) =>
        seller ? (
          <Shop
            key={seller.id}
            seller={seller}
            goods={seller.id === first.seller?.id ? first.catalog : undefined}
          />
        ) : (
          <EmptyState isPage icon={UserX} {...t.notFound}>
            <ButtonLink href="/products" variant="primary">
              {t.browse}
            </ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}
