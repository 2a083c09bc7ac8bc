import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { Link } from '@/components/ui/navigation/link';
import { commonTexts } from '@/lib/i18n/en/common';
import { shellTexts } from '@/lib/i18n/en/shell';
import { withQuery } from '@/lib/routing/routes';
import { CATEGORIES } from '@/lib/settings';
import { useQueryValue } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './header-links.module.css';
import { NavLinks, PATHS } from './nav-links';
import type { SheetOpener } from './sheets';

/** In letters, with four for the gap between two links. */
const ROOM_FOR_CATEGORIES = 120;
const HAVE_ROOM =
  CATEGORIES.reduce((total, { en, sv }) => total + Math.max(en.length, sv.length) + 4, 0) <=
  ROOM_FOR_CATEGORIES;

function CategoryLinks(): ReactNode {
  const { categoryName } = useTexts(commonTexts);
  const isBrowsing = usePathname() === PATHS.marketplace;
  const chosen = useQueryValue('category');
  return (
    <ul className={styles.categories}>
      {CATEGORIES.map(({ key: category }) => (
        <li key={category}>
          <Link
            href={withQuery(PATHS.marketplace, { category })}
            aria-current={(isBrowsing && category === chosen) || undefined}
          >
            {categoryName(category)}
          </Link>
        </li>
      ))}
    </ul>
  );
}

/** A wide header's second row. Where the categories do not fit, a button opens them. */
export function HeaderLinks({
  isMember,
  opener,
}: {
  isMember?: boolean;
  opener: SheetOpener;
}): ReactNode {
  const t = useTexts(shellTexts);
  return (
    <nav aria-label={t.mainNavigation} className={styles.links}>
      <NavLinks links={['marketplace']} />
      {HAVE_ROOM && <CategoryLinks />}
      <Button variant="quiet" className={styles.folded} {...opener('categories')}>
        {t.categories}
      </Button>
      <NavLinks
        links={isMember ? ['sell', 'about', 'contact'] : ['about', 'contact']}
        className={styles.rest}
      />
    </nav>
  );
}
