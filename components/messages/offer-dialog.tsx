import { useState, type ReactNode } from 'react';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { TextField } from '@/components/ui/forms/field';
import type { Listing } from '@/lib/domain/catalog/listing';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import { Failure } from '@/lib/domain/failure';
import type { OfferDetails } from '@/lib/domain/messages/offer';
import { formatMoney } from '@/lib/domain/money';
import { messageTexts } from '@/lib/i18n/en/messages';
import { useProduct } from '@/stores/catalog/product';
import { counterOffer, makeOffer } from '@/stores/messages/threads';
import { changeQuery, useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';

interface OfferDialogProps {
  listing: Pick<Listing, 'id' | 'title' | 'price' | 'size' | 'colour'>;
  /** The offer being answered or made again, if any. */
  counterTo?: OfferDetails | null;
  onClose: () => void;
}

export function OfferDialog({ listing, counterTo, onClose }: OfferDialogProps): ReactNode {
  const t = useTexts(messageTexts).offer;
  const [doubted, setDoubted] = useState<string | null>(null);

  async function send({ price, isMeant }: { price: string; isMeant: boolean }): Promise<void> {
    if (!counterTo) return makeOffer({ listingId: listing.id, price });
    try {
      await counterOffer({ offerId: counterTo.id, price, isMeant: isMeant && price === doubted });
    } catch (error) {
      if (error instanceof Failure && error.code === 'counter-doubtful') setDoubted(price);
      throw error;
    }
  }

  return (
    <ActionDialog
      label={counterTo?.mayAnswer ? t.counter : t.make}
      initial={{ price: '', isMeant: false }}
      onConfirm={send}
      onClose={onClose}
    >
      <strong dir="auto">{titleWithVariant(listing)}</strong>
      {counterTo?.mayAnswer && <p>{t.answering(formatMoney(counterTo.price))}</p>}
      <TextField
        name="price"
        label={t.price}
        hint={t.terms(formatMoney(listing.price))}
        inputMode="decimal"
        autoComplete="off"
        required
      />
      {doubted && (
        <Checkbox key={doubted} name="isMeant" label={t.isMeant(doubted)} defaultChecked={false} />
      )}
    </ActionDialog>
  );
}

/** Opens by itself for someone who came from a product's Make an offer. */
export function RequestedOffer(): ReactNode {
  const listingId = useQueryParams().get('offer');
  const listing = useProduct(listingId ? { listingId } : null).data;
  return (
    listingId &&
    listing && (
      <OfferDialog listing={listing} onClose={() => changeQuery({ offer: null }, 'replace')} />
    )
  );
}
