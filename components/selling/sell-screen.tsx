'use client';

import { CircleCheck, PackageSearch } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { useTimeout } from '@/components/ui/hooks/use-timeout';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { DURATIONS } from '@/lib/timing';
import { useOwnListing } from '@/stores/selling/listings';
import { useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { ListingEditor } from './listing-editor';

export function SellScreen(): ReactNode {
  const t = useTexts(sellingTexts);
  const { isAway } = useMember();
  const leadOn = useLeadOn();
  const id = useQueryParams().get('listing');
  const existing = useOwnListing(id ? { listingId: id } : null);
  const [createdId, setCreatedId] = useState<string>();
  const created = useOwnListing(createdId ? { listingId: createdId } : null).data;
  const isCreated = createdId !== undefined;
  const whenLive = isAway ? t.createdAway : t.created.text;
  useTimeout(isCreated, DURATIONS.listingRedirect, () => leadOn('/my-listings', 'replace'));

  function showCreated(listingId: string): void {
    setCreatedId(listingId);
    scrollTo(0, 0);
  }

  if (isCreated) {
    return (
      <div role="status">
        <EmptyState
          isPage
          icon={CircleCheck}
          title={t.created.title}
          text={created && (created.status === 'held' ? t.createdHeld : whenLive)}
        />
      </div>
    );
  }
  if (!id) return <ListingEditor onPublished={showCreated} />;
  return (
    <Loaded from={existing} pageTitle={t.editTitle}>
      {(listing) =>
        listing ? (
          <ListingEditor key={listing.id} listing={listing} onPublished={showCreated} />
        ) : (
          <EmptyState isPage icon={PackageSearch} title={t.notFound.title} text={t.notFound.text}>
            <ButtonLink href="/my-listings" variant="primary">
              {t.notFound.back}
            </ButtonLink>
          </EmptyState>
        )
      }
    </Loaded>
  );
}
