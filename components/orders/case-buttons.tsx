import type { ReactNode } from 'react';
import { AttachmentField } from '@/components/photos/attachments';
import { useAttachments } from '@/components/photos/use-attachments';
import { useMember } from '@/components/session/member-guard';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextArea, TextField } from '@/components/ui/forms/field';
import { formatAddress } from '@/lib/domain/account/address';
import type { ParcelDetails } from '@/lib/domain/orders/order';
import { caseTexts } from '@/lib/i18n/en/cases';
import { answerCase } from '@/stores/orders/orders';
import { useTexts } from '@/stores/shell/language';

function AnswerButton({
  parcelId,
  kind,
}: {
  parcelId: string;
  kind: 'reply' | 'return' | 'staff';
}): ReactNode {
  const t = useTexts(caseTexts);
  const { business, savedAddress } = useMember();
  const attachments = useAttachments(`case:${parcelId}:${kind}`);
  const address = business?.address || (savedAddress ? formatAddress(savedAddress).join(', ') : '');
  return (
    <ActionButton
      label={t.answers[kind].label}
      initial={{ message: '', address: kind === 'return' ? address : '' }}
      onConfirm={(form) =>
        attachments.sendWith((photos) => answerCase({ parcelId, kind, photos, ...form }))
      }
    >
      <p>{t.answers[kind].text}</p>
      {kind === 'return' && <TextField name="address" label={t.address} required />}
      <TextArea name="message" label={t.message} rows={3} optional={kind !== 'reply'} />
      <AttachmentField attachments={attachments} />
    </ActionButton>
  );
}

/** The answers that leave the parcel where it is. A return that drags on can go to the staff too. */
export function CaseButtons({
  parcel,
  side,
}: {
  parcel: ParcelDetails;
  side: 'buyer' | 'seller';
}): ReactNode {
  const { id, status, problem } = parcel;
  const isOpen = problem !== null && problem.status !== 'closed';
  const mayCallStaff = isOpen ? problem.status !== 'with-staff' : status === 'withdrawn';
  return (
    <>
      {isOpen && <AnswerButton parcelId={id} kind="reply" />}
      {status === 'disputed' && side === 'seller' && <AnswerButton parcelId={id} kind="return" />}
      {mayCallStaff && <AnswerButton parcelId={id} kind="staff" />}
    </>
  );
}
