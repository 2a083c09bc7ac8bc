import type { ListingDetails } from '../catalog/listing';
import { parsePrice, priceText } from '../selling/price-text';
import { fingerprint, FINGERPRINT_LENGTH, tidyParagraphs } from '../text';
import {
  recogniseAnswer,
  recogniseCategory,
  recogniseCondition,
  recogniseVatRate,
} from './import-labels';
import { LISTING_COLUMNS, type ImportRow, type ListingColumn } from './import-row';

// An export's last cell has a fingerprint of each of the others. When the file comes back, that
// tells the cells that the seller has changed from those that are merely out of date.

const STAMP = new RegExp(`^x(?:[a-z\\d]{${FINGERPRINT_LENGTH}})+$`);

export function cellsOf(listing: ListingDetails): Record<ListingColumn, string> {
  return {
    ...listing,
    price: priceText(listing.price),
    stock: String(listing.stock),
    images: listing.images.join(' '),
    sealed: listing.sealed ? 'yes' : 'no',
  };
}

const MEANINGS: Partial<Record<ListingColumn, (cell: string) => unknown>> = {
  price: parsePrice,
  sealed: recogniseAnswer,
  category: recogniseCategory,
  condition: recogniseCondition,
  vatRate: recogniseVatRate,
};

/** Of what the cell means, since a spreadsheet saves 249,50 back as 249,5. */
export function printOf(column: ListingColumn, cell: string): string {
  return fingerprint(String(MEANINGS[column]?.(cell) ?? tidyParagraphs(cell)));
}

/** It starts with a letter, so that no spreadsheet takes it for a number. */
export function stampOf(listing: ListingDetails): string {
  const cells = cellsOf(listing);
  return `x${LISTING_COLUMNS.map((column) => printOf(column, cells[column])).join('')}`;
}

/** The columns that the row has as they were exported, but that have changed in the listing since. */
export function outdatedColumns({ cells }: ImportRow, listing: ListingDetails): ListingColumn[] {
  const stamp = cells.exported ?? '';
  if (!STAMP.test(stamp)) return [];
  const current = cellsOf(listing);
  return LISTING_COLUMNS.filter((column, index) => {
    const exported = stamp.slice(1 + index * FINGERPRINT_LENGTH).slice(0, FINGERPRINT_LENGTH);
    const cell = cells[column];
    return (
      !['id', 'sku'].includes(column) &&
      cell !== undefined &&
      printOf(column, cell) === exported &&
      printOf(column, current[column]) !== exported
    );
  });
}
