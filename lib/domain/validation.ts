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
  | 'postal-code-invalid';

/** Lets the compiler check a code that valibot takes as any string. */
export function problem(code: Problem): Problem {
  return code;
}

type TextSchema = v.GenericSchema<string, string>;

/** One line of text: composed letters, single spaces, none at the ends. */
export function tidyLine(text: string): string {
  return text.normalize('NFC').replace(/\s+/g, ' ').trim();
}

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
  throw new Failure('invalid-input', { text: result.issues[0].message });
}
