import type { ReactNode } from 'react';
import { LandingScreen } from '@/components/catalog/landing/landing-screen';
import { prerenderedCatalog } from '@/lib/samples/prerendered';

export default function Page(): ReactNode {
  const catalog = prerenderedCatalog();
  const forSale = catalog && {
    ...catalog,
    items: catalog.items.filter((card) => card.isAvailable),
  };
  return <LandingScreen prerendered={forSale} />;
}
