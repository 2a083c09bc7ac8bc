import * as v from 'valibot';
import type { Listing, ListingDetails } from '../catalog/listing';
import { LIMITS } from '../limits';
import { pictureField, type PictureRef } from '../photos/picture';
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
  'colour',
  'group',
  'vatRate',
  'manufacturer',
  'safety',
] as const;

export type ListingColumn = (typeof LISTING_COLUMNS)[number];

/** `exported` tells how the listing stood when the row was exported. */
export const EXPORT_FIELDS = [...LISTING_COLUMNS, 'exported'] as const;

/** A row that is not `published` becomes a draft, and one in another `currency` is left out. */
export const IMPORT_FIELDS = [...EXPORT_FIELDS, 'published', 'currency'] as const;

export type ImportField = (typeof IMPORT_FIELDS)[number];

const OTHER_HEADERS: Partial<Record<ImportField, string>> = { stock: 'quantity', vatRate: 'vat' };

/** The same in every language, so that programs can rely on it. */
export function headerOf(field: ImportField): string {
  return OTHER_HEADERS[field] ?? field;
}

/** A field with no column is missing; a blank cell is empty. */
export type Cells = Partial<Record<ImportField, string>>;

export interface ImportRow {
  /** The row's number in the spreadsheet. */
  line: number;
  cells: Cells;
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

/** What becomes of rows that look like listings which the seller has already. */
export const LOOKALIKES = ['add', 'skip', 'update'] as const;
export type Lookalikes = (typeof LOOKALIKES)[number];

export const importSchema = v.strictObject({
  /** For the history of imports. */
  name: v.optional(textField(undefined, 255), ''),
  lookalikes: v.optional(v.picklist(LOOKALIKES), 'add'),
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

/** The fields that a new listing has a default for, which may well be wrong for it. */
export const DEFAULTED_FIELDS = ['category', 'condition', 'stock', 'vatRate'] as const;

export type PlannedRow<Shown = Listing> = {
  line: number;
  title: string;
  missingPhotos: string[];
  /** Cells that were passed over, since the listing has changed after they were exported. */
  outdated: ListingColumn[];
  lookalike: Pick<Listing, 'id' | 'title' | 'sku'> | null;
  defaulted: (typeof DEFAULTED_FIELDS)[number][];
} & (
  | { outcome: 'skipped' }
  | { outcome: 'faulty'; problems: RowProblem[] }
  | { outcome: 'new' | 'draft' | 'update' | 'unchanged'; listing: Shown; before?: Shown }
);

/** A row of the dry run. */
export type PreviewedRow = PlannedRow<ListingDetails>;

export type Outcome = PlannedRow['outcome'];

export function changesSomething<Shown>(
  row: PlannedRow<Shown>,
): row is PlannedRow<Shown> & { outcome: 'new' | 'draft' | 'update' } {
  return ['new', 'draft', 'update'].includes(row.outcome);
}
