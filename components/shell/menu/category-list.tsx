import { ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { CATEGORY_PICTURES } from '@/components/catalog/category-pictures';
import { Picture } from '@/components/ui/content/picture';
import { Link } from '@/components/ui/navigation/link';
import { CATEGORIES } from '@/lib/domain/catalog/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { withQuery } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import { PATHS } from '../frame/nav-links';
import styles from './category-list.module.css';

export function CategoryList(): ReactNode {
  const { categories } = useTexts(commonTexts);
  return (
    <ul className={styles.list}>
      {CATEGORIES.map((category) => (
        <li key={category}>
          <Link href={withQuery(PATHS.marketplace, { category })}>
            <Picture picture={CATEGORY_PICTURES[category]} alt="" className={styles.picture} />
            {categories[category]}
            <ChevronRight />
          </Link>
        </li>
      ))}
    </ul>
  );
}
