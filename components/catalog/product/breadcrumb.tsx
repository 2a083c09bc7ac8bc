import type { ReactNode } from 'react';
import { Link } from '@/components/ui/navigation/link';
import { settingOf } from '@/lib/domain/catalog/categories';
import type { Product } from '@/lib/domain/catalog/listing';
import { commonTexts } from '@/lib/i18n/en/common';
import { productTexts } from '@/lib/i18n/en/product';
import { withQuery } from '@/lib/routing/routes';
import { useTexts } from '@/stores/shell/language';
import styles from './breadcrumb.module.css';

export function Breadcrumb({ product: { category, title } }: { product: Product }): ReactNode {
  const t = useTexts(productTexts);
  const { categoryName } = useTexts(commonTexts);
  return (
    <nav aria-label={t.breadcrumb}>
      <ol className={styles.trail}>
        <li>
          <Link href="/">{t.home}</Link>
        </li>
        <li>
          <Link href="/products">{t.marketplace}</Link>
        </li>
        {settingOf(category) && (
          <li className={styles.category}>
            <Link href={withQuery('/products', { category })}>
              <span>{categoryName(category)}</span>
            </Link>
          </li>
        )}
        <li aria-current="page">{title}</li>
      </ol>
    </nav>
  );
}
