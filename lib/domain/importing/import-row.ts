import * as v from 'valibot';
import type { Listing, ListingDetails } from '../catalog/listing';
import { LIMITS } from '../limits';
import { pictureField, type PictureRef } from '../photos/picture';
import type { Instant } from '../time';
import { countField, listField, textField, type Problem } from '../validation';

/** In the order of an export's columns. */
export const LISTING_COLUMNS = [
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

export type ListingColumn = (typeof LISTING_COLUMNS)[number];

/** `exported` tells how the listing stood when the row was exported. */
export const IMPORT_FIELDS = [...LISTING_COLUMNS, 'exported'] as const;

export type ImportField = (typeof IMPORT_FIELDS)[number];

export interface ImportRow {
  /** The row's number in the spreadsheet. */
  line: number;
  /** A field with no column is missing; a blank cell is empty. */
  cells: Partial<Record<ImportField, string>>;
  /** Text to the right of the last header, which means that the cells have shifted. */
  overflow: string;
}

/** An uploaded photo with the name of its file. */
export interface NamedPhoto {
  name: string;
  picture: PictureRef;
}

const rowField = v.strictObject({
  line: countField(1, Number.MAX_SAFE_INTEGER),
  cells: v.strictObject(v.entriesFromList(IMPORT_FIELDS, v.optional(textField()))),
  overflow: v.optional(textField(), ''),
});

/** As much as the largest workbook unpacks to. */
function fitsInASheet(rows: ImportRow[]): boolean {
  const texts = rows.flatMap(({ cells, overflow }) => [...Object.values(cells), overflow]);
  return (
    texts.reduce((length, text = '') => length + text.length, 0) <=
    LIMITS.unpackedMegabytes * 2 ** 20
  );
}

export const importSchema = v.strictObject({
  rows: v.pipe(
    listField(rowField, LIMITS.sheetRows),
    v.check((rows) => fitsInASheet(rows)),
  ),
  photos: v.optional(
    listField(v.strictObject({ name: textField(), picture: pictureField }), LIMITS.importPhotos),
    [],
  ),
});

export interface RowProblem {
  field: ImportField | null;
  code: Problem;
  typed: string;
}

export type PlannedRow<Shown = Listing> = {
  line: number;
  title: string;
  missingPhotos: string[];
  /** Cells that were passed over, since the listing has changed after they were exported. */
  outdated: ListingColumn[];
} & (
  | { outcome: 'faulty'; problems: RowProblem[] }
  | { outcome: 'new' | 'draft' | 'update' | 'unchanged'; listing: Shown; before?: Shown }
);

/** A row of the dry run. */
export type PreviewedRow = PlannedRow<ListingDetails>;

export type Outcome = PlannedRow['outcome'];

export function changesSomething<Shown>(
  row: PlannedRow<Shown>,
): row is PlannedRow<Shown> & { outcome: 'new' | 'draft' | 'update' } {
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
