import type { ReactNode } from 'react';
import { ReportBadge, Evidence } from '@/components/admin/messages/report-parts';
import { Note, UserText } from '@/components/ui/content/text';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import type { CaseReport } from '@/lib/domain/moderation/case-file';
import { referenceOf } from '@/lib/domain/reference';
import { isolated } from '@/lib/domain/text';
import { adminMemberTexts } from '@/lib/i18n/en/admin-member';
import { deskTexts } from '@/lib/i18n/en/desk';
import { formatDate, formatDateTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import { RecordText } from '../member/member-card';
import { MemberLink } from '../member/member-link';

function Reporter({
  report: { reporter, contact, inGoodFaith },
}: {
  report: CaseReport;
}): ReactNode {
  const t = useTexts(deskTexts);
  const { reportsBy } = useTexts(adminMemberTexts);
  const given = [contact?.name, contact?.email, inGoodFaith && t.goodFaith].filter(Boolean);
  return (
    <>
      <Note>
        {reporter ? <MemberLink person={reporter} /> : t.guest}
        {given.map((part) => ` · ${isolated(String(part))}`)}
      </Note>
      {reporter && (
        <Note>
          {t.reporter(formatDate(reporter.createdAt), reporter.activeListings)} {reportsBy}:{' '}
          <RecordText record={reporter.reportsBy} />
        </Note>
      )}
    </>
  );
}

export function CaseReports({
  reports,
  withEvidence,
}: {
  reports: CaseReport[];
  withEvidence: boolean;
}): ReactNode {
  const t = useTexts(deskTexts);
  const isNew = ({ evidence, pictures }: CaseReport, index: number): boolean =>
    reports.findIndex(
      (other) => other.evidence === evidence && String(other.pictures) === String(pictures),
    ) === index;
  return (
    <Panel title={t.tabs.report}>
      <DividedList>
        {reports.map((report, index) => (
          <li key={report.id}>
            <Stack gap={1}>
              <Row spread>
                <ReportBadge report={report} />
                <Note>
                  #{referenceOf(report.id)} · {formatDateTime(report.createdAt)}
                </Note>
              </Row>
              {report.details && <UserText>{report.details}</UserText>}
              <Reporter report={report} />
              {withEvidence && isNew(report, index) && <Evidence report={report} />}
            </Stack>
          </li>
        ))}
      </DividedList>
    </Panel>
  );
}
