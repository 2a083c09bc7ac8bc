import type { ReactNode } from 'react';
import { Stars } from '@/components/ui/content/stars';
import { Note, UserText } from '@/components/ui/content/text';
import { Stack } from '@/components/ui/layout/layout';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { useTexts } from '@/stores/shell/language';

export function ReviewWords({
  review,
}: {
  review: NonNullable<ParcelDetails['review']>;
}): ReactNode {
  const t = useTexts(sellerTexts);
  const { stars, text, answer, isRemoved } = review;
  if (isRemoved) return <Note>{t.reviewRemoved}</Note>;
  return (
    <Stack gap={1}>
      <Stars count={stars} />
      {text && <UserText>{text}</UserText>}
      {answer && (
        <>
          <Note>{t.sellersAnswer}</Note>
          <UserText>{answer}</UserText>
        </>
      )}
    </Stack>
  );
}
