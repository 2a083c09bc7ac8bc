import * as v from 'valibot';
import type { Listing } from '../catalog/listing';
import type { PictureRef } from '../photos/picture';
import {
  listingIntent,
  listingSchema,
  type CheckedListing,
  type ListingForm,
} from '../selling/listing-form';
import type { Problem } from '../validation';
import {
  recogniseAnswer,
  recogniseCategory,
  recogniseCondition,
  recogniseVatRate,
} from './import-labels';
import type { Cells, ImportField, RowProblem } from './import-row';

/** A blank cell keeps what the listing has, or the form's default, except that it clears an optional field. */
export function toForm(cells: Cells, base: ListingForm, images: PictureRef[]): ListingForm {
  const filled = (field: Exclude<keyof ListingForm, 'images' | 'sealed'>): string =>
    cells[field] || base[field];
  return {
    title: filled('title'),
    description: filled('description'),
    price: filled('price'),
    stock: filled('stock'),
    category: recogniseCategory(filled('category')) ?? filled('category'),
    condition: recogniseCondition(filled('condition')) ?? filled('condition'),
    vatRate: recogniseVatRate(filled('vatRate')) ?? filled('vatRate'),
    location: filled('location'),
    sku: filled('sku'),
    images: images.length > 0 ? images : base.images,
    brand: cells.brand ?? base.brand,
    size: cells.size ?? base.size,
    colour: cells.colour ?? base.colour,
    material: cells.material ?? base.material,
    manufacturer: cells.manufacturer ?? base.manufacturer,
    safety: cells.safety ?? base.safety,
    sealed: cells.sealed === undefined ? base.sealed : recogniseAnswer(cells.sealed) === 'yes',
  };
}

interface Checked {
  content?: CheckedListing;
  isComplete: boolean;
  problems: RowProblem[];
}

/** The form's own rules. Only a missing picture is forgiven, and a draft may stay incomplete. */
export function checkForm(
  form: ListingForm,
  cells: Cells,
  existing: Listing | undefined,
  isVariant: boolean,
): Checked {
  const options = { abortPipeEarly: true };
  const complete = v.safeParse(listingSchema(listingIntent(existing), isVariant), form, options);
  if (complete.success) return { content: complete.output, isComplete: true, problems: [] };

  const draft = v.safeParse(listingSchema('draft', isVariant), form, options);
  const issues = existing?.status === 'draft' ? (draft.issues ?? []) : complete.issues;
  const problems = issues
    .filter(({ message }) => message !== 'images-required')
    .map(({ message, path }) => {
      const field = path?.[0].key as ImportField;
      return { field, code: message as Problem, typed: cells[field] ?? '' };
    });
  return { content: draft.success ? draft.output : undefined, isComplete: false, problems };
}

/** What is wrong with the cells that are no field of the form. */
export function checkOtherCells({ sealed, published, currency }: Cells): RowProblem[] {
  const problems: RowProblem[] = [];
  if (currency && !/^(sek|kr\.?|kronor)$/i.test(currency))
    problems.push({ field: 'price', code: 'currency-foreign', typed: currency });
  if (sealed && !recogniseAnswer(sealed))
    problems.push({ field: 'sealed', code: 'answer-unknown', typed: sealed });
  if (published && !recogniseAnswer(published))
    problems.push({ field: 'published', code: 'answer-unknown', typed: published });
  return problems;
}
