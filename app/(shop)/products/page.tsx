import type { ReactNode } from 'react';
import { MarketplaceScreen } from '@/components/catalog/marketplace/marketplace-screen';
import { PICTURES_NOT_INDEXED } from '@/lib/hosting/not-indexed';
import { prerenderedCatalog } from '@/lib/samples/prerendered';

export const metadata = PICTURES_NOT_INDEXED;

export default function Page(): ReactNode {
  return <MarketplaceScreen prerendered={prerenderedCatalog()} />;
}
