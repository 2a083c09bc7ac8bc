import * as v from 'valibot';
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

/** `S, M, L` as three choices, and nothing as one blank choice. A decimal comma parts nothing. */
export function choicesIn(text: string): string[] {
  const choices = text.split(/[;\n]|(?<!\d),|,(?!\d(?!\d))/).map((choice) => choice.trim());
  const given = [...new Set(choices.filter(Boolean))];
  return given.length > 0 ? given : [''];
}
