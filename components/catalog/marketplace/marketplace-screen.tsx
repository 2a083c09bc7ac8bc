'use client';

import type { ReactNode } from 'react';
import { DocumentTitle } from '@/components/ui/layout/page';
import type { Results } from '@/lib/domain/catalog/listing';
import { catalogTexts } from '@/lib/i18n/en/catalog';
import { useTexts } from '@/stores/shell/language';
import { NothingYet } from '../nothing-yet';
import { useFirstData } from '../prerendered';
import { Catalog } from './catalog';

export function MarketplaceScreen({ prerendered }: { prerendered?: Results }): ReactNode {
  const { title } = useTexts(catalogTexts);
  const { catalog } = useFirstData({ catalog: prerendered });
  return (
    <>
      <DocumentTitle>{title}</DocumentTitle>
      <Catalog whenEmpty={<NothingYet />} heading={<h1>{title}</h1>} prerendered={catalog} />
    </>
  );
}
