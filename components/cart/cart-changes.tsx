import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Button } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import type { Cart, CartItem } from '@/lib/domain/cart/cart';
import { formatMoney } from '@/lib/domain/money';
import { isolated } from '@/lib/domain/text';
import { cartTexts } from '@/lib/i18n/en/cart';
import { acceptCartChanges } from '@/stores/cart/cart';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';

export function CartChanges({ cart }: { cart: Cart }): ReactNode {
  const t = useTexts(cartTexts).changes;
  if (!cart.hasChanges) return null;
  const accept = (
    <Button size="small" onClick={() => acceptCartChanges(cart).catch(showFailure)}>
      {t.accept}
    </Button>
  );
  return (
    <Alert tone="yellow" action={accept}>
      {t.notice}
    </Alert>
  );
}

export function LineChange({
  item: { change, unitPrice, offerId, product, editedFrom },
}: {
  item: CartItem;
}): ReactNode {
  const t = useTexts(cartTexts).changes;
  if (!change) return offerId && <Badge tone="green">{t.offer}</Badge>;
  if (change.kind === 'removed' || change.kind === 'sold' || change.kind === 'own')
    return <Badge tone="red">{t[change.kind]}</Badge>;
  return (
    <>
      {change.kind === 'stock' && <Badge tone="yellow">{t.stock(change.available)}</Badge>}
      {change.kind === 'price' && (
        <Badge tone="yellow">{t.price(formatMoney(change.from), formatMoney(unitPrice))}</Badge>
      )}
      {editedFrom !== null && (
        <Badge tone="yellow">
          {editedFrom === product?.title ? t.edited : t.retitled(isolated(editedFrom))}
        </Badge>
      )}
    </>
  );
}
