import type { Listing } from '../catalog/listing';
import { fold } from '../catalog/search';
import { variantKey } from '../catalog/variants';
import { tidyLine } from '../text';
import { outdatedColumns } from './exported-row';
import type { Cells, ImportRow, ListingColumn, Lookalikes } from './import-row';

/** A row, and the seller's listing that it is about. */
export interface MatchedRow extends ImportRow {
  before?: Listing;
  /** A listing that the row would seem to double. */
  lookalike?: Listing;
  /** The group that it is to be in, in the seller's first spelling. */
  group: string;
  /** Cells that have been taken out, since the listing has changed after they were exported. */
  outdated: ListingColumn[];
}

/** Excel saves the SKU 00123 back as 123, and a bar code as 7,35E+12. Neither is meant as a change. */
function unmangled(typed: string, stored = ''): string {
  const isMangled =
    /^\d+$/.test(stored) &&
    (typed === stored.replace(/^0+/, '') || /^\d[.,]?\d*E\+\d+$/i.test(typed));
  return isMangled ? stored : typed;
}

const plain = (text = ''): string => fold(tidyLine(text));
const bareSku = (sku = ''): string => plain(sku).replace(/^0+(?=.)/, '');

/** The name of a variant within a title or a group. Empty if there is no such. */
function nameIn(within: string | undefined, { size = '', colour = '' }: Cells): string {
  const variant = variantKey({ size: tidyLine(size), colour: tidyLine(colour) });
  return within ? `${plain(within)}\n${variant}` : '';
}

/** A row is a listing's by its id, its SKU, or its size and colour in a group. */
export function rowMatcher(
  existing: Listing[],
  lookalikes: Lookalikes,
): (row: ImportRow) => MatchedRow {
  function indexBy(keyOf: (listing: Listing) => string): Map<string, Listing> {
    const index = new Map(existing.map((listing) => [keyOf(listing), listing]));
    index.delete('');
    return index;
  }
  const byId = indexBy(({ id }) => id);
  const bySku = indexBy(({ sku }) => sku.toLowerCase());
  const byVariant = indexBy(({ group, size, colour }) => nameIn(group, { size, colour }));
  const byBareSku = indexBy(({ sku }) => bareSku(sku));
  const byTitle = indexBy(({ title, size, colour }) => nameIn(title, { size, colour }));
  const spellings = new Map(existing.map(({ group }) => [plain(group), group]));

  return (row) => {
    const { id = '', title } = row.cells;
    const sku = unmangled(tidyLine(row.cells.sku ?? ''), byId.get(id)?.sku);
    const own =
      byId.get(id) ??
      bySku.get(sku.toLowerCase()) ??
      byVariant.get(nameIn(row.cells.group, row.cells));
    const alike = own
      ? undefined
      : (byBareSku.get(bareSku(sku)) ?? byTitle.get(nameIn(title, row.cells)));
    const before = own ?? (lookalikes === 'update' ? alike : undefined);

    const cells: Cells = { ...row.cells, sku: unmangled(sku, before?.sku) };
    const outdated = before ? outdatedColumns(row, before) : [];
    for (const column of outdated) cells[column] = undefined;
    const typedGroup = unmangled(tidyLine(cells.group ?? before?.group ?? ''), before?.group);
    const group = spellings.get(plain(typedGroup)) ?? typedGroup;
    spellings.set(plain(group), group);
    const { line, overflow } = row;
    return { line, overflow, cells, before, lookalike: alike, group, outdated };
  };
}
