import type { Rating } from '../account/account';
import type { Instant } from '../time';

export interface Review {
  /** A parcel is reviewed at most once. */
  parcelId: string;
  sellerId: string;
  buyerId: string;
  /** From 1 to 5. */
  stars: number;
  text: string;
  createdAt: Instant;
}

export type PublicReview = Omit<Review, 'buyerId' | 'sellerId'>;

export function ratingOf(reviews: Pick<Review, 'stars'>[]): Rating {
  const count = reviews.length;
  const stars = reviews.reduce((total, review) => total + review.stars, 0);
  return { average: count === 0 ? null : stars / count, count };
}
