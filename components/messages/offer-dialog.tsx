import type { ReactNode } from 'react';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { TextField } from '@/components/ui/forms/field';
import type { MessageDetails } from '@/lib/domain/messages/thread';
import { formatMoney } from '@/lib/domain/money';
import { messageTexts } from '@/lib/i18n/en/messages';
import { counterOffer, makeOffer } from '@/stores/messages/threads';
import { changeQuery, useQueryParams } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';

interface OfferDialogProps {
  listing: NonNullable<MessageDetails['listing']>;
  /** The id of the offer being answered, if any. */
  counterTo?: string;
  onClose: () => void;
}

export function OfferDialog({ listing, counterTo, onClose }: OfferDialogProps): ReactNode {
  const t = useTexts(messageTexts).offer;
  const send = ({ price }: { price: string }): Promise<void> =>
    counterTo
      ? counterOffer({ offerId: counterTo, price })
      : makeOffer({ listingId: listing.id, price });
  return (
    <ActionDialog
      label={counterTo ? t.counter : t.make}
      initial={{ price: '' }}
      onConfirm={send}
      onClose={onClose}
    >
      <strong>{listing.title}</strong>
      <TextField
        name="price"
        label={t.price}
        hint={t.terms(formatMoney(listing.price))}
        inputMode="decimal"
        autoComplete="off"
        required
      />
    </ActionDialog>
  );
}

/** Opens by itself for someone who came from a product's Make an offer. */
export function RequestedOffer({ messages }: { messages: MessageDetails[] }): ReactNode {
  const listingId = useQueryParams().get('offer');
  const listing = listingId && messages.find((message) => message.listingId === listingId)?.listing;
  return (
    listing && (
      <OfferDialog listing={listing} onClose={() => changeQuery({ offer: null }, 'replace')} />
    )
  );
}
