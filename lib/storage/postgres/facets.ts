import { FACETS, NO_FILTER, type Facet } from '@/lib/domain/catalog/catalog-filter';
import { arrangeChoices, type Facets } from '@/lib/domain/search/facets';
import type { Search } from '@/lib/domain/search/query';
import { SqlParameters } from './columns';
import { FACET_COLUMNS, isMatch } from './search-sql';
import type { Sql } from './transaction';

/** Counting stops here: a million matches take too long. */
const COUNT_CAP = 5000;

interface Counted {
  facet: Facet;
  value: string;
  count: number;
  listings: number;
}

async function countAmong(sql: Sql, search: Search, facets: Facet[]): Promise<Counted[]> {
  const parameters = new SqlParameters();
  const matches = await isMatch(sql, search, parameters);
  const values = facets.map((facet) => {
    const [value, key] = FACET_COLUMNS[facet];
    return `('${facet}', ${value} collate "C", ${key} collate "C")`;
  });
  return sql.plan<Counted>(
    `select facet, min(value) as value, count(distinct lead_id)::int as count, count(*)::int as listings
     from (select * from listings where ${matches} limit ${COUNT_CAP + 1}) matches,
       lateral (values ${values.join()}) as choice (facet, value, key)
     group by key, facet collate "C", facet`,
    ...parameters.values,
  );
}

/** `countFacets` of lib/domain. The facets without a choice share one pass, and the others get one each. */
export async function countFacets(sql: Sql, search: Search): Promise<Facets> {
  const open = FACETS.filter((facet) => search[facet].length === 0);
  const passes = await Promise.all([
    open.length > 0 ? countAmong(sql, search, open) : [],
    ...FACETS.filter((facet) => !open.includes(facet)).map((facet) =>
      countAmong(sql, { ...search, [facet]: NO_FILTER[facet] }, [facet]),
    ),
  ]);
  const rowsOf = (facet: Facet): Counted[] => passes.flat().filter((row) => row.facet === facet);
  return {
    choices: arrangeChoices((facet) =>
      rowsOf(facet).flatMap(({ value, count }) => (value ? [{ value, count }] : [])),
    ),
    isCapped: FACETS.some(
      (facet) => rowsOf(facet).reduce((total, { listings }) => total + listings, 0) > COUNT_CAP,
    ),
  };
}
