import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const catalogTexts = defineTexts('catalog', {
  title: 'Marketplace',
  results: 'Products',
  found: (count: number) => `${counted(count, 'product', 'products')} found`,
  search: 'Search products',
  facets: { city: 'City', brand: 'Brand', size: 'Size' },
  any: 'Any',
  hideSold: 'Hide sold items',
  sortBy: 'Sort by',
  sorts: {
    newest: 'Newest',
    'price-asc': 'Price: Low to High',
    'price-desc': 'Price: High to Low',
    'most-viewed': 'Most Viewed',
  },
  views: { grid: 'Grid view', list: 'List view' },
  filters: 'Filters',
  showResults: (count: number) => `Show ${counted(count, 'product', 'products')}`,
  category: 'Category',
  allCategories: 'All Categories',
  condition: 'Condition',
  allConditions: 'All Conditions',
  priceRange: 'Price range (SEK)',
  minPrice: 'Min',
  maxPrice: 'Max',
  go: 'Go',
  priceProblems: {
    'not-whole': 'Enter prices in whole kronor, such as 500.',
    reversed: 'The minimum price is higher than the maximum.',
  },
  saveSearch: 'Save search',
  searchSaved: 'Search saved. You will find it under Favourites.',
  showAll: 'Show everything',
  clear: 'Clear Filters',
  empty: { title: 'No products found', text: 'Try adjusting your filters or search query' },
});
