import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextArea } from '@/components/ui/forms/field';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminUserTexts } from '@/lib/i18n/en/admin-users';
import { suspendUser } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';

interface SuspendButtonProps {
  accountId: string;
  label: string;
  question: string;
  suggestedReason?: string;
  overTargetId?: string;
  /** Then it only settles the report. */
  isSuspended?: boolean;
}

/** Banning is suspending by another name. */
export function SuspendButton({
  accountId,
  label,
  question,
  suggestedReason,
  overTargetId,
  isSuspended,
}: SuspendButtonProps): ReactNode {
  const { suspendEffect, alreadySuspended } = useTexts(adminUserTexts);
  const { reason } = useTexts(adminTexts);
  return (
    <ActionButton
      label={label}
      title={question}
      isDestructive
      initial={{ reason: suggestedReason ?? '' }}
      onConfirm={(form) => suspendUser({ accountId, overTargetId, ...form })}
    >
      <p>{isSuspended ? alreadySuspended : suspendEffect}</p>
      {!isSuspended && <TextArea name="reason" label={reason} rows={2} optional />}
    </ActionButton>
  );
}
