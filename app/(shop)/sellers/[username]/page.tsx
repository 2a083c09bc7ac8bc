import type { ReactNode } from 'react';
import { SellerScreen } from '@/components/catalog/sellers/seller-screen';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';
import { PRERENDERED_SELLERS } from '@/lib/samples/prerendered';

export function generateStaticParams(): { username: string }[] {
  return [...PRERENDERED_SELLERS, PLACEHOLDER_ID].map((username) => ({ username }));
}

export default function Page(): ReactNode {
  return <SellerScreen />;
}
