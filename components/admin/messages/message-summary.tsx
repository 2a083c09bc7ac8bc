import { useState, type ReactNode } from 'react';
import { SentPhotos } from '@/components/photos/attachments';
import { Note, UserText } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Dialog } from '@/components/ui/feedback/dialog';
import { Row, Stack } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import type { ModeratedMessage } from '@/lib/domain/admin/moderation';
import { adminMessageTexts } from '@/lib/i18n/en/admin-messages';
import { commonTexts } from '@/lib/i18n/en/common';
import { formatDateTime } from '@/lib/i18n/format';
import { useSamples, useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { ReportBadge } from './report-parts';

export function MessageSummary({ message }: { message: ModeratedMessage }): ReactNode {
  const t = useTexts(adminMessageTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const { sender, recipient, content, photos, photoCount, isRemoved, offerId, createdAt } = message;
  const kind = offerId ? 'offer' : 'listing';
  const removal = sender ? 'removed' : 'erased';
  return (
    <div>
      <Row spread>
        <strong>
          {t.between(sender?.username ?? deletedAccount, recipient?.username ?? deletedAccount)}
        </strong>
        <Note>{formatDateTime(createdAt)}</Note>
      </Row>
      {content && <UserText>{content}</UserText>}
      {message.isVeiled && <Note>{t.veiled}</Note>}
      {!content && !message.isVeiled && photoCount === 0 && (
        <Note>{t.placeholders[isRemoved ? removal : kind]}</Note>
      )}
      {photoCount > photos.length && <Note>{t.privatePhotos(photoCount)}</Note>}
      <SentPhotos photos={photos} />
    </div>
  );
}

export function ThreadMessages({ messages }: { messages: ModeratedMessage[] }): ReactNode {
  const t = useTexts(adminMessageTexts);
  return (
    <>
      {messages.length === 0 && <p>{t.nothingWritten}</p>}
      <DividedList>
        {messages.map((message) => (
          <li key={message.id}>
            <MessageSummary message={message} />
            {message.openReports.map((report) => (
              <ReportBadge key={report.id} report={report} />
            ))}
          </li>
        ))}
      </DividedList>
    </>
  );
}

export function ViewThreadButton({
  label,
  open,
}: {
  label: string;
  open: () => Promise<ModeratedMessage[]>;
}): ReactNode {
  const t = useTexts(adminMessageTexts);
  const [opened, setMessages] = useState<ModeratedMessage[]>();
  const messages = useSamples().inAnswer(opened);
  return (
    <>
      <Button size="small" onClick={() => open().then(setMessages, showFailure)}>
        {label}
      </Button>
      {messages && (
        <Dialog title={t.thread} size="wide" onClose={() => setMessages(undefined)}>
          <Stack>
            <Note>{t.logged}</Note>
            <ThreadMessages messages={messages} />
          </Stack>
        </Dialog>
      )}
    </>
  );
}
