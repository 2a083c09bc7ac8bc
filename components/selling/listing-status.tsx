import { useState, type ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Button } from '@/components/ui/controls/button';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import { isLive, isSold, type ListingDetails } from '@/lib/domain/catalog/listing';
import { myListingsTexts } from '@/lib/i18n/en/my-listings';
import { markAvailable, markSold } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import styles from './listing-status.module.css';

const TONES = { draft: 'grey', rejected: 'red', resubmitted: 'yellow', held: 'yellow' } as const;

function AvailabilityToggle({ listing }: { listing: ListingDetails }): ReactNode {
  const t = useTexts(myListingsTexts);
  const [isAsking, setAsking] = useState(false);
  const sold = isSold(listing);

  async function toggle(): Promise<void> {
    if (listing.stock === 0) setAsking(true);
    else if (sold) await markAvailable({ listingId: listing.id });
    else await markSold({ listingIds: [listing.id] });
  }

  return (
    <>
      <Button
        variant="quiet"
        size="small"
        title={sold ? t.markAvailableHint : t.markSoldHint}
        data-on={!sold}
        className={styles.toggle}
        onClick={() => toggle().catch(showFailure)}
      >
        {sold ? t.sold : t.available}
      </Button>
      {isAsking && (
        <ActionDialog
          label={t.restock.confirm}
          title={t.restock.title}
          initial={{ stock: '1' }}
          onConfirm={({ stock }) => markAvailable({ listingId: listing.id, stock })}
          onClose={() => setAsking(false)}
        >
          <TextField name="stock" label={t.restock.quantity} inputMode="numeric" />
        </ActionDialog>
      )}
    </>
  );
}

export function ListingStatus({ listing }: { listing: ListingDetails }): ReactNode {
  const t = useTexts(myListingsTexts);
  const { status } = listing;
  if (listing.isHidden) return <Badge tone="red">{t.statuses.hidden}</Badge>;
  if (isLive(status)) return <AvailabilityToggle listing={listing} />;
  return <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>;
}
