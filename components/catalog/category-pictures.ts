import type { Category } from '@/lib/domain/catalog/listing';
import type { PictureRef } from '@/lib/domain/photos/picture';

export const CATEGORY_PICTURES: Record<Category, PictureRef> = {
  'toys-accessories': 'sample:wand-massager',
  'clothing-lingerie': 'sample:eye-mask',
  'books-media': 'sample:journal',
  'art-collectibles': 'sample:vase',
  'wellness-selfcare': 'sample:bath-salts',
};
