import type { ReactNode } from 'react';
import { MarketplaceScreen } from '@/components/catalog/marketplace/marketplace-screen';
import { prerenderedCatalog } from '@/lib/market/prerendered';

export default function Page(): ReactNode {
  return <MarketplaceScreen prerendered={prerenderedCatalog()} />;
}
