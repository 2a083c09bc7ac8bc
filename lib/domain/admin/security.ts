export const PRIVACY_LAWS = ['gdpr', 'ccpa', 'pdpa', 'lgpd'] as const;

export type PrivacyLaw = (typeof PRIVACY_LAWS)[number];

export interface SecuritySettings extends Record<`${PrivacyLaw}Compliant`, boolean> {
  enforceHttps: boolean;
  enableCsp: boolean;
  /** Writes a minute for each account. */
  rateLimit: number;
  /** Minutes. */
  sessionTimeout: number;
  /** One-time codes for the staff. It takes a server. */
  twoFactorAuth: boolean;
  /** Before they are published. A hosted shop starts with it on. */
  reviewListings: boolean;
  /** How many approved listings earn a seller trust. */
  trustAfter: number;
  dataEncryption: boolean;
}

export const DEFAULT_SECURITY: SecuritySettings = {
  enforceHttps: true,
  enableCsp: true,
  rateLimit: 100,
  sessionTimeout: 30,
  twoFactorAuth: false,
  reviewListings: false,
  trustAfter: 3,
  dataEncryption: true,
  gdprCompliant: true,
  ccpaCompliant: true,
  pdpaCompliant: true,
  lgpdCompliant: true,
};
