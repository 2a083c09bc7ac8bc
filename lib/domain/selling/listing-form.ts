import * as v from 'valibot';
import { CATEGORY_KEYS, FIRST_CATEGORY } from '../catalog/categories';
import { contentWith, CONDITIONS, type Listing, type ListingContent } from '../catalog/listing';
import { LIMITS } from '../limits';
import { kronor, ore, type Ore } from '../money';
import { VAT_RATES } from '../orders/vat-rate';
import { overlay } from '../overlay';
import { isPictureRef, pictureField } from '../photos/picture';
import { countCharacters, tidyLine } from '../text';
import { optionalLine, paragraphs, requiredLine } from '../text-fields';
import { problem, textField } from '../validation';
import { parsePrice, priceText } from './price-text';

/** A listing as it is typed into the form or a spreadsheet. */
export interface ListingForm extends Omit<
  ListingContent,
  'price' | 'stock' | 'category' | 'condition' | 'vatRate'
> {
  sku: string;
  vatRate: string;
  price: string;
  stock: string;
  category: string;
  condition: string;
}

export const EMPTY_LISTING_FORM: ListingForm = {
  title: '',
  description: '',
  price: '',
  stock: '1',
  category: FIRST_CATEGORY,
  condition: 'new',
  location: '',
  images: [],
  brand: '',
  size: '',
  colour: '',
  material: '',
  sealed: false,
  sku: '',
  vatRate: '25',
  manufacturer: '',
  safety: '',
};

/** A form that has been checked. */
export type CheckedListing = ListingContent & Pick<Listing, 'sku'>;

export function toListingForm(listing: CheckedListing): ListingForm {
  const { price, stock, sku } = listing;
  return contentWith(listing, { price: priceText(price), stock: String(stock), sku });
}

/** Only the shape of a form. Which rules it is held to depends on the listing that it is for. */
export const typedListingSchema = v.strictObject({
  title: textField(problem('title-long')),
  description: textField(problem('description-long')),
  price: textField(),
  stock: textField(),
  category: textField(),
  condition: textField(),
  location: textField(),
  images: v.pipe(v.array(pictureField), v.maxLength(LIMITS.photos, problem('images-many'))),
  brand: textField(),
  size: textField(),
  material: textField(),
  sealed: v.boolean(),
  colour: v.optional(textField(), ''),
  sku: v.optional(textField(), ''),
  vatRate: v.optional(textField(), EMPTY_LISTING_FORM.vatRate),
  manufacturer: v.optional(textField(problem('note-long')), ''),
  safety: v.optional(textField(problem('note-long')), ''),
});

/** An empty price reads as 0. */
const priceOrNone = v.pipe(
  textField(problem('price-unreadable')),
  v.transform((text) => (text.trim() ? parsePrice(text) : ore(0))),
  v.check((price) => price !== 'ambiguous', problem('price-ambiguous')),
  v.custom<Ore>((price) => typeof price === 'number', problem('price-unreadable')),
  v.transform((price) => price as Ore),
  v.check((price) => price >= 0, problem('price-not-positive')),
  v.check(
    (price) =>
      price === 0 || (price >= kronor(LIMITS.priceMin) && price <= kronor(LIMITS.priceMax)),
    problem('price-range'),
  ),
);

export const priceField = v.pipe(
  priceOrNone,
  v.check((price) => price > 0, problem('price-not-positive')),
);

export function stockField(least: 0 | 1): v.GenericSchema<string, number> {
  return v.pipe(
    textField(problem('stock-range')),
    v.transform((text) =>
      Number(/^(\d+)(?:[.,]0{1,2})?\s*(?:st\.?|pcs)?$/i.exec(text.trim() || '1')?.[1]),
    ),
    v.check((stock) => stock >= least && stock <= LIMITS.stockMax, problem('stock-range')),
  );
}

const DRAFT_FIELDS = {
  title: v.pipe(
    v.string(),
    v.transform(tidyLine),
    v.check((title) => countCharacters(title) <= LIMITS.title, problem('title-long')),
  ),
  description: paragraphs(LIMITS.descriptionMax, 'description-long'),
  price: priceOrNone,
  stock: stockField(0),
  category: v.picklist(CATEGORY_KEYS, problem('category-unknown')),
  condition: v.picklist(CONDITIONS, problem('condition-unknown')),
  location: optionalLine,
  images: v.pipe(
    v.array(pictureField),
    v.transform((images) => [...new Set(images)]),
    v.maxLength(LIMITS.photos, problem('images-many')),
  ),
  brand: optionalLine,
  size: optionalLine,
  colour: optionalLine,
  material: optionalLine,
  sealed: v.boolean(),
  sku: optionalLine,
  vatRate: v.picklist(VAT_RATES, problem('vat-unknown')),
  manufacturer: paragraphs(LIMITS.productNote, 'note-long'),
  safety: paragraphs(LIMITS.productNote, 'note-long'),
};

const COMPLETE_FIELDS = {
  ...DRAFT_FIELDS,
  title: v.pipe(DRAFT_FIELDS.title, v.nonEmpty(problem('title-required'))),
  description: v.pipe(
    DRAFT_FIELDS.description,
    v.nonEmpty(problem('description-required')),
    v.check((text) => countCharacters(text) >= LIMITS.descriptionMin, problem('description-short')),
  ),
  price: priceField,
  location: requiredLine('location-required'),
  images: v.pipe(DRAFT_FIELDS.images, v.nonEmpty(problem('images-required'))),
};

export type ListingIntent = 'draft' | 'publish' | 'update';

/** A listing that has been published never goes back to being a draft. */
export function listingIntent(
  existing: Pick<Listing, 'status'> | undefined,
  asDraft = false,
): ListingIntent {
  if (existing && existing.status !== 'draft') return 'update';
  return asDraft ? 'draft' : 'publish';
}

const SCHEMAS = {
  draft: v.object(DRAFT_FIELDS),
  publish: v.object({ ...COMPLETE_FIELDS, stock: stockField(1) }),
  update: v.object(COMPLETE_FIELDS),
};

/** A draft may lack anything. A variant, or a listing that is already out, may be sold out. */
export function listingSchema(
  intent: ListingIntent,
  isVariant: boolean,
): v.GenericSchema<ListingForm, CheckedListing> {
  return SCHEMAS[isVariant && intent === 'publish' ? 'update' : intent];
}

/** Whatever of a stored, half-filled form still has the right shape. */
export function readListingForm(stored: unknown, base: ListingForm): ListingForm {
  const form = overlay(stored, base);
  return { ...form, images: Array.isArray(form.images) ? form.images.filter(isPictureRef) : [] };
}

/** The price so far, for previews: 0 until it is a valid one. */
export function typedPrice(text: string): Ore {
  const result = v.safeParse(priceField, text);
  return result.success ? result.output : ore(0);
}
