import { Check, Share2, ShoppingBag } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button, ButtonLink, IconButton } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { Row, Stack } from '@/components/ui/layout/layout';
import type { Product } from '@/lib/domain/catalog/listing';
import { formatMoney } from '@/lib/domain/money';
import { cardTexts } from '@/lib/i18n/en/card';
import { productTexts } from '@/lib/i18n/en/product';
import { editListingPath } from '@/lib/routing/routes';
import { useAccount } from '@/stores/session/session';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { useAddToCart } from '../use-add-to-cart';
import styles from './buy-box.module.css';
import { ContactButton, LikeButton, OfferButton } from './product-buttons';

/** On a phone it stays in view, above the bottom bar. */
function BuyBar({ product }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const { added } = useTexts(cardTexts);
  const { add, isAdded } = useAddToCart(product.id);
  const label = isAdded ? added : t.addToCart;
  return (
    <div className={styles.bar}>
      <Button variant="primary" size="large" disabled={!product.isAvailable} onClick={add}>
        {product.isAvailable && (isAdded ? <Check /> : <ShoppingBag />)}
        <span aria-live="polite">{product.isAvailable ? label : t.itemSold}</span>
      </Button>
      <ContactButton product={product} />
    </div>
  );
}

function OwnerNote({ product }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const edit = (
    <ButtonLink href={editListingPath(product.id)} size="small">
      {t.edit}
    </ButtonLink>
  );
  return <Alert action={edit}>{product.isPublic ? t.yours : t.yoursHidden}</Alert>;
}

function ShareButton(): ReactNode {
  const t = useTexts(productTexts);

  async function share(): Promise<void> {
    // The address alone: a title would name the product in someone's chat.
    const url = location.origin + location.pathname;
    try {
      if (navigator.share) return await navigator.share({ url });
      await navigator.clipboard.writeText(url);
      showNotice(t.linkCopied);
    } catch (error) {
      const wasCancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!wasCancelled) showNotice(t.copyByHand);
    }
  }

  return (
    <IconButton label={t.share} variant="secondary" onClick={share}>
      <Share2 />
    </IconButton>
  );
}

export function BuyBox({ product }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const isOwn = useAccount().data?.id === product.seller.id;
  return (
    <Stack gap={3}>
      {isOwn ? <OwnerNote product={product} /> : <BuyBar product={product} />}
      <Row>
        {!isOwn && product.isAvailable && <OfferButton product={product} />}
        {!isOwn && <LikeButton product={product} />}
        <ShareButton />
      </Row>
      {product.offerPrice && (
        <Alert tone="green">{t.yourPrice(formatMoney(product.offerPrice))}</Alert>
      )}
      {product.isAvailable && (
        <Note>
          {t.stock(product.stock)} · {t.freeShipping}
          <br />
          {t.protection}
        </Note>
      )}
    </Stack>
  );
}
