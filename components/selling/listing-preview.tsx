import type { ReactNode } from 'react';
import { ProductCard } from '@/components/catalog/product-card';
import { useMember } from '@/components/session/member-guard';
import { Panel } from '@/components/ui/layout/panel';
import { toSeller } from '@/lib/domain/account/account';
import { CONDITIONS, type ProductCard as Card } from '@/lib/domain/catalog/listing';
import { oneOf } from '@/lib/domain/one-of';
import { ratingOf } from '@/lib/domain/orders/review';
import { typedPrice, type ListingForm } from '@/lib/domain/selling/listing-form';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useSellerProfile } from '@/stores/catalog/sellers';
import { useTexts } from '@/stores/shell/language';
import styles from './listing-preview.module.css';

export function ListingPreview({ form }: { form: ListingForm }): ReactNode {
  const t = useTexts(sellingTexts);
  const { untitled } = useTexts(commonTexts);
  const member = useMember();
  const seller =
    useSellerProfile({ username: member.username }).data ?? toSeller(member, ratingOf(0, 0));
  const { title, price, condition, location, images } = form;
  const card: Card = {
    id: '',
    leadId: '',
    group: null,
    size: form.size,
    colour: form.colour,
    title: title.trim() || untitled,
    price: typedPrice(price),
    condition: oneOf(CONDITIONS, condition) ?? 'new',
    location: location.trim() || t.fields.location,
    brand: form.brand.trim(),
    image: images[0] ?? null,
    isAvailable: true,
    views: 0,
    seller,
  };
  return (
    <Panel title={t.preview}>
      <div className={styles.card}>
        <ProductCard isOwn product={card} isPreview />
      </div>
    </Panel>
  );
}
