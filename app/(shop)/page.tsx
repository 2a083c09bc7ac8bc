import type { ReactNode } from 'react';
import { LandingScreen } from '@/components/catalog/landing/landing-screen';
import { prerenderedArrivals } from '@/lib/samples/prerendered';

export default function Page(): ReactNode {
  return <LandingScreen prerendered={prerenderedArrivals()} />;
}
