import * as v from 'valibot';
import { Failure } from './failure';
import { LIMITS } from './limits';
import { visibleText } from './text';

/** What can be wrong with one field. Schemas carry these codes in place of messages. */
export type Problem =
  | 'too-long'
  | 'email-invalid'
  | 'username-invalid'
  | 'password-short'
  | 'passwords-differ'
  | 'login-incomplete'
  | 'name-required'
  | 'address-required'
  | 'city-required'
  | 'postal-code-required'
  | 'postal-code-invalid'
  | 'title-required'
  | 'title-long'
  | 'description-required'
  | 'description-short'
  | 'description-long'
  | 'price-not-positive'
  | 'price-range'
  | 'price-ambiguous'
  | 'price-unreadable'
  | 'stock-range'
  | 'category-unknown'
  | 'condition-unknown'
  | 'location-required'
  | 'images-required'
  | 'images-many'
  | 'image-url-invalid'
  | 'image-url-off'
  | 'tracking-invalid'
  | 'tracking-wordy'
  | 'reason-required'
  | 'message-required'
  | 'positive-integer'
  | 'subject-required'
  | 'login-required'
  | 'recovery-code-required'
  | 'bio-long'
  | 'shop-name-long'
  | 'shop-name-reserved'
  | 'organisation-number-invalid'
  | 'personal-number'
  | 'username-reserved'
  | 'pin-invalid'
  | 'pins-differ'
  | 'passphrases-differ'
  | 'sku-taken'
  | 'note-long'
  | 'vat-unknown'
  | 'phone-invalid'
  | 'variants-many'
  | 'variant-repeated'
  | 'group-differs'
  | 'group-taken'
  | 'taken-down'
  | 'rows-faulty'
  | 'currency-foreign'
  | 'withdrawal-empty'
  | 'date-invalid'
  | 'period-reversed'
  | 'row-repeated'
  | 'row-overflow'
  | 'answer-unknown'
  | 'percent-invalid'
  | 'status-required'
  | 'text-long'
  | 'stars-required'
  | 'refund-empty'
  | 'refund-quantity'
  | 'rate-invalid'
  | 'code-invalid'
  | 'list-long'
  | 'terms-required'
  | 'consent-required'
  | 'good-faith-required'
  | 'sanction-required'
  | 'answer-names-buyer'
  | 'answer-leads-out'
  | 'acknowledgement-required';

/** Lets the compiler check a code that valibot takes as any string. */
export function problem(code: Problem): Problem {
  return code;
}

export type TextSchema = v.GenericSchema<string, string>;

/** What every text from a client starts as. It is bounded before any work is spent on it. */
export function textField(whenLong?: Problem, limit: number = LIMITS.anyText): TextSchema {
  return v.pipe(v.string(), v.maxLength(limit, whenLong), v.transform(visibleText));
}

/** A password or passphrase, which stays exactly as typed. */
export const secretField: TextSchema = v.pipe(v.string(), v.maxLength(LIMITS.anyText));

/** Any short text, since an id that names nothing is not found rather than invalid. */
export const idField = textField(undefined, LIMITS.shortText);

export const queryField = textField(problem('too-long'), LIMITS.shortText);

export function countField(least: number, most: number): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export const pageField = v.optional(countField(1, LIMITS.page), 1);

export function listField<Item extends v.GenericSchema>(
  item: Item,
  most: number,
): v.GenericSchema<v.InferInput<Item>[], v.InferOutput<Item>[]> {
  return v.pipe(v.array(item), v.maxLength(most));
}

/** The rows that one action is about, each once. */
export function idsField(most = LIMITS.selection): v.GenericSchema<string[]> {
  return v.pipe(
    listField(idField, most),
    v.transform((ids) => [...new Set(ids)]),
  );
}

/** What is wrong with input that no form of ours would send. */
type ShapeProblem = 'missing' | 'unknown-field' | 'wrong-type' | 'out-of-range';

/** Our codes are one word. valibot's own sentences quote the input, so they are never passed on. */
function problemOf(issue: v.GenericIssue): Problem | ShapeProblem {
  if (/^[a-z-]+$/.test(issue.message)) return issue.message as Problem;
  if (issue.expected === 'never') return 'unknown-field';
  if (issue.input === undefined) return 'missing';
  return issue.kind === 'schema' ? 'wrong-type' : 'out-of-range';
}

/** The failure names the first faulty field and its problem, and never what was typed. */
export function parseInput<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const found = problemOf(issue);
  // An unknown field's name is the client's own text too.
  const path = found === 'unknown-field' ? issue.path?.slice(0, -1) : issue.path;
  const field = path?.map(({ key }) => key).join('.') ?? '';
  throw new Failure('invalid-input', { problem: found, field });
}
