import { ArrowDown } from 'lucide-react';
import { Fragment, useState, type ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Button } from '@/components/ui/controls/button';
import { Alert } from '@/components/ui/feedback/alert';
import { Divider } from '@/components/ui/layout/panel';
import type { MessageDetails, ThreadDetails } from '@/lib/domain/messages/thread';
import { mentionsPayingOutside } from '@/lib/domain/moderation/flags';
import { daysAgo, now } from '@/lib/domain/time';
import { commonTexts } from '@/lib/i18n/en/common';
import { messageTexts } from '@/lib/i18n/en/messages';
import { formatDate } from '@/lib/i18n/format';
import { useWithPending } from '@/stores/messages/outbox';
import { useTexts } from '@/stores/shell/language';
import { MessageBubble } from './message-bubble';
import styles from './message-log.module.css';
import { useChatScroll } from './use-chat-scroll';

interface MessageLogProps {
  thread: ThreadDetails;
  messages: MessageDetails[];
  onLoadOlder?: () => void;
}

export function MessageLog({ thread, messages: stored, onLoadOlder }: MessageLogProps): ReactNode {
  const t = useTexts(messageTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const myId = useMember().id;
  const messages = useWithPending(thread.id, myId, stored);
  const newest = messages.at(-1);
  const last = newest?.number ?? 0;
  const { ref, onScroll, hasUnseen, jumpToEnd } = useChatScroll(
    messages[0]?.number ?? 0,
    last,
    newest?.senderId === myId,
  );
  // A page of old messages is not read out; the next new one is.
  const [quietAt, setQuietAt] = useState<number | null>(null);

  function loadOlder(): void {
    setQuietAt(last);
    onLoadOlder?.();
  }

  return (
    <>
      <div
        ref={ref}
        role="log"
        aria-label={t.history}
        aria-live={quietAt === last ? 'off' : 'polite'}
        tabIndex={0}
        className={styles.log}
        onScroll={onScroll}
      >
        {onLoadOlder && (
          <Button size="small" className={styles.older} onClick={loadOlder}>
            {t.loadOlder}
          </Button>
        )}
        {messages.map((message, index) => {
          const previous = messages[index - 1];
          const startsDay = !previous || daysAgo(previous.createdAt, message.createdAt) !== 0;
          const isMine = message.senderId === myId;
          return (
            <Fragment key={message.number}>
              {startsDay && (
                <Divider>
                  {daysAgo(message.createdAt, now()) === 0
                    ? t.today
                    : formatDate(message.createdAt)}
                </Divider>
              )}
              <MessageBubble
                message={message}
                isMine={isMine}
                sender={isMine ? t.you : (thread.other?.username ?? deletedAccount)}
                canHaggle={!thread.barrier}
              />
              {mentionsPayingOutside(message.content) && (
                <Alert tone="yellow">{t.payOutside}</Alert>
              )}
            </Fragment>
          );
        })}
      </div>
      {hasUnseen && (
        <Button variant="primary" size="small" className={styles.jump} onClick={jumpToEnd}>
          <ArrowDown />
          {t.jumpToNew}
        </Button>
      )}
    </>
  );
}
