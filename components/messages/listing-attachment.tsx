import { useState, type ReactNode } from 'react';
import { VariantNote } from '@/components/catalog/variant-note';
import { Badge, type Tone } from '@/components/ui/content/badge';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Row, Stack } from '@/components/ui/layout/layout';
import { ItemSummary } from '@/components/ui/layout/list';
import { Link } from '@/components/ui/navigation/link';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import type { OfferDetails, OfferState } from '@/lib/domain/messages/offer';
import type { MessageDetails } from '@/lib/domain/messages/thread';
import { formatMoney } from '@/lib/domain/money';
import { messageTexts } from '@/lib/i18n/en/messages';
import { formatDateTime } from '@/lib/i18n/format';
import { productPath } from '@/lib/routing/routes';
import { addOfferToCart } from '@/stores/cart/cart';
import { answerOffer, withdrawOffer } from '@/stores/messages/threads';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { OfferDialog } from './offer-dialog';

const TONES: Partial<Record<OfferState, Tone>> = {
  open: 'yellow',
  accepted: 'green',
  used: 'green',
};

function OfferStatus({ offer: { price, state, expiresAt } }: { offer: OfferDetails }): ReactNode {
  const t = useTexts(messageTexts).offer;
  return (
    <div>
      <Row spread>
        <strong>{t.heading(formatMoney(price))}</strong>
        <Badge tone={TONES[state]}>{t.states[state]}</Badge>
      </Row>
      {(state === 'open' || state === 'accepted') && (
        <Note>{t.until(formatDateTime(expiresAt))}</Note>
      )}
    </div>
  );
}

function BuyButton({ listingId }: { listingId: string }): ReactNode {
  const t = useTexts(messageTexts).offer;
  const leadOn = useLeadOn();

  async function buy(): Promise<void> {
    await addOfferToCart({ listingId });
    leadOn('/cart');
  }

  return (
    <Button variant="primary" size="small" onClick={() => buy().catch(showFailure)}>
      {t.buy}
    </Button>
  );
}

/** A listing's card in a thread, with the offer on it if there is one. */
export function ListingAttachment({
  message: { listing, offer },
  canHaggle,
}: {
  message: MessageDetails;
  canHaggle: boolean;
}): ReactNode {
  const { offer: t, goneListing, sold } = useTexts(messageTexts);
  const [isOffering, setOffering] = useState(false);
  if (!listing) return <Note>{goneListing}</Note>;
  const isStanding = offer !== null && !['declined', 'withdrawn', 'lapsed'].includes(offer.state);

  return (
    <Stack gap={3}>
      <ItemSummary picture={listing.image}>
        <Link href={productPath(listing.id)}>{listing.title}</Link>
        <VariantNote of={listing} />
        <Note>
          {formatMoney(listing.price)}
          {listing.isSold && ` · ${sold}`}
        </Note>
      </ItemSummary>
      {offer && <OfferStatus offer={offer} />}
      <Row>
        {canHaggle && ((listing.takesOffers && !isStanding) || offer?.mayRedo) && (
          <Button size="small" onClick={() => setOffering(true)}>
            {t.make}
          </Button>
        )}
        {canHaggle && offer?.mayAnswer && (
          <>
            <Button
              variant="primary"
              size="small"
              onClick={() =>
                answerOffer({ offerId: offer.id, status: 'accepted' }).catch(showFailure)
              }
            >
              {t.accept}
            </Button>
            <Button size="small" onClick={() => setOffering(true)}>
              {t.counter}
            </Button>
            <Button
              size="small"
              onClick={() =>
                answerOffer({ offerId: offer.id, status: 'declined' }).catch(showFailure)
              }
            >
              {t.decline}
            </Button>
          </>
        )}
        {offer?.mayWithdraw && (
          <Button
            size="small"
            onClick={() => withdrawOffer({ offerId: offer.id }).catch(showFailure)}
          >
            {t.withdraw}
          </Button>
        )}
        {offer?.mayBuy && <BuyButton listingId={listing.id} />}
      </Row>
      {isOffering && (
        <OfferDialog
          listing={listing}
          counterTo={offer?.mayAnswer || offer?.mayRedo ? offer : null}
          onClose={() => setOffering(false)}
        />
      )}
    </Stack>
  );
}
