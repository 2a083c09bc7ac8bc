import * as v from 'valibot';
import { Failure } from './failure';
import { LIMITS } from './limits';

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
  | 'tracking-invalid'
  | 'reason-required'
  | 'message-required'
  | 'positive-integer'
  | 'subject-required'
  | 'login-required'
  | 'recovery-code-required'
  | 'bio-long'
  | 'organisation-number-invalid'
  | 'pin-invalid'
  | 'sku-taken'
  | 'row-repeated'
  | 'row-overflow'
  | 'answer-unknown'
  | 'percent-invalid'
  | 'status-required'
  | 'text-long'
  | 'stars-required'
  | 'acknowledgement-required';

/** Lets the compiler check a code that valibot takes as any string. */
export function problem(code: Problem): Problem {
  return code;
}

type TextSchema = v.GenericSchema<string, string>;

/** One line of text: composed letters, single spaces, none at the ends. */
export function tidyLine(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Counts an emoji as one character, where `length` would count two. */
export function countCharacters(text: string): number {
  return [...text].length;
}

/** Text that may have line breaks, of up to `limit` characters. */
export function paragraphs(
  limit: number = LIMITS.message,
  whenLong: Problem = 'text-long',
): TextSchema {
  return v.pipe(
    v.string(),
    v.transform((text) => text.normalize('NFC').replace(/\r\n?/g, '\n').trim()),
    v.check((text) => countCharacters(text) <= limit, whenLong),
  );
}

export const reasonField: TextSchema = v.pipe(paragraphs(), v.nonEmpty(problem('reason-required')));

export const optionalLine: TextSchema = v.pipe(
  v.string(),
  v.transform(tidyLine),
  v.maxLength(LIMITS.shortText, problem('too-long')),
);

export function requiredLine(whenEmpty: Problem): TextSchema {
  return v.pipe(optionalLine, v.nonEmpty(whenEmpty));
}

export const emailField: TextSchema = v.pipe(
  v.string(),
  v.transform(tidyLine),
  v.maxLength(LIMITS.email, problem('email-invalid')),
  v.regex(/^[^\s@,;<>]+@([^\s@.,;<>]+\.)+[^\s@.,;<>]+$/, problem('email-invalid')),
);

/** Commands check their input with the schema that the form used, trusting no screen. */
export function parseInput<Output>(
  schema: v.GenericSchema<unknown, Output>,
  input: unknown,
): Output {
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [{ message, path }] = result.issues;
  const typed = path?.at(-1)?.value ?? input;
  throw new Failure('invalid-input', { problem: message, text: String(typed) });
}
