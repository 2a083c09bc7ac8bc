import type { ReactNode } from 'react';
import { ReportButton } from '@/components/safety/report-button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextArea } from '@/components/ui/forms/field';
import { Row } from '@/components/ui/layout/layout';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { sellerTexts } from '@/lib/i18n/en/seller';
import { answerReview } from '@/stores/catalog/sellers';
import { useTexts } from '@/stores/shell/language';

/** What a seller can do about a review of theirs. */
export function ReviewActions({
  parcelId,
  answer = '',
}: {
  parcelId: string;
  answer?: string;
}): ReactNode {
  const t = useTexts(sellerTexts);
  const { reportTitles } = useTexts(safetyTexts);
  return (
    <Row>
      <ActionButton
        label={t.answer}
        initial={{ answer }}
        onConfirm={(form) => answerReview({ parcelId, ...form })}
      >
        <TextArea name="answer" label={t.yourAnswer} hint={t.answerHint} rows={3} />
      </ActionButton>
      <ReportButton kind="review" targetId={parcelId} label={reportTitles.review} />
    </Row>
  );
}
