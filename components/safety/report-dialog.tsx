import { useRef, useState, type ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { ActionDialog } from '@/components/ui/feedback/action-dialog';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Checkbox } from '@/components/ui/forms/choice';
import { TextField, SelectField, TextArea } from '@/components/ui/forms/field';
import { Columns } from '@/components/ui/layout/layout';
import { isHostedShop } from '@/lib/domain/capabilities';
import { referenceOf } from '@/lib/domain/reference';
import { bandOfReason, type ReportReason, type ReportTarget } from '@/lib/domain/safety/report';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { usePreferences } from '@/stores/discretion/preferences';
import { useCapabilities } from '@/stores/market/capabilities';
import { fileReport } from '@/stores/safety/safety';
import { useToken } from '@/stores/session/tokens';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

const BLANK = {
  reason: 'other' as ReportReason,
  details: '',
  name: '',
  email: '',
  inGoodFaith: false,
};

export function ReportDialog({
  target,
  onClose,
}: {
  target: ReportTarget;
  onClose: () => void;
}): ReactNode {
  const t = useTexts(safetyTexts);
  const isMember = useToken() !== null;
  const { language } = usePreferences();
  const capabilities = useCapabilities();
  const isMailed = capabilities.sendsMail && !isMember;
  const filed = useRef<string>(undefined);
  const [receiptFor, setReceiptFor] = useState<string>();

  async function file(form: typeof BLANK): Promise<void> {
    filed.current = await fileReport({ ...target, ...form, language });
    // It may hide the listing, and take this dialog with the page.
    if (bandOfReason(form.reason) === 'grave')
      showNotice(t.receipt.text(referenceOf(filed.current)));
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
      initial={BLANK}
      onConfirm={file}
      onClose={() => (filed.current ? setReceiptFor(filed.current) : onClose())}
    >
      <SelectField name="reason" label={t.reason} hint={t.police} options={t.reasons} />
      <TextArea name="details" label={t.details} hint={t.anonymous} rows={3} optional />
      <Columns gap={3}>
        <TextField name="name" label={t.name} autoComplete="name" optional />
        <TextField
          name="email"
          type="email"
          label={t.email}
          hint={isMailed && t.mailHint}
          autoComplete="email"
          optional
        />
      </Columns>
      <Note>{t.contactHint}</Note>
      <Checkbox name="inGoodFaith" label={t.goodFaith} required={isHostedShop(capabilities)} />
    </ActionDialog>
  );
}
