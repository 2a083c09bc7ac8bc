import type { ReactNode } from 'react';
import { LandingScreen } from '@/components/catalog/landing/landing-screen';
import { prerenderedCatalog } from '@/lib/samples/prerendered';

export default function Page(): ReactNode {
  return <LandingScreen prerendered={prerenderedCatalog()} />;
}
