import { Heart } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMembersOnly } from '@/components/session/use-members-only';
import { Button, IconButton } from '@/components/ui/controls/button';
import { useNavigate } from '@/components/ui/navigation/use-navigate';
import type { Product } from '@/lib/domain/catalog/listing';
import { productTexts } from '@/lib/i18n/en/product';
import { loginPath, withQuery } from '@/lib/routing/routes';
import { setLiked } from '@/stores/catalog/favourites';
import { useSession } from '@/stores/session/tokens';
import { useTexts } from '@/stores/shell/language';
import styles from './buy-box.module.css';

/** The messages page opens the thread, so a guest can be sent there after signing in. */
export function TalkButtons({ product: { id, isAvailable } }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const navigate = useNavigate();

  function open(params: Record<string, string>): void {
    const path = withQuery('/messages', { listing: id, ...params });
    navigate(useSession.getState().token ? path : loginPath(path));
  }

  if (!isAvailable)
    return (
      <Button disabled className={styles.talk}>
        {t.unavailable}
      </Button>
    );
  return (
    <>
      <Button size="small" className={styles.talk} onClick={() => open({})}>
        {t.contactSeller}
      </Button>
      <Button size="small" className={styles.talk} onClick={() => open({ offer: 'true' })}>
        {t.makeOffer}
      </Button>
    </>
  );
}

export function LikeButton({ product: { id, isLiked } }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const membersOnly = useMembersOnly();
  // Shown at once, and until the market's answer has changed or the command has failed.
  const [wanted, setWanted] = useState<boolean | null>(null);
  const [underWay, setUnderWay] = useState(0);
  if (underWay === 0 && wanted === isLiked) setWanted(null);
  const isShown = wanted ?? isLiked;

  async function toggle(): Promise<void> {
    setWanted(!isShown);
    setUnderWay((count) => count + 1);
    try {
      await setLiked({ listingId: id, isLiked: !isShown });
    } catch (error) {
      setWanted(null);
      throw error;
    } finally {
      setUnderWay((count) => count - 1);
    }
  }

  return (
    <IconButton
      label={t.like}
      variant="secondary"
      aria-pressed={isShown}
      className={styles.like}
      onClick={() => membersOnly(toggle)}
    >
      <Heart />
    </IconButton>
  );
}
