import type { ReactNode } from 'react';
import { Avatar } from '@/components/ui/content/avatar';
import { RatingLine } from '@/components/ui/content/rating';
import { Note, UserText } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { DocumentTitle } from '@/components/ui/layout/page';
import type { SellerProfile } from '@/lib/domain/account/account';
import { commonTexts } from '@/lib/i18n/en/common';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { useTexts } from '@/stores/shell/language';
import styles from './seller-header.module.css';
import { ShopBanner } from './shop-banner';

interface SellerHeaderProps {
  seller: SellerProfile;
  onShowReviews: () => void;
}

export function SellerHeader({ seller, onShowReviews }: SellerHeaderProps): ReactNode {
  const t = useTexts(sellerTexts);
  const { sellerTypes } = useTexts(commonTexts);
  const { username, shopName, city, bio, rating } = seller;
  return (
    <div className={styles.header}>
      <DocumentTitle>{shopName || username}</DocumentTitle>
      <ShopBanner picture={seller.shopHeader} />
      <div className={styles.identity}>
        <span className={styles.avatar}>
          <Avatar person={seller} size="large" />
        </span>
        {/* Anyone may choose a shop name, so the username always stands with it. */}
        <h1 className={styles.name}>
          <bdi>{shopName || username}</bdi> {shopName && <small>{username}</small>}
        </h1>
        <Note className={styles.kind}>
          {[sellerTypes[seller.type], city].filter(Boolean).join(' · ')}
        </Note>
        <Button size="small" className={styles.reviews} onClick={onShowReviews}>
          <RatingLine rating={rating} withCount />
        </Button>
      </div>
      {bio && (
        <div className={styles.bio}>
          <UserText>{bio}</UserText>
        </div>
      )}
      {seller.isAway && <Alert>{t.isAway}</Alert>}
    </div>
  );
}
