import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { SellerScreen } from '@/components/catalog/sellers/seller-screen';
import { IS_HOSTED } from '@/lib/build-settings';
import { NOT_INDEXED } from '@/lib/hosting/not-indexed';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';
import { isIndexedSeller, PRERENDERED_SELLERS } from '@/lib/samples/prerendered';

export function generateStaticParams(): { username: string }[] {
  return [...PRERENDERED_SELLERS, PLACEHOLDER_ID].map((username) => ({ username }));
}

export async function generateMetadata({
  params,
}: {
  params: Promise<{ username: string }>;
}): Promise<Metadata> {
  return IS_HOSTED || isIndexedSeller((await params).username) ? {} : NOT_INDEXED;
}

export default function Page(): ReactNode {
  return <SellerScreen />;
}
