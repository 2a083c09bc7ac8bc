import type { Mailing } from '../mail/letter';
import type { Trust } from '../moderation/trust';
import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import type { Instant } from '../time';
import type { ShippingAddress } from './address';
import type { Consent } from './consent';

export type SellerType = 'private' | 'business';

/** All of it is public. The last four are blank or false until the business has given them. */
export interface Business {
  name: string;
  organisationNumber: string;
  /** Also where returns go. */
  address: string;
  phone: string;
  email: string;
  /** Whether it pays the postage when a buyer withdraws. */
  paysReturns: boolean;
}

export const NO_CONTACT = { address: '', phone: '', email: '', paysReturns: false };

export function lacksContact({ address, phone, email }: Business): boolean {
  return !address || !phone || !email;
}

export interface Account {
  id: string;
  email: string;
  username: string;
  createdAt: Instant;
  status: 'active' | 'suspended';
  suspensionReason: string;
  /** Set during a timed suspension. */
  suspendedUntil?: Instant;
  /** Left out until a moderator has decided something. */
  trust?: Trust;
  consents?: Consent[];
  avatar: PictureRef | null;
  /** Shown beside the username. Empty for a seller who has given none. */
  shopName: string;
  /** The picture across the top of the seller's page. */
  shopHeader: PictureRef | null;
  city: string;
  bio: string;
  /** Set for a business, null for a private person. */
  business: Business | null;
  /** Holiday mode, which hides the account's listings. */
  isAway: boolean;
  /** A private seller's wish to be shown by search engines. */
  isFindable?: boolean;
  savedAddress: ShippingAddress | null;
  /** Left out until the address has been confirmed with a code. */
  mailing?: Mailing;
}

/** What anyone may know about an account. */
export interface Person {
  id: string;
  username: string;
  avatar: PictureRef | null;
}

export interface Rating {
  /** From 1 to 5, or null before the first review. */
  average: number | null;
  count: number;
}

export interface Seller extends Person {
  shopName: string;
  type: SellerType;
  rating: Rating;
}

export type SellerProfile = Seller &
  Pick<Account, 'shopHeader' | 'city' | 'bio' | 'business' | 'isAway' | 'createdAt'> & {
    isIndexed: boolean;
  };

/** E-mail addresses and usernames match whole, whatever their case and surrounding spaces. */
export function loginKey(emailOrUsername: string): string {
  return emailOrUsername.trim().normalize('NFC').toLowerCase();
}

export function newAccount(
  identity: Pick<Account, 'id' | 'email' | 'username' | 'createdAt'>,
): Account {
  return {
    ...identity,
    status: 'active',
    suspensionReason: '',
    avatar: null,
    shopName: '',
    shopHeader: null,
    city: '',
    bio: '',
    business: null,
    isAway: false,
    savedAddress: null,
  };
}

export function sellerType(account: Pick<Account, 'business'>): SellerType {
  return account.business ? 'business' : 'private';
}

/** Whether search engines may show the seller's page and listings. */
export function isIndexed({ status, business, isFindable = false }: Account): boolean {
  return status === 'active' && (business !== null || isFindable);
}

export function toPerson({ id, username, avatar }: Person): Person {
  return { id, username, avatar };
}

/** A shop's name is shown beside the username, and so not if it is the same. */
export function shownShopName({
  shopName,
  username,
}: Pick<Account, 'shopName' | 'username'>): string {
  return shopName === username ? '' : shopName;
}

export const SELLER_FIELDS = ['id', 'username', 'avatar', 'shopName', 'business'] as const;

export function toSeller(
  account: Pick<Account, (typeof SELLER_FIELDS)[number]>,
  rating: Rating,
): Seller {
  return {
    ...toPerson(account),
    shopName: shownShopName(account),
    type: sellerType(account),
    rating,
  };
}

/** What each listing repeats of its seller, so that a search needs no join. */
export function sellerFactsOf({ username, shopName, isAway }: Account): {
  sellerName: string;
  sellerAway: boolean;
} {
  return { sellerName: `${username} ${shopName}`.trim(), sellerAway: isAway };
}

/** The pictures on the seller's page. */
export function picturesOf({ avatar, shopHeader }: Account): PictureRef[] {
  return [avatar, shopHeader].filter((picture) => picture !== null);
}

/** All that a member is told of their own account. */
export function toOwnAccount(account: Account): Account {
  return {
    ...pick(account, 'id', 'email', 'username', 'createdAt', 'status', 'suspensionReason'),
    ...pick(account, 'avatar', 'shopName', 'shopHeader', 'isFindable'),
    ...pick(account, 'city', 'bio', 'business', 'isAway', 'savedAddress', 'mailing', 'consents'),
  };
}
