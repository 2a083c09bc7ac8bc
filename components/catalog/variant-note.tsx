import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { type Variant, variantLabel } from '@/lib/domain/catalog/variants';

/** The size and colour of a line of goods, and for its seller the SKU. */
export function VariantNote({ of: goods }: { of: Variant & { sku?: string } }): ReactNode {
  const text = [variantLabel(goods), goods.sku].filter(Boolean).join(' · ');
  return text && <Note dir="auto">{text}</Note>;
}
