import { useEffect, type ReactNode } from 'react';
import { ProductGrid } from '@/components/catalog/product-grid';
import { RecentlyViewed } from '@/components/catalog/recently-viewed';
import { ReportButton } from '@/components/safety/report-button';
import { Badge } from '@/components/ui/badge';
import { Fact, Facts } from '@/components/ui/facts';
import { Row, Stack } from '@/components/ui/layout';
import { Link } from '@/components/ui/link';
import { DocumentTitle } from '@/components/ui/page';
import { Divider } from '@/components/ui/panel';
import { Note, Price, SectionHeading, UserText } from '@/components/ui/text';
import type { Product } from '@/lib/domain/listing';
import { cardTexts } from '@/lib/i18n/en/card';
import { commonTexts } from '@/lib/i18n/en/common';
import { productTexts } from '@/lib/i18n/en/product';
import { formatDate } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { useAccount } from '@/stores/account';
import { useConsent } from '@/stores/consent';
import { useTexts } from '@/stores/language';
import { countViewOnce, rememberAsRecent } from '@/stores/product';
import { BuyBox } from './buy-box';
import { Gallery } from './gallery';
import styles from './product-detail.module.css';
import { SellerBlock } from './seller-block';

function Breadcrumb({ product: { category, title } }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const { categories } = useTexts(commonTexts);
  return (
    <nav aria-label={t.breadcrumb}>
      <ol className={styles.breadcrumb}>
        <li>
          <Link href="/">{t.home}</Link>
        </li>
        <li>
          <Link href="/products">{t.marketplace}</Link>
        </li>
        <li>
          <Link href={withQuery('/products', { category })}>{categories[category]}</Link>
        </li>
        <li aria-current="page">{title}</li>
      </ol>
    </nav>
  );
}

export function ProductDetail({
  product,
  isBuilt,
}: {
  product: Product;
  isBuilt: boolean;
}): ReactNode {
  const t = useTexts(productTexts);
  const { categories, conditions, untitled } = useTexts(commonTexts);
  const { views } = useTexts(cardTexts);
  const isOwn = useAccount().data?.id === product.seller.id;
  const isSeen = useConsent((consent) => consent.ageVerified) && !isBuilt;

  useEffect(() => {
    if (!isSeen) return;
    countViewOnce(product.id);
    rememberAsRecent(product.id);
  }, [isSeen, product.id]);

  return (
    <div>
      <DocumentTitle>{product.title || untitled}</DocumentTitle>
      <Breadcrumb product={product} />
      <div className={styles.columns}>
        <Gallery product={product} />
        <Stack gap={5}>
          <Stack gap={3}>
            <Row>
              <Badge>{conditions[product.condition]}</Badge>
              {product.sealed && <Badge tone="green">{t.sealed}</Badge>}
            </Row>
            <h1 dir="auto">{product.title || untitled}</h1>
            <Row spread>
              <Price amount={product.price} className={styles.price} />
              <Note>
                {views(product.views)} · {t.likes(product.likes)}
              </Note>
            </Row>
          </Stack>
          <BuyBox product={product} />
          <Divider />
          <Stack gap={2}>
            <h2>{t.description}</h2>
            <UserText>{product.description}</UserText>
          </Stack>
          <Facts>
            <Fact label={t.facts.category}>{categories[product.category]}</Fact>
            <Fact label={t.facts.brand}>{product.brand}</Fact>
            <Fact label={t.facts.size}>{product.size}</Fact>
            <Fact label={t.facts.material}>{product.material}</Fact>
            <Fact label={t.facts.location}>{product.location}</Fact>
            {/* Sample dates count back from the first visit, which the build cannot know. */}
            <Fact label={t.facts.posted}>{!isBuilt && formatDate(product.createdAt)}</Fact>
          </Facts>
          <SellerBlock product={product} />
          {!isOwn && (
            <ReportButton
              kind="listing"
              targetId={product.id}
              label={t.report}
              className={styles.report}
            />
          )}
        </Stack>
      </div>
      {product.related.length > 0 && (
        <Stack gap={5} className={styles.related}>
          <SectionHeading>{t.related}</SectionHeading>
          <ProductGrid products={product.related} />
        </Stack>
      )}
      <RecentlyViewed except={product.id} className={styles.related} />
    </div>
  );
}
