import type { SellerProfile } from '@/lib/domain/account/account';
import type { Product, ProductCard, Results } from '@/lib/domain/catalog/listing';

/** The answers that come with a page's HTML, from the build or a server. They are a guest's. */
export interface FirstData {
  arrivals?: ProductCard[];
  catalog?: Results;
  product?: Product;
  related?: ProductCard[];
  seller?: SellerProfile;
}

export const FIRST_DATA_ID = 'first-data';

/** Marks the head's tags that are true only of the address that was loaded. */
export const FIRST_PAGE_MARK = 'data-first-page';

/** The style that names the first pictures. It stays, since removing it would restyle everything. */
export const FIRST_PICTURES_ID = 'first-pictures';

/** The CSS variable by which a skeleton shows a picture before any script has run. */
export function firstPictureVariable(index: number): string {
  return `--first-picture-${index}`;
}
