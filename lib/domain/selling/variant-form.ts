import * as v from 'valibot';
import { type Variant, variantKey } from '../catalog/variants';
import { editSchema } from '../edit';
import { LIMITS } from '../limits';
import { pick } from '../pick';
import { idField, problem, textField } from '../validation';
import type { ListingForm } from './listing-form';

/** The fields of a listing that are its own in a group. */
export const VARIANT_FIELDS = ['size', 'colour', 'sku', 'price', 'stock'] as const;

export type VariantField = (typeof VARIANT_FIELDS)[number];
export type VariantForm = Pick<ListingForm, VariantField>;

export function toVariantForm(form: ListingForm): VariantForm {
  return pick(form, ...VARIANT_FIELDS);
}

const typedVariantSchema = v.strictObject(v.entriesFromList(VARIANT_FIELDS, textField()));

/** The grid's rows. One with an id changes that listing, and one without adds a listing. */
export const variantRowsSchema = v.pipe(
  v.array(v.strictObject({ id: v.optional(idField), edit: editSchema(typedVariantSchema) })),
  v.minLength(1),
  v.maxLength(LIMITS.variants, problem('variants-many')),
);

export type VariantRow = v.InferOutput<typeof variantRowsSchema>[number];

/** `S, M, L` as three choices. A decimal comma parts nothing. */
export function choicesIn(text: string): string[] {
  const choices = text.split(/[;\n]|(?<!\d),|,(?!\d(?!\d))/).map((choice) => choice.trim());
  return choices.filter(Boolean);
}

/**
 * The variants with more sizes and colours: each new one in all of the other kind. Those that there
 * were come first, and take the first new choice where they had none.
 */
export function withChoices(present: Variant[], sizes: string[], colours: string[]): Variant[] {
  const filled = present.map(({ size, colour }) => ({
    size: size || (sizes[0] ?? ''),
    colour: colour || (colours[0] ?? ''),
  }));
  const combine = (someSizes: string[], someColours: string[]): Variant[] =>
    someColours.flatMap((colour) => someSizes.map((size) => ({ size, colour })));
  const wanted = [
    ...combine(sizes, [...new Set([...filled.map(({ colour }) => colour), ...colours])]),
    ...combine([...new Set(filled.map(({ size }) => size))], colours),
  ];
  const taken = new Set(filled.map(variantKey));
  const fresh = wanted.filter((variant) => taken.size < taken.add(variantKey(variant)).size);
  // One too many is enough to be told so.
  return [...filled, ...fresh.slice(0, Math.max(0, LIMITS.variants + 1 - filled.length))];
}
