import { MessageCircle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useMember } from '@/components/session/member-guard';
import { Avatar } from '@/components/ui/content/avatar';
import { CountBadge } from '@/components/ui/content/badge';
import { Note, VisuallyHidden } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Stack } from '@/components/ui/layout/layout';
import { Link } from '@/components/ui/navigation/link';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage, withPage } from '@/components/ui/navigation/use-list';
import type { Message, ThreadSummary } from '@/lib/domain/messages/thread';
import { now } from '@/lib/domain/time';
import { commonTexts } from '@/lib/i18n/en/common';
import { messageTexts } from '@/lib/i18n/en/messages';
import { formatRelative } from '@/lib/i18n/relative-time';
import { threadPath } from '@/lib/routing/routes';
import { useThreads } from '@/stores/messages/threads';
import { useUnread } from '@/stores/notifications/notifications';
import { useTexts } from '@/stores/shell/language';
import styles from './thread-list.module.css';

function Preview({ message }: { message: Message | null }): ReactNode {
  const t = useTexts(messageTexts);
  const myId = useMember().id;
  if (!message) return t.previews.none;
  if (message.isRemoved) return t.removed;
  const attached = message.offerId ? 'offer' : 'listing';
  const text = message.content || t.previews[message.photos.length > 0 ? 'photo' : attached];
  return (
    <>
      {message.senderId === myId && t.youPrefix}
      <bdi>{text}</bdi>
    </>
  );
}

function ThreadRow({
  thread,
  isCurrent,
}: {
  thread: ThreadSummary;
  isCurrent: boolean;
}): ReactNode {
  const t = useTexts(messageTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const [listPage] = usePage();
  const isUnread = thread.unreadCount > 0;
  return (
    <Link
      href={withPage(threadPath(thread.id), listPage)}
      aria-current={isCurrent ? 'page' : undefined}
      data-unread={isUnread || undefined}
      className={styles.row}
    >
      <span className={styles.avatar}>
        <Avatar person={thread.other} />
      </span>
      <strong className={styles.clipped}>{thread.other?.username ?? deletedAccount}</strong>
      <time dateTime={thread.updatedAt}>{formatRelative(thread.updatedAt, now(), t)}</time>
      <span className={styles.clipped}>
        <Preview message={thread.lastMessage} />
      </span>
      <CountBadge count={thread.unreadCount} className={styles.count} />
      {isUnread && <VisuallyHidden>{t.unread}</VisuallyHidden>}
    </Link>
  );
}

interface ThreadListProps {
  heading: ReactNode;
  currentId?: string;
  children?: ReactNode;
}

export function ThreadList({ heading, currentId, children }: ThreadListProps): ReactNode {
  const t = useTexts(messageTexts);
  const [page, setPage] = usePage({ history: 'replace' });
  const { messages: unreadCount } = useUnread();
  const empty = (
    <EmptyState icon={MessageCircle} title={t.empty.title} text={t.empty.text}>
      <ButtonLink href="/products" variant="primary">
        {t.empty.action}
      </ButtonLink>
    </EmptyState>
  );
  return (
    <nav aria-label={t.conversations} className={styles.list}>
      <Stack gap={1} className={styles.top}>
        {heading}
        {unreadCount > 0 && <Note>{t.youHaveUnread(unreadCount)}</Note>}
        {children}
      </Stack>
      <Paged from={useThreads({ page })} onPageChange={setPage} whenEmpty={empty}>
        {(threads) => (
          <ul>
            {threads.map((thread) => (
              <li key={thread.id}>
                <ThreadRow thread={thread} isCurrent={thread.id === currentId} />
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </nav>
  );
}
