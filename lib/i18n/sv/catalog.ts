import type { catalogTexts } from '../en/catalog';
import { counted } from '../format';

export const catalog: typeof catalogTexts.en = {
  title: 'Marknadsplats',
  results: 'Produkter',
  found: (count) => `${counted(count, 'produkt', 'produkter')} hittades`,
  search: 'Sök produkter',
  facets: { city: 'Ort', brand: 'Märke', size: 'Storlek' },
  any: 'Alla',
  hideSold: 'Dölj sålda varor',
  sortBy: 'Sortera efter',
  sorts: {
    newest: 'Nyast',
    'price-asc': 'Lägsta pris',
    'price-desc': 'Högsta pris',
    'most-viewed': 'Mest visade',
  },
  views: { grid: 'Visa som rutnät', list: 'Visa som lista' },
  filters: 'Filter',
  showResults: (count) => `Visa ${counted(count, 'produkt', 'produkter')}`,
  category: 'Kategori',
  allCategories: 'Alla kategorier',
  condition: 'Skick',
  allConditions: 'Alla skick',
  priceRange: 'Prisintervall (SEK)',
  minPrice: 'Min',
  maxPrice: 'Max',
  go: 'Visa',
  priceProblems: {
    'not-whole': 'Ange priser i hela kronor, till exempel 500.',
    reversed: 'Minimipriset är högre än maxpriset.',
  },
  saveSearch: 'Spara sökning',
  searchSaved: 'Sökningen har sparats. Du hittar den under Favoriter.',
  showAll: 'Visa allt',
  clear: 'Rensa filter',
  empty: { title: 'Inga produkter hittades', text: 'Prova att ändra dina filter eller sökord' },
};
