import type { ReactNode } from 'react';
import { SuspendButton } from '@/components/admin/users/suspend-button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextArea } from '@/components/ui/forms/field';
import { Row } from '@/components/ui/layout/layout';
import type { MemberFile } from '@/lib/domain/moderation/case-file';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminMemberTexts } from '@/lib/i18n/en/admin-member';
import { adminUserTexts } from '@/lib/i18n/en/admin-users';
import { activateUser } from '@/stores/admin/admin';
import { addNote, setTrust, warnMember } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { GroundsFields, OWN_GROUNDS, readGrounds } from '../grounds-fields';

export function MemberActions({ member }: { member: MemberFile }): ReactNode {
  const t = useTexts(adminMemberTexts);
  const users = useTexts(adminUserTexts);
  const { reason } = useTexts(adminTexts);
  const { id: accountId, username, isTrusted, isSuspended } = member;
  const why = <TextArea name="reason" label={reason} rows={2} optional />;
  return (
    <Row>
      <ActionButton
        label={t.addNote}
        initial={{ text: '' }}
        onConfirm={(form) => addNote({ accountId, ...form })}
      >
        <TextArea name="text" label={t.note} hint={t.noteHint} rows={3} required />
      </ActionButton>
      <ActionButton
        label={isTrusted ? t.withdrawTrust : t.giveTrust}
        initial={{ reason: '' }}
        onConfirm={(form) => setTrust({ accountId, isTrusted: !isTrusted, ...form })}
      >
        <p>{t.trustEffect}</p>
        {why}
      </ActionButton>
      <ActionButton
        label={t.warn}
        title={t.confirmWarn(username)}
        initial={OWN_GROUNDS}
        onConfirm={(form) => warnMember({ accountId, ...readGrounds(form) })}
      >
        <GroundsFields isUnprompted />
      </ActionButton>
      {isSuspended ? (
        <ActionButton
          label={users.activate}
          initial={{ reason: '' }}
          onConfirm={(form) => activateUser({ accountId, ...form })}
        >
          {why}
        </ActionButton>
      ) : (
        <SuspendButton
          accountId={accountId}
          label={users.suspend}
          question={users.confirmSuspend(username)}
        />
      )}
    </Row>
  );
}
