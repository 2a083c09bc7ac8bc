import type { Seller, SellerProfile } from '@/lib/domain/account/account';
import type { Product } from '@/lib/domain/catalog/listing';
import type { PictureRef } from '@/lib/domain/photos/picture';
import { SITE_DESCRIPTION } from '@/lib/i18n/site-description';
import { productPath, sellerPath } from '@/lib/routing/routes';
import { ownPath } from './own-path';

/** What a search engine or a link's preview is told of a page. */
export interface Summary {
  title: string;
  description: string;
  url: string;
  image?: string;
  isIndexed: boolean;
  /** In schema.org's words. */
  structured: object;
}

const SCHEMA = 'https://schema.org';
const DESCRIPTION_LENGTH = 200;

function shortened(text: string): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()];
  if (letters.length <= DESCRIPTION_LENGTH) return letters.join('');
  return `${letters.slice(0, DESCRIPTION_LENGTH - 1).join('')}…`;
}

function imageAt(origin: string, picture: PictureRef | null): string | undefined {
  const path = ownPath(picture, 'full');
  return path ? origin + path : undefined;
}

function partyOf(seller: Seller): { '@type': string; name: string } {
  const name = seller.shopName || seller.username;
  return { '@type': seller.type === 'business' ? 'Organization' : 'Person', name };
}

export function summariseProduct(origin: string, product: Product, isIndexed: boolean): Summary {
  const { title, brand, seller } = product;
  const [url, image] = [origin + productPath(product.id), imageAt(origin, product.image)];
  const offers = {
    '@type': 'Offer',
    url,
    price: (product.price / 100).toFixed(2),
    priceCurrency: 'SEK',
    availability: `${SCHEMA}/${product.isAvailable ? 'InStock' : 'SoldOut'}`,
    itemCondition: `${SCHEMA}/${product.condition === 'new' ? 'New' : 'Used'}Condition`,
    seller: partyOf(seller),
  };
  const description = shortened(product.description);
  const structured = {
    '@context': SCHEMA,
    '@type': 'Product',
    name: title,
    description,
    image,
    brand: brand ? { '@type': 'Brand', name: brand } : undefined,
    offers,
  };
  return { title, description, url, image, isIndexed, structured };
}

export function summariseSeller(origin: string, seller: SellerProfile): Summary {
  const url = origin + sellerPath(seller.username);
  const mainEntity = partyOf(seller);
  return {
    title: mainEntity.name,
    description: shortened(seller.bio) || SITE_DESCRIPTION,
    url,
    image: imageAt(origin, seller.shopHeader),
    isIndexed: seller.isIndexed,
    structured: { '@context': SCHEMA, '@type': 'ProfilePage', url, mainEntity },
  };
}
