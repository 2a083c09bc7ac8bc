import { useRef, useState, type ReactNode } from 'react';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Dialog } from '@/components/ui/feedback/dialog';
import { SelectField, TextArea } from '@/components/ui/forms/field';
import { referenceOf } from '@/lib/domain/reference';
import type { ReportReason, ReportTarget } from '@/lib/domain/safety/report';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { fileReport } from '@/stores/safety/safety';
import { useSession } from '@/stores/session/tokens';
import { useTexts } from '@/stores/shell/language';

export function ReportDialog({
  target,
  onClose,
}: {
  target: ReportTarget;
  onClose: () => void;
}): ReactNode {
  const t = useTexts(safetyTexts);
  const isMember = useSession((session) => session.token !== null);
  const filed = useRef<string>(undefined);
  const [receiptFor, setReceiptFor] = useState<string>();

  async function file(form: { reason: ReportReason; details: string }): Promise<void> {
    filed.current = await fileReport({ ...target, ...form });
  }

  if (receiptFor) {
    return (
      <Dialog key="receipt" title={t.receipt.title} onClose={onClose}>
        <p role="status">
          {t.receipt.text(referenceOf(receiptFor))} {isMember && t.receipt.outcome}
        </p>
      </Dialog>
    );
  }
  return (
    <ActionDialog
      label={t.report}
      title={t.reportTitles[target.kind]}
      initial={{ reason: 'other', details: '' }}
      onConfirm={file}
      onClose={() => (filed.current ? setReceiptFor(filed.current) : onClose())}
    >
      <SelectField name="reason" label={t.reason} options={t.reasons} />
      <TextArea name="details" label={t.details} hint={t.anonymous} rows={3} optional />
    </ActionDialog>
  );
}
