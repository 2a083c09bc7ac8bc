import { isSold, type GroupSummary, type Listing, type ListingBrief } from './listing';
import { fold } from './search';

/** What tells the listings of a group apart. */
export interface Variant {
  size: string;
  colour: string;
}

/** `M · Svart`, or empty. */
export function variantLabel({ size, colour }: Variant): string {
  return [size, colour].filter(Boolean).join(' · ');
}

export function titleWithVariant(goods: Variant & { title: string }): string {
  const label = variantLabel(goods);
  return label ? `${goods.title} (${label})` : goods.title;
}

/** No two listings of a group may have the same. */
export function variantKey({ size, colour }: Variant): string {
  return fold(`${size}\n${colour}`);
}

const LETTER_SIZES = ['xxxs', 'xxs', 'xs', 's', 'm', 'l', 'xl', 'xxl', 'xxxl', 'xxxxl'];
const alphabet = new Intl.Collator('sv', { numeric: true });

/** `2XL` is `XXL`, and `S/M` stands with `S`. Other sizes come after the lettered ones. */
function rankOf(size: string): number {
  const letters = fold(size).replace(/^([2-4])x/, (_, count: string) => 'x'.repeat(Number(count)));
  const rank = LETTER_SIZES.indexOf(letters.split(/[\s/-]/)[0] ?? '');
  return rank < 0 ? LETTER_SIZES.length : rank;
}

export function compareSizes(one: string, other: string): number {
  return rankOf(one) - rankOf(other) || alphabet.compare(one, other);
}

export function compareVariants(one: Variant, other: Variant): number {
  return alphabet.compare(one.colour, other.colour) || compareSizes(one.size, other.size);
}

function sizesOf(variants: Variant[]): string[] {
  return [...new Set(variants.map(({ size }) => size))].filter(Boolean).sort(compareSizes);
}

interface Offered extends Pick<Listing, 'id' | 'price'> {
  isSold: boolean;
}

/** The variant that stands for its group comes first: the cheapest that can be bought. */
export function bestFirst(one: Offered, other: Offered): number {
  const byStock = Number(one.isSold) - Number(other.isSold);
  return byStock || one.price - other.price || (one.id < other.id ? -1 : 1);
}

export function bestOf(listings: Listing[]): Listing | undefined {
  const offered = (listing: Listing): Offered => ({ ...listing, isSold: isSold(listing) });
  return listings.toSorted((one, other) => bestFirst(offered(one), offered(other)))[0];
}

export function summariseGroup(shown: ListingBrief, members: Listing[]): GroupSummary | null {
  if (members.length < 2) return null;
  const available = members.filter((member) => !isSold(member));
  return {
    sizes: sizesOf(available),
    colourCount: new Set(available.map(({ colour }) => colour).filter(Boolean)).size,
    hasDearer: available.some(({ price }) => price > shown.price),
  };
}
