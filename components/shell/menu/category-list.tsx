import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Picture } from '@/components/ui/content/picture';
import { Link } from '@/components/ui/navigation/link';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { CATEGORIES } from '@/lib/settings';
import { useTexts } from '@/stores/shell/language';
import { PATHS } from '../frame/nav-links';
import styles from './category-list.module.css';

export function CategoryList(): ReactNode {
  const { categoryName } = useTexts(commonTexts);
  return (
    <ul className={styles.list}>
      {CATEGORIES.map(({ key: category, picture }) => (
        <li key={category}>
          <Link href={withQuery(PATHS.marketplace, { category })}>
            <Picture picture={picture} alt="" className={styles.picture} />
            {categoryName(category)}
            <ChevronRight />
          </Link>
        </li>
      ))}
    </ul>
  );
}
