import type { ReactNode } from 'react';
import { FlagBadges } from '@/components/moderation/flag-badges';
import { MemberLink } from '@/components/moderation/member/member-link';
import { Badge, type Tone } from '@/components/ui/content/badge';
import { UserText } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row } from '@/components/ui/layout/layout';
import type { ModeratedListing } from '@/lib/domain/admin/moderation';
import type { ListingStatus } from '@/lib/domain/catalog/listing';
import { variantLabel } from '@/lib/domain/catalog/variants';
import { formatMoney } from '@/lib/domain/money';
import { adminProductTexts } from '@/lib/i18n/en/admin-products';
import { commonTexts } from '@/lib/i18n/en/common';
import { deskTexts } from '@/lib/i18n/en/desk';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { useTexts } from '@/stores/shell/language';
import { Pictures } from '../messages/report-parts';

const TONES: Partial<Record<ListingStatus, Tone>> = {
  pending: 'yellow',
  held: 'yellow',
  resubmitted: 'yellow',
  approved: 'green',
  rejected: 'red',
};

export function ListingBadge({
  listing: { status, isHidden },
}: {
  listing: ModeratedListing;
}): ReactNode {
  const { statuses } = useTexts(adminProductTexts);
  const { hidden } = useTexts(deskTexts);
  return (
    <Badge tone={isHidden ? 'red' : TONES[status]}>{isHidden ? hidden : statuses[status]}</Badge>
  );
}

/** All that the seller has written. */
export function ListingContents({ listing }: { listing: ModeratedListing }): ReactNode {
  const t = useTexts(adminProductTexts);
  const { fields } = useTexts(sellingTexts);
  const { categoryName, conditions } = useTexts(commonTexts);
  return (
    <>
      {listing.flags.length > 0 && (
        <Row>
          <FlagBadges flags={listing.flags} />
        </Row>
      )}
      <Pictures pictures={listing.images} />
      <UserText>{listing.description}</UserText>
      <Facts>
        <Fact label={t.columns.seller}>
          <MemberLink person={listing.seller} />
        </Fact>
        <Fact label={t.columns.price}>{formatMoney(listing.price)}</Fact>
        <Fact label={fields.stock}>{listing.stock}</Fact>
        <Fact label={fields.category}>{categoryName(listing.category)}</Fact>
        <Fact label={fields.condition}>{conditions[listing.condition]}</Fact>
        {(
          ['location', 'brand', 'size', 'colour', 'material', 'manufacturer', 'safety'] as const
        ).map((name) => (
          <Fact key={name} label={fields[name]}>
            {listing[name]}
          </Fact>
        ))}
        <Fact label={t.rejectedFor}>{listing.rejectionReason}</Fact>
      </Facts>
      {listing.variants.length > 1 && (
        <>
          <h3>{t.variants(listing.variants.length)}</h3>
          <Facts>
            {listing.variants.map((variant) => (
              <Fact key={variant.id} label={variantLabel(variant) || '–'}>
                {formatMoney(variant.price)}
              </Fact>
            ))}
          </Facts>
        </>
      )}
    </>
  );
}
