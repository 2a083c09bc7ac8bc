import { isTakenDown, type Listing } from '../catalog/listing';
import { variantKey, type Variant } from '../catalog/variants';
import { LIMITS } from '../limits';
import type { RowProblem } from './import-row';
import type { MatchedRow } from './row-matching';

/** Checks that no two listings come to share an SKU, or a place in a group. It remembers each row. */
export function identityChecker(
  existing: Listing[],
  rows: MatchedRow[],
): (row: MatchedRow, variant: Variant) => RowProblem[] {
  const skuHolders = new Map(existing.map((listing) => [listing.sku.toLowerCase(), listing]));
  const lineOf = new Map<string, number>();
  const groups = new Map<string, Set<string>>();
  const join = (group: string, variant: Variant): void =>
    void groups.set(group, (groups.get(group) ?? new Set<string>()).add(variantKey(variant)));
  // Those that have a row take their places when it is read, so two can swap sizes.
  const withRows = new Set(rows.map(({ before }) => before));
  for (const listing of existing) if (!withRows.has(listing)) join(listing.group, listing);

  function checkPlace({ group, before }: MatchedRow, variant: Variant): RowProblem[] {
    if (!group) return [];
    // It would take the group's status, and so be back without a moderator.
    if (before && isTakenDown(before) && before.group !== group)
      return [{ field: 'group', code: 'taken-down', typed: '' }];
    if (group.length > LIMITS.shortText) return [{ field: 'group', code: 'too-long', typed: '' }];
    const places = groups.get(group);
    if (places?.has(variantKey(variant)))
      return [{ field: 'group', code: 'variant-repeated', typed: '' }];
    if (places?.size === LIMITS.variants)
      return [{ field: 'group', code: 'variants-many', typed: '' }];
    join(group, variant);
    return [];
  }

  return (row, variant) => {
    const { line, before } = row;
    const { sku = '' } = row.cells;
    const holder = sku && skuHolders.get(sku.toLowerCase());
    if (holder && holder !== before) return [{ field: 'sku', code: 'sku-taken', typed: sku }];

    const keys = [before && `id:${before.id}`, sku && `sku:${sku.toLowerCase()}`].filter(Boolean);
    const earlier = keys.map((key) => lineOf.get(String(key))).find(Boolean);
    if (earlier)
      return [{ field: sku ? 'sku' : 'id', code: 'row-repeated', typed: String(earlier) }];
    for (const key of keys) lineOf.set(String(key), line);
    return checkPlace(row, variant);
  };
}
