import { Heart } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/controls/button';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import type { Product } from '@/lib/domain/catalog/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { loginPath, withQuery } from '@/lib/routing/routes';
import { useSession } from '@/stores/session/tokens';
import { useTexts } from '@/stores/shell/language';
import { useLike } from '../use-like';
import styles from './buy-box.module.css';

/** The messages page opens the thread, so a guest can be sent there after signing in. */
function useOpenThread(listing: string): (params?: Record<string, string>) => void {
  const navigate = useNavigate();
  return (params) => {
    const path = withQuery('/messages', { listing, ...params });
    navigate(useSession.getState().token ? path : loginPath(path));
  };
}

export function ContactButton({ product: { id, isAvailable } }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const open = useOpenThread(id);
  return (
    <Button size="large" disabled={!isAvailable} onClick={() => open()}>
      {isAvailable ? t.contactSeller : t.unavailable}
    </Button>
  );
}

export function OfferButton({ product: { id } }: { product: Product }): ReactNode {
  const open = useOpenThread(id);
  return (
    <Button className={styles.offer} onClick={() => open({ offer: 'true' })}>
      {useTexts(productTexts).makeOffer}
    </Button>
  );
}

export function LikeButton({ product: { id, isLiked } }: { product: Product }): ReactNode {
  const [isShown, press] = useLike(id, isLiked);
  return (
    <IconButton
      label={useTexts(productTexts).like}
      variant="secondary"
      aria-pressed={isShown}
      className={styles.like}
      onClick={press}
    >
      <Heart />
    </IconButton>
  );
}
