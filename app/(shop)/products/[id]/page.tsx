import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { ProductScreen } from '@/components/catalog/product/product-screen';
import { PLACEHOLDER_ID } from '@/lib/routing/routes';
import { PRERENDERED_IDS, prerenderedProduct } from '@/lib/samples/prerendered';

interface Props {
  params: Promise<{ id: string }>;
}

export function generateStaticParams(): { id: string }[] {
  return [...PRERENDERED_IDS, PLACEHOLDER_ID].map((id) => ({ id }));
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const product = prerenderedProduct((await params).id)?.product;
  if (!product) return {};
  const { title, description } = product;
  return { description, openGraph: { title, description } };
}

export default async function Page({ params }: Props): Promise<ReactNode> {
  return <ProductScreen {...prerenderedProduct((await params).id)} />;
}
