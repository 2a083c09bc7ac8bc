'use client';

import { UserX } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { Note, SectionHeading } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import type { SellerProfile } from '@/lib/domain/account/account';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { useSellerProfile } from '@/stores/catalog/sellers';
import { useRouteId } from '@/stores/shell/address-bar';
import { useFirstData } from '@/stores/shell/first-data';
import { useTexts } from '@/stores/shell/language';
import { Catalog } from '../marketplace/catalog';
import { useOrBuilt } from '../prerendered';
import { SellerFacts } from './seller-facts';
import { SellerHeader } from './seller-header';
import { SellerReviews } from './seller-reviews';

function Shop({ seller }: { seller: SellerProfile }): ReactNode {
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
  const profile = useOrBuilt(
    useSellerProfile(username ? { username } : null),
    useFirstData().seller,
  );
  return (
    <Loaded from={profile} pageTitle={t.genericTitle}>
      {(seller) =>
        seller ? (
          <Shop key={seller.id} seller={seller} />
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
