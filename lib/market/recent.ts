import { isPublic, type ProductCard } from '@/lib/domain/catalog/listing';
import { read } from '@/lib/storage/browser/transaction';
import { toCards } from './catalog/product-cards';

export function listCards(ids: string[]): Promise<ProductCard[]> {
  return read(async (tables) => {
    const rows = await Promise.all(ids.map((id) => tables.get('listings', id)));
    return toCards(tables, rows.filter((row) => row !== undefined).filter(isPublic));
  });
}
