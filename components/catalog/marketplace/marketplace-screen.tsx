'use client';

import type { ReactNode } from 'react';
import { DocumentTitle } from '@/components/ui/layout/page';
import type { Results } from '@/lib/domain/catalog/listing';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { NothingYet } from '../nothing-yet';
import { Prerendered, useFirstData } from '../prerendered';
import { Catalog } from './catalog';
import styles from './catalog.module.css';
import { useCatalogState } from './use-catalog-state';

/** One category is a place of its own in the navigation. The tab's title does not give it away. */
function Heading(): ReactNode {
  const { title } = useTexts(catalogTexts);
  const { categoryName } = useTexts(commonTexts);
  const [category, ...others] = useCatalogState().filter.category;
  return (
    <Prerendered isBuilt={false} dependsOnQuery>
      {category && others.length === 0 ? (
        <h1 className={styles.category}>{categoryName(category)}</h1>
      ) : (
        <h1>{title}</h1>
      )}
    </Prerendered>
  );
}

export function MarketplaceScreen({ prerendered }: { prerendered?: Results }): ReactNode {
  const { title } = useTexts(catalogTexts);
  const { catalog } = useFirstData({ catalog: prerendered });
  return (
    <>
      <DocumentTitle>{title}</DocumentTitle>
      <Catalog whenEmpty={<NothingYet />} heading={<Heading />} prerendered={catalog} />
    </>
  );
}
