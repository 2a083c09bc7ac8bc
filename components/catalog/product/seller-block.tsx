import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/content/avatar';
import { Badge } from '@/components/ui/content/badge';
import { RatingLine } from '@/components/ui/content/rating';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { isHygiene } from '@/lib/domain/catalog/categories';
import type { Product } from '@/lib/domain/catalog/listing';
import { withdrawalRight } from '@/lib/domain/orders/withdrawal';
import { commonTexts } from '@/lib/i18n/en/common';
import { productTexts } from '@/lib/i18n/en/product';
import { sellerPath } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import { BusinessFacts } from '../sellers/business-facts';

export function SellerBlock({ product }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const { sellerTypes } = useTexts(commonTexts);
  const { seller, business } = product;
  const goods = { ...product, sellerType: seller.type, isHygiene: isHygiene(product.category) };
  return (
    <Panel title={t.seller} aside={<Badge>{sellerTypes[seller.type]}</Badge>}>
      <Row spread gap={3}>
        <Row gap={3}>
          <Avatar person={seller} />
          <div>
            <strong dir="auto">{seller.shopName || seller.username}</strong>
            {seller.shopName && <Note>{seller.username}</Note>}
            <Note>
              <RatingLine rating={seller.rating} withCount />
            </Note>
          </div>
        </Row>
        <ButtonLink href={sellerPath(seller.username)} size="small" isSeldomTaken>
          {t.viewProfile}
        </ButtonLink>
      </Row>
      {business && <BusinessFacts business={business} />}
      <Note>
        {t.rights[withdrawalRight(goods)]}{' '}
        {business && t.returnPostage[business.paysReturns ? 'seller' : 'buyer']}
      </Note>
    </Panel>
  );
}
