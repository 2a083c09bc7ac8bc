import { memo, type ReactNode } from 'react';
import { VisuallyHidden } from '@/components/ui/text';
import type { ProductCard as Card } from '@/lib/domain/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/language';
import { CardSkeleton, ProductCard } from './product-card';
import styles from './product-grid.module.css';

export type GridView = 'grid' | 'list';

const SKELETON_COUNT = 8;

/** A keystroke renders the old results once more before the new ones arrive. */
const Memoised = memo(ProductCard);

interface ProductGridProps {
  products: Card[];
  view?: GridView;
  /** How many pictures are in view when the page opens. */
  eagerCount?: number;
  /** A control to lay over each card. */
  overlay?: (product: Card) => ReactNode;
}

export function ProductGrid({
  products,
  view,
  eagerCount = 0,
  overlay,
}: ProductGridProps): ReactNode {
  return (
    <ul data-view={view} className={styles.grid}>
      {products.map((product, index) => (
        <li key={product.id}>
          <Memoised product={product} isEager={index < eagerCount} />
          {overlay?.(product)}
        </li>
      ))}
    </ul>
  );
}

export function GridSkeleton({ view }: { view?: GridView }): ReactNode {
  return (
    <div role="status" data-view={view} className={styles.grid}>
      <VisuallyHidden>{useTexts(commonTexts).loading}</VisuallyHidden>
      {Array.from({ length: SKELETON_COUNT }, (_, index) => (
        <CardSkeleton key={index} />
      ))}
    </div>
  );
}
