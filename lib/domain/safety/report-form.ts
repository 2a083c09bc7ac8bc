import * as v from 'valibot';
import { languageField } from '../mail/code';
import { emailField, optionalLine, paragraphs } from '../text-fields';
import { idField, problem, textField } from '../validation';
import { REPORT_KINDS, REPORT_REASONS } from './report';

export const reportSchema = v.strictObject({
  kind: v.picklist(REPORT_KINDS),
  targetId: idField,
  reason: v.picklist(REPORT_REASONS, problem('reason-required')),
  details: v.optional(paragraphs(), ''),
  name: v.optional(optionalLine, ''),
  email: v.optional(
    v.pipe(
      textField(problem('email-invalid')),
      v.trim(),
      v.check((typed) => typed === '' || v.is(emailField, typed), problem('email-invalid')),
    ),
    '',
  ),
  inGoodFaith: v.optional(v.boolean(), false),
  language: languageField,
});
