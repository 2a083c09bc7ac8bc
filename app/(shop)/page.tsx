import type { ReactNode } from 'react';
import { LandingScreen } from '@/components/catalog/landing/landing-screen';
import { PICTURES_NOT_INDEXED } from '@/lib/hosting/not-indexed';
import { prerenderedArrivals } from '@/lib/samples/prerendered';

export const metadata = PICTURES_NOT_INDEXED;

export default function Page(): ReactNode {
  return <LandingScreen prerendered={prerenderedArrivals()} />;
}
