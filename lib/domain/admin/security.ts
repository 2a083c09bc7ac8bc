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
