import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/avatar';
import { Row, Stack } from '@/components/ui/layout';
import { Panel } from '@/components/ui/panel';
import { RatingLine } from '@/components/ui/rating';
import { Note } from '@/components/ui/text';
import type { Product } from '@/lib/domain/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { useTexts } from '@/stores/language';

export function SellerBlock({ product: { seller } }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  return (
    <Panel title={t.seller}>
      <Row gap={3}>
        <Avatar person={seller} />
        <Stack gap={1}>
          <strong>{seller.username}</strong>
          <Note>
            <RatingLine rating={seller.rating} withCount />
          </Note>
        </Stack>
      </Row>
    </Panel>
  );
}
