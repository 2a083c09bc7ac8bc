import type { ReactNode } from 'react';
import { SectionHeading } from '@/components/ui/content/text';
import { Stack } from '@/components/ui/layout/layout';
import { cardTexts } from '@/lib/i18n/en/card';
import { useRecentProducts } from '@/stores/catalog/product';
import { useConsent } from '@/stores/discretion/consent';
import { useTexts } from '@/stores/shell/language';
import { ProductGrid } from './product-grid';

const ROW_LENGTH = 4;

interface RecentProps {
  except?: string;
  hideSold?: boolean;
  className?: string;
}

function RecentRow({ except, hideSold, className }: RecentProps): ReactNode {
  const t = useTexts(cardTexts);
  const { data = [] } = useRecentProducts();
  const products = data.filter(
    ({ id, isAvailable }) => id !== except && (isAvailable || !hideSold),
  );
  if (products.length === 0) return null;
  return (
    <Stack gap={5} role="region" aria-label={t.recent} className={className}>
      <SectionHeading>{t.recent}</SectionHeading>
      <ProductGrid products={products.slice(0, ROW_LENGTH)} />
    </Stack>
  );
}

/** Shown only with consent to preferences. */
export function RecentlyViewed(props: RecentProps): ReactNode {
  return useConsent(({ cookies }) => cookies?.preferences) && <RecentRow {...props} />;
}
