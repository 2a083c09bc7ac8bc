import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/content/picture';
import type { PictureRef } from '@/lib/domain/photos/picture';
import styles from './shop-banner.module.css';

/** The band across the top of a shop: the seller's own picture, or the house's arches. */
export function ShopBanner({ picture }: { picture: PictureRef | null }): ReactNode {
  return picture ? (
    <Picture picture={picture} alt="" size="full" isEager className={styles.photo} />
  ) : (
    <div className={styles.arches} />
  );
}
