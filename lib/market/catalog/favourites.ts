import { PRODUCTS_PER_PAGE } from '@/lib/domain/catalog/catalog-filter';
import { isPublic, type ProductCard } from '@/lib/domain/catalog/listing';
import { paginate, type Page } from '@/lib/domain/paging';
import { newestFirst } from '@/lib/domain/time';
import { readAs, type Token } from '../actor';
import { toCards } from './product-cards';

export function listFavourites(token: Token, page: number): Promise<Page<ProductCard>> {
  return readAs(token, async (tables, actor) => {
    const likes = (await tables.where('likes', 'accountId', actor.id)).sort(newestFirst);
    const rows = await Promise.all(likes.map(({ listingId }) => tables.get('listings', listingId)));
    const shown = paginate(
      rows.filter((row) => row !== undefined).filter(isPublic),
      page,
      PRODUCTS_PER_PAGE,
    );
    return { ...shown, items: await toCards(tables, shown.items) };
  });
}
