import { useEffect, type ReactNode } from 'react';
import { ReportButton } from '@/components/safety/report-button';
import { Badge } from '@/components/ui/content/badge';
import { Note, Price, UserText } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DocumentTitle } from '@/components/ui/layout/page';
import { Divider } from '@/components/ui/layout/panel';
import { Link } from '@/components/ui/navigation/link';
import type { Product, ProductCard } from '@/lib/domain/catalog/listing';
import { cardTexts } from '@/lib/i18n/en/card';
import { commonTexts } from '@/lib/i18n/en/common';
import { productTexts } from '@/lib/i18n/en/product';
import { formatDate } from '@/lib/i18n/format';
import { withQuery } from '@/lib/routing/routes';
import { countViewOnce, rememberAsRecent } from '@/stores/catalog/product';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { BuyBox } from './buy-box';
import { Gallery } from './gallery';
import { MoreProducts } from './more-products';
import styles from './product-detail.module.css';
import { SellerBlock } from './seller-block';
import { VariantPicker } from './variant-picker';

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

interface ProductDetailProps {
  product: Product;
  /** Another than the product's own while a picked variant is on its way. */
  chosenId: string;
  isBuilt: boolean;
  builtRelated?: ProductCard[];
}

export function ProductDetail({
  product,
  chosenId,
  isBuilt,
  builtRelated,
}: ProductDetailProps): ReactNode {
  const t = useTexts(productTexts);
  const { categories, conditions, untitled } = useTexts(commonTexts);
  const { views } = useTexts(cardTexts);
  const isOwn = useAccount().data?.id === product.seller.id;

  useEffect(() => {
    // The build's product also stands behind the age gate, where nobody has seen it.
    if (isBuilt) return;
    countViewOnce(product.leadId);
    rememberAsRecent(product.leadId);
  }, [isBuilt, product.leadId]);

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
          {product.variants.length > 0 && (
            <VariantPicker variants={product.variants} chosenId={chosenId} />
          )}
          <div inert={chosenId !== product.id}>
            <BuyBox key={product.id} product={product} />
          </div>
          <Divider />
          <Stack gap={2}>
            <h2>{t.description}</h2>
            <UserText>{product.description}</UserText>
          </Stack>
          <Facts>
            <Fact label={t.facts.category}>{categories[product.category]}</Fact>
            <Fact label={t.facts.brand}>{product.brand}</Fact>
            <Fact label={t.facts.size}>{product.size}</Fact>
            <Fact label={t.facts.colour}>{product.colour}</Fact>
            <Fact label={t.facts.material}>{product.material}</Fact>
            <Fact label={t.facts.location}>{product.location}</Fact>
            {/* Sample dates count back from the first visit, which the build cannot know. */}
            <Fact label={t.facts.posted}>{!isBuilt && formatDate(product.createdAt)}</Fact>
          </Facts>
          {(['manufacturer', 'safety'] as const).map(
            (name) =>
              product[name] && (
                <Stack key={name} gap={2}>
                  <h2>{t[name]}</h2>
                  <UserText>{product[name]}</UserText>
                </Stack>
              ),
          )}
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
      <MoreProducts listingId={product.leadId} built={builtRelated} className={styles.related} />
    </div>
  );
}
