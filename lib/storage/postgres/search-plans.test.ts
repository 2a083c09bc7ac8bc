import { NO_FILTER } from '@/lib/domain/catalog/catalog-filter';
import { toSearch } from '@/lib/domain/search/query';
import { LONGEST_KEPT, MOST_KEPT, withKeptPlan } from './search-plans';
import { hasOnePlan } from './search-sql';

test('plans are kept for the first short statements, and for no more', async () => {
  const run = withKeptPlan({ query: async () => 'kept', plan: async () => 'planned' } as never);
  expect(await run('x'.repeat(LONGEST_KEPT + 1))).toBe('planned');
  for (let index = 0; index < MOST_KEPT; index++) expect(await run(`${index}`)).toBe('kept');
  expect(await run('one more')).toBe('planned');
  expect(await run('0')).toBe('kept');
});

test.each([
  [{ searchQuery: 'velvet candle' }, true],
  [{ searchQuery: 'velvet', maxPrice: 300 }, false],
  [{ searchQuery: 'velvet storlek M' }, false],
  [{ searchQuery: 'velvet 100' }, false],
  [{ searchQuery: 'toys' }, false],
  [{ searchQuery: 'sidenrock' }, false],
  [{ searchQuery: 'bh' }, false],
])('whether %j has one plan for any words: %s', (filter, expected) => {
  expect(hasOnePlan(toSearch({ ...NO_FILTER, ...filter }))).toBe(expected);
});
