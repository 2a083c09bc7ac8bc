import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { Link } from '@/components/ui/navigation/link';
import { CATEGORIES } from '@/lib/domain/catalog/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { shellTexts } from '@/lib/i18n/en/shell';
import { withQuery } from '@/lib/routing/routes';
import { usePath, useQueryValue } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './header-links.module.css';
import { NavLinks, PATHS } from './nav-links';
import type { SheetOpener } from './sheets';

function CategoryLinks(): ReactNode {
  const { categories } = useTexts(commonTexts);
  const isBrowsing = usePath() === PATHS.marketplace;
  const chosen = useQueryValue('category');
  return (
    <ul className={styles.categories}>
      {CATEGORIES.map((category) => (
        <li key={category}>
          <Link
            href={withQuery(PATHS.marketplace, { category })}
            aria-current={(isBrowsing && category === chosen) || undefined}
          >
            {categories[category]}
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
      <CategoryLinks />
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
