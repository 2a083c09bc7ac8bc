import * as v from 'valibot';
import { LIMITS } from './limits';
import { countCharacters, tidyLine, tidyParagraphs } from './text';
import { problem, textField, type Problem, type TextSchema } from './validation';

/** Text that may have line breaks, of up to `limit` characters. */
export function paragraphs(
  limit: number = LIMITS.message,
  whenLong: Problem = 'text-long',
): TextSchema {
  return v.pipe(
    textField(whenLong),
    v.transform(tidyParagraphs),
    v.check((text) => countCharacters(text) <= limit, whenLong),
  );
}

export const reasonField: TextSchema = v.pipe(paragraphs(), v.nonEmpty(problem('reason-required')));

export const optionalLine: TextSchema = v.pipe(
  textField(problem('too-long')),
  v.transform(tidyLine),
  v.maxLength(LIMITS.shortText, problem('too-long')),
);

export function requiredLine(whenEmpty: Problem): TextSchema {
  return v.pipe(optionalLine, v.nonEmpty(whenEmpty));
}

export const emailField: TextSchema = v.pipe(
  textField(problem('email-invalid')),
  v.transform(tidyLine),
  v.maxLength(LIMITS.email, problem('email-invalid')),
  v.regex(/^[^@]+@([^@.]+\.)+[^@.]+$/, problem('email-invalid')),
  // A mail program reads these as a comment, a name or a list, and sends the letter somewhere else.
  v.regex(/^[^\s,;:<>()[\]"\\]*$/, problem('email-invalid')),
);
