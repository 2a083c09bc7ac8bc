import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ProductScreen } from '@/components/catalog/product/product-screen';
import { IS_HOSTED } from '@/lib/build-settings';
import { NOT_INDEXED } from '@/lib/hosting/not-indexed';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';
import { isIndexedSeller, PRERENDERED_IDS, prerenderedProduct } from '@/lib/samples/prerendered';

interface Props {
  params: Promise<{ id: string }>;
}

export function generateStaticParams(): { id: string }[] {
  return [...PRERENDERED_IDS, PLACEHOLDER_ID].map((id) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const product = prerenderedProduct((await params).id)?.product;
  // A server says for itself whether the placeholder's listing is indexed.
  if (!product) return IS_HOSTED ? {} : NOT_INDEXED;
  const { title, description, seller } = product;
  return {
    description,
    openGraph: { title, description },
    ...(!isIndexedSeller(seller.username) && NOT_INDEXED),
  };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  return <ProductScreen {...prerenderedProduct((await params).id)} />;
}
