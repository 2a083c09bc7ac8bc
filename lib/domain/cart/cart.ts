import * as v from 'valibot';
import { isSold, type Listing } from '../catalog/listing';
import { LIMITS } from '../limits';
import type { Offer } from '../messages/offer';
import { kronor, ore, type Ore } from '../money';
import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import { fingerprint } from '../text';
import type { Instant } from '../time';
import { countField, idField, listField } from '../validation';

export interface CartLine {
  id: string;
  /** An account's id, or a guest's identity. */
  ownerId: string;
  listingId: string;
  /** An accepted offer gets a line of its own, so one listing can be in a cart at two prices. */
  offerId: string | null;
  quantity: number;
  /** The unit price that the buyer last agreed to. */
  agreedPrice: Ore;
  /** And the goods that they agreed to. A line from version 1 does not say. */
  agreedTitle?: string;
  agreedVersion?: string;
  createdAt: Instant;
}

/** Why a line cannot be bought as it stands. */
export type LineChange =
  | { kind: 'removed' | 'sold' | 'own' }
  | { kind: 'stock'; available: number }
  | { kind: 'price'; from: Ore }
  | { kind: 'edited' };

export interface CartItem extends Pick<CartLine, 'id' | 'listingId' | 'offerId' | 'quantity'> {
  /** Null when the listing has been taken down. */
  product:
    | (Pick<Listing, 'title' | 'category' | 'condition' | 'size' | 'colour'> & {
        image: PictureRef | null;
      })
    | null;
  unitPrice: Ore;
  version: string;
  change: LineChange | null;
  /** The title that the buyer agreed to, if the listing has been edited since. */
  editedFrom: string | null;
}

export interface Cart {
  items: CartItem[];
  itemCount: number;
  total: Ore;
  /** Checkout waits until the buyer has accepted every change. */
  hasChanges: boolean;
}

/** An accepted offer never costs more than the listing now does. */
export function priceFor(listing: Listing, offer: Offer | undefined): Ore {
  return offer && offer.price < listing.price ? offer.price : listing.price;
}

/** Changes with all that the seller says of the goods, but not with their price or stock. */
export function versionOf(listing: Listing): string {
  const { title, description, category, condition, images, brand, material, sealed } = listing;
  const about = [title, description, category, condition, images, brand, material, sealed];
  return fingerprint(JSON.stringify([...about, listing.size, listing.colour]));
}

export function agreedGoods(listing: Listing): Pick<CartLine, 'agreedTitle' | 'agreedVersion'> {
  return { agreedTitle: listing.title, agreedVersion: versionOf(listing) };
}

export function editedFrom(
  { agreedTitle, agreedVersion }: CartLine,
  listing: Listing,
): string | null {
  return agreedTitle !== undefined && agreedVersion !== versionOf(listing) ? agreedTitle : null;
}

/** `taken` is how many units of the listing the cart's earlier lines hold. */
export function findChange(
  line: CartLine,
  listing: Listing,
  unitPrice: Ore,
  taken: number,
): LineChange | null {
  const available = listing.stock - taken;
  if (listing.sellerId === line.ownerId) return { kind: 'own' };
  if (isSold(listing) || available <= 0) return { kind: 'sold' };
  if (line.quantity > available) return { kind: 'stock', available };
  if (line.agreedPrice !== unitPrice) return { kind: 'price', from: line.agreedPrice };
  return editedFrom(line, listing) === null ? null : { kind: 'edited' };
}

/** Whether the line is beyond mending by a new quantity or price. */
export function isLost({ change }: Pick<CartItem, 'change'>): boolean {
  return ['removed', 'sold', 'own'].includes(change?.kind ?? '');
}

export type AgreedItem = Pick<CartItem, 'id' | 'quantity' | 'unitPrice' | 'version'>;

/** Whether the cart is still exactly what the buyer saw when they pressed Pay. */
export function isAsAgreed(cart: Cart, agreed: AgreedItem[]): boolean {
  return (
    !cart.hasChanges &&
    cart.items.length === agreed.length &&
    cart.items.every((item) =>
      agreed.some(
        ({ id, quantity, unitPrice, version }) =>
          id === item.id &&
          version === item.version &&
          quantity === item.quantity &&
          unitPrice === item.unitPrice,
      ),
    )
  );
}

export const agreedItemsField = listField(
  v.strictObject({
    id: idField,
    quantity: countField(1, LIMITS.stockMax),
    unitPrice: v.pipe(countField(0, kronor(LIMITS.priceMax)), v.transform(ore)),
    version: idField,
  }),
  // Signing in joins two carts, and an accepted offer splits a line.
  4 * LIMITS.cartLines,
);

export function agreedItemsOf({ items }: Cart): AgreedItem[] {
  return items.map((item) => pick(item, 'id', 'quantity', 'unitPrice', 'version'));
}
