import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { SentPhotos } from '@/components/photos/attachments';
import { ReportButton } from '@/components/safety/report-button';
import { Note, UserText, VisuallyHidden } from '@/components/ui/content/text';
import type { MessageDetails } from '@/lib/domain/messages/thread';
import { messageTexts } from '@/lib/i18n/en/messages';
import { safetyTexts } from '@/lib/i18n/en/safety';
import { formatTime } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import { ListingAttachment } from './listing-attachment';
import styles from './message-bubble.module.css';

interface MessageBubbleProps {
  message: MessageDetails;
  isMine: boolean;
  sender: string;
  canHaggle: boolean;
}

export function MessageBubble({
  message,
  isMine,
  sender,
  canHaggle,
}: MessageBubbleProps): ReactNode {
  const t = useTexts(messageTexts);
  const { reportTitles } = useTexts(safetyTexts);
  const { id, content, photos, listingId, isRemoved, createdAt } = message;
  return (
    <div className={clsx(styles.row, isMine && styles.mine)}>
      <div className={clsx(styles.bubble, listingId || isRemoved ? styles.card : styles.text)}>
        <VisuallyHidden>{sender}:</VisuallyHidden>
        {isRemoved && <Note>{t.removed}</Note>}
        <SentPhotos photos={photos} />
        {content && <UserText>{content}</UserText>}
        {listingId && <ListingAttachment message={message} canHaggle={canHaggle} />}
        <time dateTime={createdAt}>{formatTime(createdAt)}</time>
      </div>
      {!isMine && (content || photos.length > 0) && (
        <ReportButton
          kind="message"
          targetId={id}
          label={reportTitles.message}
          isIconOnly
          className={styles.report}
        />
      )}
    </div>
  );
}
