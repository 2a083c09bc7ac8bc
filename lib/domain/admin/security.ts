import * as v from 'valibot';
import { problem, textField } from '../validation';

export const PRIVACY_LAWS = ['gdpr', 'ccpa', 'pdpa', 'lgpd'] as const;

export type PrivacyLaw = (typeof PRIVACY_LAWS)[number];

export interface SecuritySettings extends Record<`${PrivacyLaw}Compliant`, boolean> {
  enforceHttps: boolean;
  enableCsp: boolean;
  /** Writes a minute for each account. */
  rateLimit: number;
  /** Minutes. */
  sessionTimeout: number;
  /** Takes a server, so it is stored but has no control. */
  twoFactorAuth: boolean;
  dataEncryption: boolean;
}

export const DEFAULT_SECURITY: SecuritySettings = {
  enforceHttps: true,
  enableCsp: true,
  rateLimit: 100,
  sessionTimeout: 30,
  twoFactorAuth: false,
  dataEncryption: true,
  gdprCompliant: true,
  ccpaCompliant: true,
  pdpaCompliant: true,
  lgpdCompliant: true,
};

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
});

export type SecurityForm = v.InferInput<typeof securitySchema>;

export function toSecurityForm({ twoFactorAuth, ...settings }: SecuritySettings): SecurityForm {
  return {
    ...settings,
    rateLimit: String(settings.rateLimit),
    sessionTimeout: String(settings.sessionTimeout),
  };
}
