'use client';

import { MessageCircle, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { GroundsFields, NO_GROUNDS, readGrounds } from '@/components/moderation/grounds-fields';
import { Note, UserText } from '@/components/ui/content/text';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import type { ModeratedMessage, ReportCase } from '@/lib/domain/admin/moderation';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminMessageTexts } from '@/lib/i18n/en/admin-messages';
import { commonTexts } from '@/lib/i18n/en/common';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { formatDateTime } from '@/lib/i18n/format';
import { openThread, removeMessage, useAllMessages, useReportCases } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { SuspendButton } from '../users/suspend-button';
import { SuspendedBadge } from '../users/suspended-badge';
import { MessageSummary, ViewThreadButton } from './message-summary';
import { DismissButton, Evidence, ReportBadge } from './report-parts';

function RemoveButton({
  message: { id, content, photoCount },
  onDone,
}: {
  message: ModeratedMessage;
  onDone?: () => void;
}): ReactNode {
  const t = useTexts(adminMessageTexts);
  return (
    (content || photoCount > 0) && (
      <ActionButton
        label={t.remove}
        title={t.confirmRemove}
        isDestructive
        initial={NO_GROUNDS}
        onConfirm={(form) => removeMessage({ messageId: id, ...readGrounds(form) }).then(onDone)}
      >
        <p>{t.removeEffect}</p>
        <GroundsFields optional />
      </ActionButton>
    )
  );
}

function CaseRow({ report }: { report: ReportCase }): ReactNode {
  const t = useTexts(adminMessageTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const { reasons } = useTexts(safetyTexts);
  const { message, subject } = report;
  return (
    <Stack gap={2}>
      {message ? (
        <MessageSummary message={message} />
      ) : (
        <Row spread>
          <strong>
            {{ listing: t.deletedListing, review: t.review, seller: t.seller, message: t.seller }[
              report.kind
            ](subject?.username ?? deletedAccount)}
          </strong>
          <Note>{formatDateTime(report.createdAt)}</Note>
        </Row>
      )}
      {!message?.photos.length && <Evidence report={report} />}
      <Row>
        <ReportBadge report={report} />
        <SuspendedBadge person={subject} />
        <UserText>{report.details}</UserText>
      </Row>
      <Row>
        {message && (
          <ViewThreadButton
            label={t.viewThread}
            open={() => openThread({ messageId: message.id })}
          />
        )}
        {message && <RemoveButton message={message} />}
        {subject && (
          <SuspendButton
            accountId={subject.id}
            isSuspended={subject.isSuspended}
            label={message ? t.banSender : t.banSeller}
            question={t.confirmBan(subject.username)}
            suggestedReason={reasons[report.reason]}
            overTargetId={report.targetId}
          />
        )}
        <DismissButton report={report} />
      </Row>
    </Stack>
  );
}

/** Either action settles a report, so the other must still be at hand afterwards. */
function MessageRow({
  message,
  onChanged,
}: {
  message: ModeratedMessage;
  onChanged: () => void;
}): ReactNode {
  const t = useTexts(adminMessageTexts);
  const { sender, wasReported } = message;
  return (
    <Stack gap={2}>
      <MessageSummary message={message} />
      <Row>
        <ViewThreadButton label={t.viewThread} open={() => openThread({ messageId: message.id })} />
        {wasReported && <RemoveButton message={message} onDone={onChanged} />}
        <SuspendedBadge person={sender} />
        {wasReported && sender && !sender.isSuspended && (
          <SuspendButton
            accountId={sender.id}
            label={t.banSender}
            question={t.confirmBan(sender.username)}
            overTargetId={message.id}
            onDone={onChanged}
          />
        )}
        {message.openReports.map((report) => (
          <ReportBadge key={report.id} report={report} />
        ))}
      </Row>
    </Stack>
  );
}

function Rows<Item extends { id: string }>({
  items,
  children,
}: {
  items: Item[];
  children: (item: Item) => ReactNode;
}): ReactNode {
  return (
    <Panel>
      <DividedList>
        {items.map((item) => (
          <li key={item.id}>{children(item)}</li>
        ))}
      </DividedList>
    </Panel>
  );
}

export function AdminMessagesScreen(): ReactNode {
  const t = useTexts(adminMessageTexts);
  const { sections, nothingHere } = useTexts(adminTexts);
  const { tab, page, setTab, setPage } = useTabbedList(t.tabs, 'reported');
  const cases = useReportCases({ page: tab === 'reported' ? page : 1 });
  const messages = useAllMessages(tab === 'all' ? { page } : null);
  return (
    <Tabs
      label={sections.messages}
      tabs={t.tabs}
      counts={{ reported: cases.data?.total }}
      current={tab}
      onChange={setTab}
    >
      {tab === 'all' && <Note>{t.lookLogged}</Note>}
      {tab === 'reported' ? (
        <Paged
          from={cases}
          onPageChange={setPage}
          whenEmpty={<EmptyState icon={ShieldCheck} title={t.noReports} />}
        >
          {(items) => <Rows items={items}>{(report) => <CaseRow report={report} />}</Rows>}
        </Paged>
      ) : (
        <Paged
          from={messages}
          onPageChange={setPage}
          whenEmpty={<EmptyState icon={MessageCircle} title={nothingHere} />}
        >
          {(items) => (
            <Rows items={items}>
              {(message) => <MessageRow message={message} onChanged={messages.retry} />}
            </Rows>
          )}
        </Paged>
      )}
    </Tabs>
  );
}
