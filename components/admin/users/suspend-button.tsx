import type { ReactNode } from 'react';
import {
  DaysField,
  GroundsFields,
  NO_GROUNDS,
  OWN_GROUNDS,
  readDays,
  readGrounds,
} from '@/components/moderation/grounds-fields';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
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
  onDone?: () => void;
}

/** Banning is suspending by another name. */
export function SuspendButton({
  accountId,
  label,
  question,
  suggestedReason,
  overTargetId,
  isSuspended,
  onDone,
}: SuspendButtonProps): ReactNode {
  const { suspendEffect, alreadySuspended } = useTexts(adminUserTexts);
  return (
    <ActionButton
      label={label}
      title={question}
      isDestructive
      initial={{ ...(overTargetId ? NO_GROUNDS : OWN_GROUNDS), reason: suggestedReason ?? '' }}
      onConfirm={(form) =>
        suspendUser({ accountId, overTargetId, ...readGrounds(form), days: readDays(form) }).then(
          onDone,
        )
      }
    >
      <p>{isSuspended ? alreadySuspended : suspendEffect}</p>
      {!isSuspended && (
        <GroundsFields optional isUnprompted={!overTargetId}>
          <DaysField />
        </GroundsFields>
      )}
    </ActionButton>
  );
}
