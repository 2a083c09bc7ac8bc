export const CARRIERS = ['postnord', 'dhl', 'instabox', 'budbee', 'other'] as const;

export type Carrier = (typeof CARRIERS)[number];

export interface Tracking {
  carrier: Carrier;
  number: string;
}

/** Real numbers are mostly digits, and words are not. */
export function mayHoldWords({ number }: Tracking): boolean {
  return number.replace(/\d/g, '').length > number.length / 2;
}

const TRACKING_PAGES: Record<Carrier, string | null> = {
  postnord: 'https://tracking.postnord.com/se/?id=',
  dhl: 'https://www.dhl.com/se-sv/home/tracking.html?tracking-id=',
  instabox: 'https://track.instabox.io/',
  budbee: 'https://track.budbee.com/',
  other: null,
};

export function trackingUrl({ carrier, number }: Tracking): string | null {
  const page = TRACKING_PAGES[carrier];
  return page && page + encodeURIComponent(number);
}
