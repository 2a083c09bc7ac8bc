import type { ReactNode } from 'react';
import { StarsField } from '@/components/ui/content/stars';
import { Note } from '@/components/ui/content/text';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Alert } from '@/components/ui/feedback/alert';
import { TextArea } from '@/components/ui/forms/field';
import { Stack } from '@/components/ui/layout/layout';
import { lastWithdrawalDay } from '@/lib/domain/orders/deadlines';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { receivedAt } from '@/lib/domain/orders/parcel';
import { agreedReturnOf } from '@/lib/domain/orders/problem-case';
import { isolated } from '@/lib/domain/text';
import { parcelTexts } from '@/lib/i18n/en/parcel';
import { formatDateTime } from '@/lib/i18n/format';
import { reviewParcel } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';
import { ReviewWords } from './review-words';

interface Props {
  parcel: ParcelDetails;
}

/** The acknowledgement of a withdrawal, or how long there is left to make one. */
export function WithdrawalNote({ parcel }: Props): ReactNode {
  const t = useTexts(parcelTexts).withdrawal;
  const withdrawal = parcel.history.find(({ status }) => status === 'withdrawn');
  const delivered = receivedAt(parcel);
  const { returnTerms: terms, problem } = parcel;
  const wasAskedFor = agreedReturnOf(parcel, problem);
  if (withdrawal) {
    const when = formatDateTime(withdrawal.at);
    return (
      <Alert tone="blue">
        <p>{wasAskedFor ? t.agreed(when) : t.received(when)}</p>
        {terms && <p>{terms.address ? t.address(isolated(terms.address)) : t.noAddress}</p>}
        {terms && <p>{t.postage[terms.paidBy]}</p>}
      </Alert>
    );
  }
  return (
    delivered &&
    parcel.actions.includes('withdraw') && <Note>{t.until(lastWithdrawalDay(delivered))}</Note>
  );
}

export function GivenReview({ parcel: { review } }: Props): ReactNode {
  return (
    review && (
      <Stack gap={1}>
        <ReviewWords review={review} />
      </Stack>
    )
  );
}

export function ReviewButton({ parcel }: Props): ReactNode {
  const t = useTexts(parcelTexts).review;
  if (!parcel.mayReview) return null;

  async function send({ stars, text }: { stars: string; text: string }): Promise<void> {
    await reviewParcel({ parcelId: parcel.id, stars: Number(stars), text });
    showNotice(t.thanks);
  }

  return (
    <ActionButton label={t.write} initial={{ stars: '', text: '' }} onConfirm={send}>
      <StarsField name="stars" label={t.stars} describe={t.starCount} />
      <TextArea name="text" label={t.text} hint={t.anonymous} rows={3} optional />
    </ActionButton>
  );
}
