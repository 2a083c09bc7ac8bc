import { isPublic, type ProductCard } from '@/lib/domain/catalog/listing';
import { read } from './db/transaction';
import { toCards } from './product-cards';

export function listCards(ids: string[]): Promise<ProductCard[]> {
  return read(async (tables) => {
    const rows = await Promise.all(ids.map((id) => tables.get('listings', id)));
    return toCards(tables, rows.filter((row) => row !== undefined).filter(isPublic));
  });
}
