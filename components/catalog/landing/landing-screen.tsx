'use client';

import { EyeOff, Package, Recycle } from 'lucide-react';
import type { ReactNode } from 'react';
import { SectionHeading } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Columns, Row, Stack } from '@/components/ui/layout/layout';
import { DocumentTitle } from '@/components/ui/layout/page';
import type { ProductCard } from '@/lib/domain/catalog/listing';
import { landingTexts } from '@/lib/i18n/en/landing';
import { useArrivals } from '@/stores/catalog/catalog';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { NothingYet } from '../nothing-yet';
import { Prerendered, useFirstData, useOrBuilt } from '../prerendered';
import { GridSkeleton, ProductGrid } from '../product-grid';
import { RecentlyViewed } from '../recently-viewed';
import { CategoryEntries } from './category-entries';
import { Hero } from './hero';
import styles from './landing-screen.module.css';

const BLURBS = [
  ['discreet', EyeOff],
  ['parcels', Package],
  ['secondLife', Recycle],
] as const;

export function LandingScreen({ prerendered }: { prerendered?: ProductCard[] }): ReactNode {
  const t = useTexts(landingTexts);
  const { arrivals } = useFirstData({ arrivals: prerendered });
  const newest = useOrBuilt(useArrivals(), arrivals);
  const isSignedIn = Boolean(useAccount().data);

  return (
    <div className={styles.landing}>
      <DocumentTitle>{t.headline}</DocumentTitle>
      <Hero />

      <Stack gap={5}>
        <Row spread>
          <SectionHeading>{t.newest}</SectionHeading>
          {newest.data?.length !== 0 && (
            <ButtonLink href="/products" size="small">
              {t.seeAll}
            </ButtonLink>
          )}
        </Row>
        <Prerendered isBuilt={newest.isBuilt}>
          <Loaded from={newest} whileLoading={<GridSkeleton />}>
            {(items) => (items.length > 0 ? <ProductGrid products={items} /> : <NothingYet />)}
          </Loaded>
        </Prerendered>
      </Stack>

      <Stack gap={5}>
        <SectionHeading>{t.categories}</SectionHeading>
        <CategoryEntries />
      </Stack>

      <RecentlyViewed hideSold />

      <Stack gap={5}>
        <SectionHeading>{t.why}</SectionHeading>
        <Columns gap={6}>
          {BLURBS.map(([name, Icon]) => (
            <Stack key={name} gap={2} className={styles.blurb}>
              <Icon />
              <h3>{t.blurbs[name].title}</h3>
              <p>{t.blurbs[name].text}</p>
            </Stack>
          ))}
        </Columns>
      </Stack>

      <Stack className={styles.callToAction}>
        <SectionHeading>{t.callToAction.title}</SectionHeading>
        <p>{t.callToAction.text}</p>
        <ButtonLink href={isSignedIn ? '/sell' : '/auth/register'} variant="primary" size="large">
          {t.callToAction.button}
        </ButtonLink>
      </Stack>
    </div>
  );
}
