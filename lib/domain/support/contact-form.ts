import * as v from 'valibot';
import { emailField, paragraphs, problem, requiredLine } from '../validation';
import { CONTACT_SUBJECTS } from './contact';

export const contactSchema = v.object({
  name: requiredLine('name-required'),
  email: emailField,
  subject: v.pipe(v.string(), v.picklist(CONTACT_SUBJECTS, problem('subject-required'))),
  message: v.pipe(paragraphs(), v.nonEmpty(problem('message-required'))),
});

export type ContactForm = v.InferInput<typeof contactSchema>;
