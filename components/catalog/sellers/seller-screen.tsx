'use client';

import { UserX } from 'lucide-react';
import type { ReactNode } from 'react';
import { Stars } from '@/components/ui/content/stars';
import { Note, SectionHeading, UserText } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Columns, Stack } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { formatDate } from '@/lib/i18n/format';
import { useReviews, useSellerProducts, useSellerProfile } from '@/stores/catalog/sellers';
import { useRouteId } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { GridSkeleton, ProductGrid } from '../product-grid';
import { SellerHeader } from './seller-header';
import styles from './seller-screen.module.css';

function Listings({ sellerId }: { sellerId: string }): ReactNode {
  const t = useTexts(sellerTexts);
  const [page, setPage] = usePage();
  return (
    <Stack gap={5}>
      <SectionHeading>{t.listings}</SectionHeading>
      <Paged
        from={useSellerProducts({ sellerId, page })}
        onPageChange={setPage}
        whileLoading={<GridSkeleton />}
        whenEmpty={<Note>{t.noListings}</Note>}
      >
        {(products) => <ProductGrid products={products} />}
      </Paged>
    </Stack>
  );
}

function Reviews({ sellerId }: { sellerId: string }): ReactNode {
  const t = useTexts(sellerTexts);
  const { rating } = useTexts(commonTexts);
  const [page, setPage] = usePage({ param: 'reviewPage', history: 'replace' });
  return (
    <Stack gap={5}>
      <SectionHeading>{t.reviews}</SectionHeading>
      <Paged
        from={useReviews({ sellerId, page })}
        onPageChange={setPage}
        whenEmpty={<Note>{rating.none}</Note>}
      >
        {(reviews) => (
          <Columns className={styles.reviews}>
            {reviews.map(({ parcelId, stars, text, createdAt }) => (
              <Panel key={parcelId} className={styles.review}>
                <Stars count={stars} />
                {text && <UserText>{text}</UserText>}
                <Note>{t.reviewBy(formatDate(createdAt))}</Note>
              </Panel>
            ))}
          </Columns>
        )}
      </Paged>
    </Stack>
  );
}

export function SellerScreen(): ReactNode {
  const t = useTexts(sellerTexts);
  const username = useRouteId('sellers');
  return (
    <Loaded from={useSellerProfile(username ? { username } : null)} pageTitle={t.genericTitle}>
      {(seller) =>
        seller ? (
          <Stack key={seller.id} className={styles.screen}>
            <SellerHeader seller={seller} />
            <Listings sellerId={seller.id} />
            <Reviews sellerId={seller.id} />
          </Stack>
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
