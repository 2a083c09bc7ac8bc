import type { ProviderName } from './payments/provider';

/** What is true of the running marketplace, so that its rules and its screens can say so. */
export interface Capabilities {
  /** It has sample data and demo logins. */
  isDemo: boolean;
  /** Many browsers meet in it, through a server. */
  isShared: boolean;
  /** A listing may show a picture from any address on the web. */
  takesPictureAddresses: boolean;
  sendsMail: boolean;
  /** Who takes new orders' payments. Only `stripe` moves money. */
  provider: ProviderName;
  /** Set when checkout has Stripe's card field. */
  publishableKey: string | null;
}

/** Where real people trade: neither a demo, nor one browser's own. */
export function isHostedShop({ isDemo, isShared }: Partial<Capabilities>): boolean {
  return isShared === true && isDemo === false;
}
