import { picturesOf } from '@/lib/domain/account/account';
import type { Listing } from '@/lib/domain/catalog/listing';
import { NO_EVIDENCE, type Evidence } from '@/lib/domain/moderation/decision';
import type { ReportTarget } from '@/lib/domain/safety/report';
import type { Reader } from '@/lib/storage/store';

export function evidenceOf(listing: Listing): Evidence {
  const { title, description, brand, size, colour, material, location, manufacturer, safety } =
    listing;
  const facts = [brand, size, colour, material, location].filter(Boolean).join(' · ');
  const evidence = [title, description, facts, manufacturer, safety].filter(Boolean).join('\n');
  return { title, evidence, pictures: listing.images };
}

/** The words and pictures as they are now. */
export async function takeEvidence(
  tables: Reader,
  { kind, targetId }: ReportTarget,
): Promise<Evidence> {
  switch (kind) {
    case 'listing': {
      const listing = await tables.get('listings', targetId);
      return listing ? evidenceOf(listing) : NO_EVIDENCE;
    }
    case 'message': {
      const { content = '', photos = [] } = (await tables.get('messages', targetId)) ?? {};
      return { title: '', evidence: content, pictures: photos };
    }
    case 'review': {
      const review = await tables.get('reviews', targetId);
      const evidence = review ? `${'★'.repeat(review.stars)}\n${review.text}`.trim() : '';
      return { ...NO_EVIDENCE, evidence };
    }
    case 'seller': {
      const seller = await tables.get('accounts', targetId);
      if (!seller) return NO_EVIDENCE;
      const evidence = `${seller.shopName}\n${seller.bio}`.trim();
      return { title: '', evidence, pictures: picturesOf(seller) };
    }
  }
}
