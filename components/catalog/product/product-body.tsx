import { useLayoutEffect, type ReactNode } from 'react';
import { ReportButton } from '@/components/safety/report-button';
import { Note, UserText } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Stack } from '@/components/ui/layout/layout';
import { Divider } from '@/components/ui/layout/panel';
import type { Product } from '@/lib/domain/catalog/listing';
import { cardTexts } from '@/lib/i18n/en/card';
import { commonTexts } from '@/lib/i18n/en/common';
import { productTexts } from '@/lib/i18n/en/product';
import { formatDate } from '@/lib/i18n/format';
import { countViewOnce, rememberAsRecent } from '@/stores/catalog/product';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { BuyBox } from './buy-box';
import styles from './product-detail.module.css';
import { SellerBlock } from './seller-block';
import { VariantPicker } from './variant-picker';

interface ProductBodyProps {
  product: Product;
  chosenId: string;
  isBuilt: boolean;
}

/** All that stands under the price. */
export function ProductBody({ product, chosenId, isBuilt }: ProductBodyProps): ReactNode {
  const t = useTexts(productTexts);
  const { categoryName } = useTexts(commonTexts);
  const { views } = useTexts(cardTexts);
  const isOwn = useAccount().data?.id === product.seller.id;

  // With the drawing, as the visitor may be gone before a later effect has run.
  useLayoutEffect(() => {
    // The build's product also stands behind the age gate, where nobody has seen it.
    if (isBuilt) return;
    countViewOnce(product.leadId);
    rememberAsRecent(product.leadId);
  }, [isBuilt, product.leadId]);

  return (
    <>
      <VariantPicker variants={product.variants} chosenId={chosenId} />
      <div inert={chosenId !== product.id}>
        <BuyBox key={product.id} product={product} />
      </div>
      <Divider />
      <Stack gap={2}>
        <h2>{t.description}</h2>
        <UserText>{product.description}</UserText>
        <Note>
          {views(product.views)} · {t.likes(product.likes)}
        </Note>
      </Stack>
      <Facts>
        <Fact label={t.facts.category}>{categoryName(product.category)}</Fact>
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
    </>
  );
}
