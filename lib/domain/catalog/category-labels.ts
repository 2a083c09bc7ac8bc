import type { Category } from './listing';

// Searches look in both languages, so the labels stand here rather than in the dictionaries.

export const ENGLISH_CATEGORIES: Record<Category, string> = {
  'toys-accessories': 'Toys & Accessories',
  'clothing-lingerie': 'Clothing & Lingerie',
  'books-media': 'Books & Media',
  'art-collectibles': 'Art & Collectibles',
  'wellness-selfcare': 'Wellness & Self-Care',
};

export const SWEDISH_CATEGORIES: Record<Category, string> = {
  'toys-accessories': 'Leksaker & tillbehör',
  'clothing-lingerie': 'Kläder & underkläder',
  'books-media': 'Böcker & media',
  'art-collectibles': 'Konst & samlarföremål',
  'wellness-selfcare': 'Välmående & egenvård',
};
