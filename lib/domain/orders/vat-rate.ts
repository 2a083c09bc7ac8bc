export const VAT_PERCENTS = ['25', '12', '6'] as const;

/** Under the margin scheme VAT is paid on the dealer's profit, and a receipt must not show it. */
export const VAT_RATES = [...VAT_PERCENTS, 'none', 'margin'] as const;

export type VatPercent = (typeof VAT_PERCENTS)[number];
export type VatRate = (typeof VAT_RATES)[number];
