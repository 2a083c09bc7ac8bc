import * as v from 'valibot';
import type { Person } from '../account/account';
import type { Listing } from '../catalog/listing';
import { Failure } from '../failure';
import type { PictureRef } from '../photos/picture';
import { pick } from '../pick';
import { paragraphs } from '../text-fields';
import type { Instant } from '../time';
import { countField, problem } from '../validation';
import type { OfferDetails } from './offer';

/** The one conversation between two people. */
export interface Thread {
  id: string;
  /** The two account ids, sorted and joined. */
  pair: string;
  /** Messages are numbered inside the write, so every tab sees one order whatever the clock says. */
  lastNumber: number;
  createdAt: Instant;
}

/** One person's side of a thread. */
export interface ThreadMember {
  threadId: string;
  accountId: string;
  otherId: string;
  readUpTo: number;
  unreadCount: number;
  /** Null keeps the thread out of the list of someone who has not been written to yet. */
  updatedAt: Instant | null;
}

/** Text and photos, or with `listingId` a listing's card, or with `offerId` as well an offer. */
export interface Message {
  id: string;
  threadId: string;
  number: number;
  senderId: string;
  content: string;
  photos: PictureRef[];
  listingId: string | null;
  offerId: string | null;
  isRemoved: boolean;
  createdAt: Instant;
}

export interface MessageDetails extends Message {
  /** Null when there is none, or it has been taken down. */
  listing:
    | (Pick<Listing, 'id' | 'title' | 'price' | 'size' | 'colour'> & {
        image: PictureRef | null;
        isSold: boolean;
        takesOffers: boolean;
      })
    | null;
  offer: OfferDetails | null;
}

export interface ThreadSummary {
  id: string;
  /** Null when the account has been erased. */
  other: Person | null;
  unreadCount: number;
  updatedAt: Instant;
  lastMessage: Message | null;
}

/** Why nothing can be sent. Being blocked is not told apart from a closed account. */
export type Barrier = 'you-blocked' | 'unreachable';

export interface ThreadDetails extends Pick<ThreadSummary, 'id' | 'other' | 'unreadCount'> {
  lastNumber: number;
  barrier: Barrier | null;
  /** Whether the other person has been here in the last week. Never behind a barrier. */
  isActiveRecently: boolean;
  /** The other person's. It is their free text, so it too stops at a barrier. */
  shopName: string;
}

export const MESSAGES_PER_PAGE = 50;

export function pairOf(one: string, other: string): string {
  return [one, other].sort().join('+');
}

export function toMessageFields(message: Message): Message {
  return {
    ...pick(message, 'id', 'threadId', 'number', 'senderId', 'createdAt'),
    ...pick(message, 'content', 'photos', 'listingId', 'offerId', 'isRemoved'),
  };
}

/** The most that one answer holds. */
export const MESSAGES_PER_ANSWER = 500;

export const messageNumberField = countField(1, 2 ** 31 - 2);

/** Empty when nothing in it can be seen. */
export const messageField = v.pipe(
  paragraphs(),
  v.transform((text) => (/[^\s\p{Cf}]/u.test(text) ? text.replace(/\n\s*\n/g, '\n\n') : '')),
);

export function requireSomethingSaid(text: string, photos: PictureRef[]): void {
  if (!text && photos.length === 0)
    throw new Failure('invalid-input', { field: 'message', problem: problem('message-required') });
}
