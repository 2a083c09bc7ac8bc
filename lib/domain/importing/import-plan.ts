import * as v from 'valibot';
import type { Listing, ListingContent } from '../catalog/listing';
import { LIMITS } from '../limits';
import { newAddressesIn, type PictureRef } from '../photos/picture';
import { hasContent, newDraft, submitted } from '../selling/listing-edit';
import {
  EMPTY_LISTING_FORM,
  LISTING_SCHEMAS,
  listingIntent,
  toListingForm,
  type ListingForm,
} from '../selling/listing-form';
import { tidyLine } from '../text';
import type { Instant } from '../time';
import type { Problem } from '../validation';
import { outdatedColumns } from './exported-row';
import { recogniseAnswer, recogniseCategory, recogniseCondition } from './import-labels';
import { pictureFinder } from './import-pictures';
import type { ImportField, ImportRow, NamedPhoto, PlannedRow, RowProblem } from './import-row';

export interface PlanContext {
  sellerId: string;
  existing: Listing[];
  photos: NamedPhoto[];
  takesPictureAddresses: boolean;
  at: Instant;
  newId: () => string;
}

/** A blank cell keeps what the listing has, or the form's default, except that it clears an optional field. */
function toForm({ cells }: ImportRow, base: ListingForm, images: PictureRef[]): ListingForm {
  const filled = (
    field: 'title' | 'description' | 'price' | 'stock' | 'category' | 'condition' | 'location',
  ): string => cells[field] || base[field];
  return {
    title: filled('title'),
    description: filled('description'),
    price: filled('price'),
    stock: filled('stock'),
    category: recogniseCategory(filled('category')) ?? filled('category'),
    condition: recogniseCondition(filled('condition')) ?? filled('condition'),
    location: filled('location'),
    images: images.length > 0 ? images : base.images,
    brand: cells.brand ?? base.brand,
    size: cells.size ?? base.size,
    material: cells.material ?? base.material,
    sealed: cells.sealed === undefined ? base.sealed : recogniseAnswer(cells.sealed) === 'yes',
  };
}

/** The form's own rules. Only a missing picture is forgiven, and a draft may stay incomplete. */
function check(
  form: ListingForm,
  row: ImportRow,
  before: Listing | undefined,
): { content?: ListingContent; isComplete: boolean; problems: RowProblem[] } {
  const complete = v.safeParse(LISTING_SCHEMAS[listingIntent(before)], form, {
    abortPipeEarly: true,
  });
  if (complete.success) return { content: complete.output, isComplete: true, problems: [] };

  const draft = v.safeParse(LISTING_SCHEMAS.draft, form, { abortPipeEarly: true });
  const issues = before?.status === 'draft' ? (draft.issues ?? []) : complete.issues;
  const problems = issues
    .filter(({ message }) => message !== 'images-required')
    .map(({ message, path }) => {
      const field = path?.[0].key as ImportField;
      return { field, code: message as Problem, typed: row.cells[field] ?? '' };
    });
  return { content: draft.success ? draft.output : undefined, isComplete: false, problems };
}

/** Excel saves the SKU 00123 back as 123, and a bar code as 7,35E+12. Neither is meant as a change. */
function unmangled(typed: string, stored = ''): string {
  const isMangled =
    /^\d+$/.test(stored) &&
    (typed === stored.replace(/^0+/, '') || /^\d[.,]?\d*E\+\d+$/i.test(typed));
  return isMangled ? stored : typed;
}

/** Returns what decides each row's fate. It remembers earlier rows, so give them to it in order. */
export function importPlanner({
  sellerId,
  existing,
  photos,
  takesPictureAddresses,
  at,
  newId,
}: PlanContext): (row: ImportRow) => PlannedRow {
  const byId = new Map(existing.map((listing) => [listing.id, listing]));
  const bySku = new Map(
    existing.filter(({ sku }) => sku).map((listing) => [listing.sku.toLowerCase(), listing]),
  );
  const pictures = pictureFinder(photos, new Set(existing.flatMap(({ images }) => images)));
  const lineOf = new Map<string, number>();

  function checkIdentity(row: ImportRow, sku: string, before: Listing | undefined): RowProblem[] {
    if (sku.length > LIMITS.shortText) return [{ field: 'sku', code: 'too-long', typed: sku }];
    const holder = bySku.get(sku.toLowerCase());
    if (holder && holder !== before) return [{ field: 'sku', code: 'sku-taken', typed: sku }];

    const keys = [
      ...(before ? [`id:${before.id}`] : []),
      ...(sku ? [`sku:${sku.toLowerCase()}`] : []),
    ];
    const earlier = keys.map((key) => lineOf.get(key)).find(Boolean);
    if (earlier)
      return [{ field: sku ? 'sku' : 'id', code: 'row-repeated', typed: String(earlier) }];
    for (const key of keys) lineOf.set(key, row.line);
    return [];
  }

  return (given) => {
    const { id = '', sku: skuCell = '' } = given.cells;
    const typedSku = unmangled(tidyLine(skuCell), byId.get(id)?.sku);
    const before = byId.get(id) ?? bySku.get(typedSku.toLowerCase());
    const outdated = before ? outdatedColumns(given, before) : [];
    const row = { ...given, cells: { ...given.cells } };
    for (const column of outdated) row.cells[column] = undefined;
    const { line, cells, overflow } = row;
    // Taken whole first, since an exported address may hold what looks like a separator.
    const cell = cells.images === before?.images.join(' ') ? '' : (cells.images ?? '');
    const found = pictures.inCell(cell);
    const images = cell || before?.images.length ? found.pictures : pictures.forSku(typedSku);
    const form = toForm(row, before ? toListingForm(before) : EMPTY_LISTING_FORM, images);
    const { content, isComplete, problems } = check(form, row, before);

    problems.push(...checkIdentity(row, typedSku, before));
    for (const typed of found.invalid)
      problems.push({ field: 'images', code: 'image-url-invalid', typed });
    for (const typed of takesPictureAddresses ? [] : newAddressesIn(form.images, before?.images))
      problems.push({ field: 'images', code: 'image-url-off', typed });
    if (cells.sealed && !recogniseAnswer(cells.sealed))
      problems.push({ field: 'sealed', code: 'answer-unknown', typed: cells.sealed });
    if (overflow) problems.unshift({ field: null, code: 'row-overflow', typed: overflow });

    const about = { line, title: form.title, missingPhotos: found.missing, outdated };
    if (!content || problems.length > 0) return { ...about, outcome: 'faulty', problems };

    const sku = typedSku || (before?.sku ?? '');
    if (before && before.sku === sku && hasContent(before, content))
      return { ...about, outcome: 'unchanged', listing: before, before };
    const base = before ?? newDraft(content, newId(), sellerId, at);
    const listing = {
      ...(isComplete ? submitted(base, content, at) : { ...base, ...content }),
      sku,
      updatedAt: at,
    };
    const outcome = isComplete ? 'new' : 'draft';
    return { ...about, outcome: before ? 'update' : outcome, listing, before };
  };
}
