import type { ReactNode } from 'react';
import { SuspendedBadge } from '@/components/admin/users/suspended-badge';
import { Badge } from '@/components/ui/content/badge';
import { Note, UserText } from '@/components/ui/content/text';
import { Fact, Facts } from '@/components/ui/layout/facts';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import {
  type MemberFile,
  type MemberNote,
  type ReportRecord,
} from '@/lib/domain/moderation/case-file';
import { adminAuditTexts } from '@/lib/i18n/en/admin-audit';
import { adminMemberTexts } from '@/lib/i18n/en/admin-member';
import { adminUserTexts } from '@/lib/i18n/en/admin-users';
import { decisionTexts } from '@/lib/i18n/en/decisions';
import { deskTexts } from '@/lib/i18n/en/desk';
import { formatCount, formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import { MemberActions } from './member-actions';
import { MemberLink } from './member-link';

export function RecordText({
  record: { upheld, dismissed, open },
}: {
  record: ReportRecord;
}): ReactNode {
  return useTexts(deskTexts).record(upheld, dismissed, open);
}

function NoteLine({ note: { text, createdAt, staffName } }: { note: MemberNote }): ReactNode {
  const { by } = useTexts(adminAuditTexts);
  return (
    <div>
      <UserText>{text}</UserText>
      <Note>
        {formatDateTime(createdAt)} {staffName && by(staffName)}
      </Note>
    </div>
  );
}

interface MemberCardProps {
  member: MemberFile;
  role?: string;
  /** The decisions against them. */
  children: ReactNode;
}

/** Who the member is, and how they have behaved. */
export function MemberCard({ member, role, children }: MemberCardProps): ReactNode {
  const t = useTexts(adminMemberTexts);
  const { columns } = useTexts(adminUserTexts);
  const { lasts, until } = useTexts(decisionTexts);
  const {
    username,
    shopName,
    business,
    consents = [],
    suspendedUntil,
    decisionCount,
    notes,
  } = member;
  return (
    <Panel
      title={role ? `${role}: ${username}` : username}
      subtitle={[shopName, business?.name, member.email].filter(Boolean).join(' · ')}
      aside={
        <Row>
          {member.isTrusted && <Badge tone="green">{t.trusted}</Badge>}
          <SuspendedBadge person={member} />
        </Row>
      }
    >
      <Facts>
        <Fact label={columns.username}>
          <MemberLink person={member} />
        </Fact>
        {suspendedUntil && <Fact label={lasts}>{until(formatDateTime(suspendedUntil))}</Fact>}
        <Fact label={columns.joined}>{formatDateTime(member.createdAt)}</Fact>
        <Fact label={t.activeListings}>{formatCount(member.activeListings)}</Fact>
        <Fact label={columns.purchases}>{formatCount(member.purchases)}</Fact>
        <Fact label={t.reportsOn}>
          <RecordText record={member.reportsOn} />
        </Fact>
        <Fact label={t.reportsBy}>
          <RecordText record={member.reportsBy} />
        </Fact>
        {consents.map(({ version, at }) => (
          <Fact key={version} label={t.consent}>
            {t.consentTo(version, formatDateTime(at))}
          </Fact>
        ))}
      </Facts>
      <MemberActions member={member} />
      {decisionCount > 0 && <h3>{t.history(decisionCount)}</h3>}
      {decisionCount > 0 && children}
      {notes.length > 0 && <h3>{t.notes}</h3>}
      {notes.map((note) => (
        <NoteLine key={note.id} note={note} />
      ))}
    </Panel>
  );
}
