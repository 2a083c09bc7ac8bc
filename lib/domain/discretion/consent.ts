export const OPTIONAL_COOKIES = ['preferences', 'analytics', 'marketing'] as const;

export type OptionalCookie = (typeof OPTIONAL_COOKIES)[number];

export type CookieConsent = { necessary: true } & Record<OptionalCookie, boolean>;

export function consentTo(isAllowed: (category: OptionalCookie) => boolean): CookieConsent {
  return {
    necessary: true,
    analytics: isAllowed('analytics'),
    marketing: isAllowed('marketing'),
    preferences: isAllowed('preferences'),
  };
}

/** Anything but a plain `true` is a no, and anything but an object is no answer at all. */
export function readConsent(stored: unknown): CookieConsent | null {
  if (typeof stored !== 'object' || stored === null || Array.isArray(stored)) return null;
  return consentTo((category) => Reflect.get(stored, category) === true);
}
