import * as defaults from '@/lib/settings';
import { problemsIn } from './check-settings';

const [first] = defaults.CATEGORIES;

test('the defaults pass', () => {
  expect(problemsIn(defaults)).toEqual([]);
});

test.each([
  [{ BRAND: '' }, 'BRAND must be one line'],
  [{ BRAND: '</script>' }, 'BRAND must be one line'],
  [{ BRAND: undefined }, 'BRAND must be a text'],
  [{ BRNAD: 'Rosé' }, 'BRNAD is missing, or is not a setting'],
  [{ LOGO: '/missing.svg' }, 'LOGO must name a file'],
  [{ LOGO: '/products/logo.svg' }, 'LOGO is in a folder whose address the shop uses'],
  [{ LOGO: 'icon.svg' }, 'LOGO must be a path'],
  [{ FRONT_PICTURES: ['/icon.svg'] }, 'FRONT_PICTURES must be three'],
  [{ ACCENT: 'green' }, 'ACCENT must be a colour'],
  [{ ACCENT: '#e7a6bc' }, 'ACCENT is too light'],
  [{ OPERATOR: { ...defaults.OPERATOR, name: 'Exempel AB' } }, 'OPERATOR must have its name, org'],
  [{ CONTACT_EMAIL: 'hej' }, 'CONTACT_EMAIL must be'],
  [{ COPYRIGHT_YEAR: 27 }, 'COPYRIGHT_YEAR must be'],
  [{ DEFAULT_LANGUAGE: 'se' }, 'DEFAULT_LANGUAGE must be en or sv'],
  ...[-1, 51, 2.555, NaN, '5'].map((fee) => [
    { SERVICE_FEE_PERCENT: fee },
    'SERVICE_FEE_PERCENT must be',
  ]),
  [{ CATEGORIES: [] }, 'CATEGORIES must have a category'],
  [{ CATEGORIES: [first, first] }, 'CATEGORIES has the same key twice'],
  [{ CATEGORIES: [first, { ...first, key: 'other' }] }, 'CATEGORIES has the same label twice'],
  [{ CATEGORIES: [{ ...first, key: 'Böcker' }] }, 'CATEGORIES, number 1, key must be'],
  [{ CATEGORIES: [{ ...first, sv: undefined }] }, 'CATEGORIES, number 1, sv must be'],
  [{ EXIT_URL: 'javascript:close()' }, 'EXIT_URL must be'],
])('%j is refused by name', (change, message) => {
  expect(problemsIn({ ...defaults, ...change })).toEqual([expect.stringContaining(message)]);
});
