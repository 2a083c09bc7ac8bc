import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Note, Price, VisuallyHidden } from '@/components/ui/content/text';
import { AwaitedText } from '@/components/ui/feedback/loaded';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DocumentTitle } from '@/components/ui/layout/page';
import type { Product, ProductCard } from '@/lib/domain/catalog/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { productTexts } from '@/lib/i18n/en/product';
import { useTexts } from '@/stores/shell/language';
import { Breadcrumb } from './breadcrumb';
import { Gallery, GallerySkeleton } from './gallery';
import { MoreProducts } from './more-products';
import { ProductBody } from './product-body';
import styles from './product-detail.module.css';

/** From this many characters a title is set smaller, to leave the price in view. */
const LONG_TITLE = 40;

function Summary({ card, isSealed }: { card: ProductCard; isSealed?: boolean }): ReactNode {
  const t = useTexts(productTexts);
  const { conditions, untitled } = useTexts(commonTexts);
  const { title, size, colour, brand } = card;
  const traits = [size && `${t.facts.size} ${size}`, colour, brand].filter(Boolean).join(' · ');
  return (
    <div className={styles.summary}>
      <DocumentTitle>{title || untitled}</DocumentTitle>
      <h1 dir="auto" className={clsx(title.length > LONG_TITLE && styles.long)}>
        {title || untitled}
      </h1>
      {traits && <Note dir="auto">{traits}</Note>}
      <Row>
        <Price amount={card.price} className={styles.price} />
        <Badge>{conditions[card.condition]}</Badge>
        {isSealed && <Badge tone="green">{t.sealed}</Badge>}
      </Row>
    </div>
  );
}

interface ProductDetailProps {
  /** The card that led here stands in until the product has come. */
  shown: Product | ProductCard;
  /** What stands under the card's price until then. */
  meanwhile: ReactNode;
  /** Another than the product's own while a picked variant is on its way. */
  chosenId: string;
  isBuilt: boolean;
  builtRelated?: ProductCard[];
}

/** What a card knows comes first, and nothing that arrives later may stand before it or resize it. */
export function ProductDetail({
  shown,
  meanwhile,
  chosenId,
  isBuilt,
  builtRelated,
}: ProductDetailProps): ReactNode {
  const product = 'description' in shown ? shown : undefined;

  return (
    <div className={styles.page}>
      <div className={styles.breadcrumb}>{product && <Breadcrumb product={product} />}</div>
      <div className={styles.columns}>
        <Gallery card={shown} images={product?.images} />
        <Stack gap={5} className={styles.text}>
          <Summary card={shown} isSealed={product?.sealed} />
          {product ? (
            <ProductBody product={product} chosenId={chosenId} isBuilt={isBuilt} />
          ) : (
            meanwhile
          )}
        </Stack>
      </div>
      {product && (
        <MoreProducts listingId={product.leadId} built={builtRelated} className={styles.related} />
      )}
    </div>
  );
}

export function ProductSkeleton(): ReactNode {
  const { loading } = useTexts(commonTexts);
  return (
    <div className={styles.page}>
      <div className={styles.breadcrumb} />
      <div className={styles.columns}>
        <GallerySkeleton />
        <div role="status">
          <DocumentTitle>{loading}</DocumentTitle>
          <VisuallyHidden>{loading}</VisuallyHidden>
          <AwaitedText />
        </div>
      </div>
    </div>
  );
}
