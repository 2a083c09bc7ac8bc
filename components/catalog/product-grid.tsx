import { memo, type ReactNode } from 'react';
import { VisuallyHidden } from '@/components/ui/content/text';
import { FIRST_ROW, type ProductCard as Card } from '@/lib/domain/catalog/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { useLikedAmong } from '@/stores/catalog/favourites';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { CardSkeleton, ProductCard } from './product-card';
import styles from './product-grid.module.css';

export type GridView = 'grid' | 'list';

/** Two rows on a wide screen, and more than a phone shows. */
export const TOP_COUNT = 2 * FIRST_ROW;

/** Each keystroke and each write brings new objects, mostly for cards that have not changed. */
const Memoised = memo(ProductCard, (a, b) => JSON.stringify(a) === JSON.stringify(b));

interface ProductGridProps {
  products: Card[];
  /** `products` at the last paint. New cards below the first row wait for it, so that paints sooner. */
  earlier?: Card[];
  view?: GridView;
  /** How many pictures are in view when the page opens. */
  eagerCount?: number;
  /** Set for the favourites, which need not be asked about. */
  areLiked?: boolean;
}

export function ProductGrid({
  products,
  earlier = products,
  view,
  eagerCount = 0,
  areLiked = false,
}: ProductGridProps): ReactNode {
  const accountId = useAccount().data?.id;
  const liked = useLikedAmong(areLiked ? [] : products.map(({ id }) => id));
  return (
    <ul data-view={view} className={styles.grid}>
      {products.map((product, index) => (
        <li key={product.id}>
          {(index < FIRST_ROW || earlier.some(({ id }) => id === product.id)) && (
            <Memoised
              product={product}
              isOwn={product.seller.id === accountId}
              isLiked={areLiked || liked.includes(product.id)}
              isEager={index < eagerCount}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

export function GridSkeleton({
  view,
  count = TOP_COUNT,
}: {
  view?: GridView;
  count?: number;
}): ReactNode {
  return (
    <div role="status" data-view={view} className={styles.grid}>
      <VisuallyHidden>{useTexts(commonTexts).loading}</VisuallyHidden>
      {Array.from({ length: count }, (_, index) => (
        <CardSkeleton key={index} index={index} />
      ))}
    </div>
  );
}
