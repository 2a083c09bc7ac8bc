import { Minus, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { VariantNote } from '@/components/catalog/variant-note';
import { Picture } from '@/components/ui/content/picture';
import { Note, Price } from '@/components/ui/content/text';
import { Button, IconButton } from '@/components/ui/controls/button';
import { Row, Stack } from '@/components/ui/layout/layout';
import { Link } from '@/components/ui/navigation/link';
import { isLost, type CartItem } from '@/lib/domain/cart/cart';
import { formatMoney, lineTotal } from '@/lib/domain/money';
import { cartTexts } from '@/lib/i18n/en/cart';
import { commonTexts } from '@/lib/i18n/en/common';
import { productPath } from '@/lib/routing/routes';
import { addToCart, removeFromCart } from '@/stores/cart/cart';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { LineChange } from './cart-changes';
import styles from './cart-line.module.css';

function QuantityControl({ item }: { item: CartItem }): ReactNode {
  const t = useTexts(cartTexts);
  return (
    <div role="group" aria-label={t.quantity} className={styles.quantity}>
      <IconButton
        label={t.decrease}
        // The last step removes the line, and the next line takes its place.
        repeats={item.quantity > 1}
        onClick={() => removeFromCart({ lineId: item.id, units: 1 }).catch(showFailure)}
      >
        <Minus />
      </IconButton>
      <output>{item.quantity}</output>
      <IconButton
        label={t.increase}
        repeats
        onClick={() => addToCart({ listingId: item.listingId }).catch(showFailure)}
      >
        <Plus />
      </IconButton>
    </div>
  );
}

export function CartLine({ item }: { item: CartItem }): ReactNode {
  const t = useTexts(cartTexts);
  const { categoryName, conditions } = useTexts(commonTexts);
  const { product } = item;
  return (
    <li className={styles.line}>
      <Picture picture={product?.image ?? null} alt="" />
      <Stack gap={1}>
        <Row spread gap={1}>
          <h2 id={item.id} className={styles.title}>
            {product ? (
              <Link href={productPath(item.listingId)}>{product.title}</Link>
            ) : (
              t.removedListing
            )}
          </h2>
          <Price amount={lineTotal(item)} />
        </Row>
        {product && <VariantNote of={product} />}
        {product && (
          <Note>
            {categoryName(product.category)} · {conditions[product.condition]}
          </Note>
        )}
        <LineChange item={item} />
        <Row role="group" aria-labelledby={item.id} className={styles.controls}>
          {!isLost(item) && <QuantityControl item={item} />}
          <Button
            variant="quiet"
            size="small"
            onClick={() => removeFromCart({ lineId: item.id }).catch(showFailure)}
          >
            {t.remove}
          </Button>
          {/* Last, so that its coming moves no button from under a second tap. */}
          {item.quantity > 1 && <Note>{t.each(formatMoney(item.unitPrice))}</Note>}
        </Row>
      </Stack>
    </li>
  );
}
