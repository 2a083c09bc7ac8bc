import * as v from 'valibot';
import { problem, textField } from '../validation';
import type { SecuritySettings } from './security';

const positiveInteger = v.pipe(
  textField(problem('positive-integer')),
  v.transform((text) => text.replace(/\s/g, '')),
  v.regex(/^0*[1-9]\d{0,14}$/, problem('positive-integer')),
  v.transform(Number),
);

export const securitySchema = v.strictObject({
  enforceHttps: v.boolean(),
  enableCsp: v.boolean(),
  rateLimit: positiveInteger,
  sessionTimeout: positiveInteger,
  twoFactorAuth: v.boolean(),
  reviewListings: v.boolean(),
  trustAfter: positiveInteger,
  dataEncryption: v.boolean(),
  gdprCompliant: v.boolean(),
  ccpaCompliant: v.boolean(),
  pdpaCompliant: v.boolean(),
  lgpdCompliant: v.boolean(),
});

/** Only the shape of the form. */
export const typedSecuritySchema = v.strictObject({
  ...securitySchema.entries,
  rateLimit: textField(),
  sessionTimeout: textField(),
  trustAfter: textField(),
});

export type SecurityForm = v.InferInput<typeof securitySchema>;

export function toSecurityForm(settings: SecuritySettings): SecurityForm {
  return {
    ...settings,
    rateLimit: String(settings.rateLimit),
    sessionTimeout: String(settings.sessionTimeout),
    trustAfter: String(settings.trustAfter),
  };
}
