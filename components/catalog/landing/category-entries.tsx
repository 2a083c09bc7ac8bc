import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/content/picture';
import { Link } from '@/components/ui/navigation/link';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { CATEGORIES } from '@/lib/settings';
import { useTexts } from '@/stores/shell/language';
import styles from './category-entries.module.css';

export function CategoryEntries(): ReactNode {
  const { categoryName } = useTexts(commonTexts);
  return (
    <ul className={styles.entries}>
      {CATEGORIES.map(({ key: category, picture }) => (
        <li key={category}>
          <Link href={withQuery('/products', { category })} className={styles.entry}>
            <Picture picture={picture} alt="" className={styles.picture} />
            {categoryName(category)}
          </Link>
        </li>
      ))}
    </ul>
  );
}
