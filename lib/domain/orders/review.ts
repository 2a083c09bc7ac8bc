import * as v from 'valibot';
import type { Rating } from '../account/account';
import { paragraphs } from '../text-fields';
import type { Instant } from '../time';
import { problem } from '../validation';

export interface Review {
  /** A parcel is reviewed at most once. */
  parcelId: string;
  sellerId: string;
  buyerId: string;
  /** From 1 to 5. */
  stars: number;
  text: string;
  /** The seller's. */
  answer?: string;
  /** By the staff. It then counts nowhere, but the parcel has still had its review. */
  isRemoved?: boolean;
  createdAt: Instant;
}

export type PublicReview = Omit<Review, 'buyerId' | 'sellerId' | 'isRemoved'>;

export const reviewSchema = v.strictObject({
  stars: v.pipe(v.number(), v.values([1, 2, 3, 4, 5], problem('stars-required'))),
  text: v.optional(paragraphs(), ''),
});

/** `stars` is the sum over all the reviews. */
export function ratingOf(count: number, stars: number): Rating {
  return { average: count === 0 ? null : stars / count, count };
}
