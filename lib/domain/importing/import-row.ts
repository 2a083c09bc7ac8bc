import type { Listing } from '../catalog/listing';
import type { PictureRef } from '../photos/picture';
import type { Instant } from '../time';
import type { Problem } from '../validation';

/** In the order of an export's columns. */
export const IMPORT_FIELDS = [
  'id',
  'sku',
  'title',
  'description',
  'price',
  'stock',
  'category',
  'condition',
  'location',
  'images',
  'brand',
  'size',
  'material',
  'sealed',
] as const;

export type ImportField = (typeof IMPORT_FIELDS)[number];

export interface ImportRow {
  /** The row's number in the spreadsheet. */
  line: number;
  /** A field with no column is missing; a blank cell is empty. */
  cells: Partial<Record<ImportField, string>>;
  /** Text to the right of the last header, which means that the cells have shifted. */
  overflow: string;
}

/** Uploaded photos by file name. */
export type NamedPhotos = Record<string, PictureRef>;

export interface RowProblem {
  field: ImportField | null;
  code: Problem;
  typed: string;
}

export type PlannedRow = { line: number; title: string; missingPhotos: string[] } & (
  | { outcome: 'faulty'; problems: RowProblem[] }
  | { outcome: 'new' | 'draft' | 'update' | 'unchanged'; listing: Listing; before?: Listing }
);

export type Outcome = PlannedRow['outcome'];

export function changesSomething(
  row: PlannedRow,
): row is PlannedRow & { outcome: 'new' | 'draft' | 'update' } {
  return row.outcome !== 'faulty' && row.outcome !== 'unchanged';
}

/** A seller's latest import, with what it takes to undo it. */
export interface LastImport {
  sellerId: string;
  createdAt: Instant;
  createdIds: string[];
  replaced: Listing[];
  /** The photos of the replaced versions, which must last as long as they can come back. */
  photoIds: string[];
}
