import { Check, Heart, Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Avatar } from '@/components/ui/content/avatar';
import { Badge } from '@/components/ui/content/badge';
import { AwaitedPicture, Picture } from '@/components/ui/content/picture';
import { RatingLine } from '@/components/ui/content/rating';
import { Price } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { AwaitedText } from '@/components/ui/feedback/loaded';
import { Link } from '@/components/ui/navigation/link';
import type { ProductCard as Card } from '@/lib/domain/catalog/listing';
import { variantLabel } from '@/lib/domain/catalog/variants';
import { cardTexts } from '@/lib/i18n/en/card';
import { commonTexts } from '@/lib/i18n/en/common';
import { productPath } from '@/lib/routing/routes';
import { approachCard, leaveCard, openCard, pressCard } from '@/stores/catalog/product';
import { useTexts } from '@/stores/shell/language';
import styles from './product-card.module.css';
import { useAddToCart } from './use-add-to-cart';
import { useLike } from './use-like';

export function SoldOverlay(): ReactNode {
  return (
    <span className={styles.sold}>
      <span>{useTexts(cardTexts).sold}</span>
    </span>
  );
}

interface CardButtonProps {
  listingId: string;
  titleId: string;
}

function LikeHeart({
  listingId,
  titleId,
  isLiked,
}: CardButtonProps & { isLiked: boolean }): ReactNode {
  const [isShown, press] = useLike(listingId, isLiked);
  return (
    <Button
      variant="quiet"
      size="icon"
      aria-label={useTexts(cardTexts).like}
      aria-describedby={titleId}
      aria-pressed={isShown}
      className={styles.heart}
      onClick={press}
    >
      <Heart />
    </Button>
  );
}

function QuickAdd({ listingId, titleId }: CardButtonProps): ReactNode {
  const t = useTexts(cardTexts);
  const { add, isAdded } = useAddToCart(listingId);
  return (
    <Button size="small" aria-describedby={titleId} className={styles.quickAdd} onClick={add}>
      {isAdded ? <Check /> : <Plus />}
      <span aria-live="polite" className={styles.quickAddLabel}>
        {isAdded ? t.added : t.quickAdd}
      </span>
    </Button>
  );
}

interface ProductCardProps {
  product: Card;
  /** Nobody can buy or like their own listing. */
  isOwn: boolean;
  isLiked?: boolean;
  isEager?: boolean;
  /** For a listing that has no page yet. */
  isPreview?: boolean;
}

export function ProductCard({
  product,
  isOwn,
  isLiked = false,
  isEager,
  isPreview,
}: ProductCardProps): ReactNode {
  const t = useTexts(cardTexts);
  const { conditions } = useTexts(commonTexts);
  const titleId = useId();
  const { id, seller, isAvailable, group } = product;
  const colours = group && group.colourCount > 1 && t.colours(group.colourCount);
  const variants = group ? [group.sizes.join(' '), colours] : [variantLabel(product)];
  const traits = [...variants, product.brand].filter(Boolean).join(' · ');
  const leave = (): void => leaveCard(id);

  return (
    <article className={styles.card}>
      <div className={styles.media}>
        <Picture picture={product.image} alt="" isEager={isEager} />
        {!isAvailable && <SoldOverlay />}
        <Badge className={styles.condition}>{conditions[product.condition]}</Badge>
      </div>
      <div className={styles.body}>
        <h3 id={titleId} dir="auto" className={styles.title}>
          {isPreview ? (
            product.title
          ) : (
            <Link
              href={productPath(id)}
              onIntent={() => approachCard(id)}
              onFollow={() => openCard(product)}
              onPointerDown={() => pressCard(id)}
              onPointerUp={leave}
              onPointerLeave={leave}
              onBlur={leave}
            >
              {product.title}
            </Link>
          )}
        </h3>
        <div>
          {group?.hasDearer && `${t.from} `}
          <Price amount={product.price} />
        </div>
        {traits && (
          <p dir="auto" className={styles.traits}>
            {traits}
          </p>
        )}
        <p className={styles.meta}>
          <span className={styles.clipped}>{product.location}</span>
          <span>· {t.views(product.views)}</span>
        </p>
        <p className={styles.meta}>
          <Avatar person={seller} size="small" />
          <span className={styles.clipped}>{seller.username}</span>
          <RatingLine rating={seller.rating} />
        </p>
      </div>
      {!isOwn && <LikeHeart listingId={id} titleId={titleId} isLiked={isLiked} />}
      {/* A group's size has to be chosen first. */}
      {isAvailable && !isOwn && !group && <QuickAdd listingId={id} titleId={titleId} />}
    </article>
  );
}

export function CardSkeleton({ index }: { index: number }): ReactNode {
  return (
    <div className={styles.skeleton}>
      <AwaitedPicture index={index} />
      <AwaitedText />
    </div>
  );
}
