'use client';

import { Inbox } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { Note, UserText } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { TextArea } from '@/components/ui/forms/field';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import type { ContactMessage } from '@/lib/domain/support/contact';
import { adminTexts } from '@/lib/i18n/en/admin';
import { contactTexts } from '@/lib/i18n/en/contact';
import { formatDateTime } from '@/lib/i18n/format';
import { answerEnquiry, setInboxStatus, useInbox } from '@/stores/admin/admin';
import { useCapabilities } from '@/stores/market/capabilities';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';

function Enquiry({ enquiry }: { enquiry: ContactMessage }): ReactNode {
  const { inbox: t, answer, answerHint, answered } = useTexts(adminTexts);
  const { sendsMail } = useCapabilities();
  const { subjects } = useTexts(contactTexts);
  const { id, name, email, subject, message, answers = [], status, createdAt } = enquiry;
  const isOpen = status === 'open';
  return (
    <Panel
      title={name}
      subtitle={formatDateTime(createdAt)}
      aside={<Badge>{subjects[subject]}</Badge>}
    >
      <UserText>{message}</UserText>
      {answers.map(({ text, at, staffName }) => (
        <Panel key={at} tone="sunken">
          <Note>{answered(staffName, formatDateTime(at))}</Note>
          <UserText>{text}</UserText>
        </Panel>
      ))}
      <Row spread>
        <a href={`mailto:${encodeURIComponent(email).replace('%40', '@')}`}>{email}</a>
        <Row>
          {sendsMail && (
            <ActionButton
              label={answer}
              initial={{ message: '' }}
              onConfirm={(form) => answerEnquiry({ enquiryId: id, ...form })}
            >
              <TextArea name="message" label={answer} hint={answerHint} rows={6} required />
            </ActionButton>
          )}
          <Button
            size="small"
            onClick={() =>
              setInboxStatus({ enquiryId: id, status: isOpen ? 'done' : 'open' }).catch(showFailure)
            }
          >
            {isOpen ? t.markDone : t.reopen}
          </Button>
        </Row>
      </Row>
    </Panel>
  );
}

export function InboxScreen(): ReactNode {
  const { inbox: t, sections, nothingHere } = useTexts(adminTexts);
  const { tab, page, setTab, setPage } = useTabbedList(t.tabs, 'open');
  const enquiries = useInbox({ tab, page });
  return (
    <Tabs
      label={sections.inbox}
      tabs={t.tabs}
      counts={enquiries.data?.counts}
      current={tab}
      onChange={setTab}
    >
      <Paged
        from={enquiries}
        onPageChange={setPage}
        whenEmpty={<EmptyState icon={Inbox} title={nothingHere} />}
      >
        {(items) => items.map((enquiry) => <Enquiry key={enquiry.id} enquiry={enquiry} />)}
      </Paged>
    </Tabs>
  );
}
