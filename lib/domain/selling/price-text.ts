import { formatAmount, ore, type Ore } from '../money';
import { tidyLine } from '../text';

const CURRENCY = /^(?:sek|kr\.?)\s*|\s*(?:[:,.]\p{Pd}+)?\s*(?:kronor|kr\.?|sek)?$/giu;

/** Whole kronor, perhaps in groups of three, then perhaps one or two decimals. */
const FORMS = [
  /^(\d{0,9}|\d{1,3}(?:[ '’]\d{3}){1,2})(?:[.,:](\d{1,2}))?$/,
  /^(\d{1,3}(?:\.\d{3}){1,2}),(\d{1,2})$/,
  /^(\d{1,3}(?:,\d{3}){1,2})\.(\d{1,2})$/,
];

/** A thousand and more to some writers, a krona and a bit to others. */
const AMBIGUOUS = /^[1-9]\d{0,2}[.,]\d{3}$/;

/** Reads a price as Swedes type it: `19,50`, `19.50`, `1 299,50 kr`, `299:-`. */
export function parsePrice(text: string): Ore | 'ambiguous' | 'unreadable' {
  const amount = tidyLine(text.normalize('NFKC')).replace(CURRENCY, '');
  const unsigned = amount.replace(/^[-−] ?/, '');
  if (AMBIGUOUS.test(unsigned)) return 'ambiguous';

  const match = unsigned === '' ? null : FORMS.map((form) => form.exec(unsigned)).find(Boolean);
  if (!match) return 'unreadable';
  const [, whole = '', decimals = ''] = match;
  const total = Number(whole.replace(/\D/g, '') + decimals.padEnd(2, '0'));
  return ore(unsigned === amount ? total : -total);
}

/** An amount for a field or a cell: `1299` or `1299,50`. */
export function amountText(amount: Ore): string {
  return formatAmount(amount).replace(/\s/g, '');
}

/** Empty for a draft that has no price. */
export function priceText(price: Ore): string {
  return price === 0 ? '' : amountText(price);
}

/** The two things that an ambiguous price such as `1,299` may mean: `1 299` and `1,30`. */
export function bothReadings(text: string): [thousands: string, decimals: string] {
  const digits = Number(text.replace(/\D/g, ''));
  return [formatAmount(ore(digits * 100)), formatAmount(ore(Math.round(digits / 10)))];
}
