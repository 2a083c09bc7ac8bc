import type { ReactNode } from 'react';
import { MarketplaceScreen } from '@/components/catalog/marketplace/marketplace-screen';
import { prerenderedCatalog } from '@/lib/samples/prerendered';

export default function Page(): ReactNode {
  return <MarketplaceScreen prerendered={prerenderedCatalog()} />;
}
