import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/content/picture';
import { Link } from '@/components/ui/navigation/link';
import { CATEGORIES, type Category } from '@/lib/domain/catalog/listing';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import styles from './category-entries.module.css';

const PICTURES: Record<Category, PictureRef> = {
  'toys-accessories': 'sample:wand-massager',
  'clothing-lingerie': 'sample:eye-mask',
  'books-media': 'sample:journal',
  'art-collectibles': 'sample:vase',
  'wellness-selfcare': 'sample:bath-salts',
};

export function CategoryEntries(): ReactNode {
  const { categories } = useTexts(commonTexts);
  return (
    <ul className={styles.entries}>
      {CATEGORIES.map((category) => (
        <li key={category}>
          <Link href={withQuery('/products', { category })} className={styles.entry}>
            <Picture picture={PICTURES[category]} alt="" className={styles.picture} />
            {categories[category]}
          </Link>
        </li>
      ))}
    </ul>
  );
}
