import { ArrowLeft } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { BlockButton } from '@/components/safety/block-button';
import { Avatar } from '@/components/ui/content/avatar';
import { Note } from '@/components/ui/content/text';
import { ButtonLink } from '@/components/ui/controls/button';
import { Alert, FailureText } from '@/components/ui/feedback/alert';
import { Loaded } from '@/components/ui/feedback/loaded';
import { useIsWatching } from '@/components/ui/hooks/use-is-watching';
import { DocumentTitle } from '@/components/ui/layout/page';
import { Link } from '@/components/ui/navigation/link';
import { usePage, withPage } from '@/components/ui/navigation/use-list';
import { Failure } from '@/lib/domain/failure';
import { MESSAGES_PER_PAGE, type ThreadDetails } from '@/lib/domain/messages/thread';
import { commonTexts } from '@/lib/i18n/en/common';
import { messageTexts } from '@/lib/i18n/en/messages';
import { sellerPath } from '@/lib/routing/routes';
import { markThreadRead, useMessages } from '@/stores/messages/threads';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { Composer } from './composer';
import styles from './conversation.module.css';
import { MessageLog } from './message-log';
import { RequestedOffer } from './offer-dialog';

/** Safari slides the page up behind its keyboard, so the pane follows the part that is left. */
function followKeyboard(pane: HTMLDivElement): () => void {
  const listening = new AbortController();
  function fit(): void {
    if (visualViewport?.scale !== 1) return;
    const covered = innerHeight - visualViewport.height - visualViewport.offsetTop;
    pane.style.setProperty('--slid', `${visualViewport.offsetTop}px`);
    pane.style.setProperty('--keyboard', `${Math.max(0, covered)}px`);
  }
  for (const type of ['resize', 'scroll'])
    visualViewport?.addEventListener(type, fit, { signal: listening.signal });
  return () => listening.abort();
}

function ConversationHeader({
  thread: { other, shopName, isActiveRecently },
}: {
  thread: ThreadDetails;
}): ReactNode {
  const t = useTexts(messageTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const [listPage] = usePage();
  return (
    <div className={styles.header}>
      <ButtonLink
        href={withPage('/messages', listPage)}
        variant="quiet"
        size="icon"
        aria-label={t.back}
        className={styles.back}
      >
        <ArrowLeft />
      </ButtonLink>
      <Avatar person={other} />
      <div className={styles.name}>
        <h1>
          {other ? <Link href={sellerPath(other.username)}>{other.username}</Link> : deletedAccount}
        </h1>
        <div className={styles.about}>
          {shopName && <Note dir="auto">{shopName}</Note>}
          {isActiveRecently && <Note>{t.activeRecently}</Note>}
        </div>
      </div>
      {other && <BlockButton person={other} />}
    </div>
  );
}

export function Conversation({ thread }: { thread: ThreadDetails }): ReactNode {
  const t = useTexts(messageTexts);
  // Fixed when the thread opens, so that new messages add to the page and push nothing off it.
  const [from, setFrom] = useState(Math.max(1, thread.lastNumber - MESSAGES_PER_PAGE + 1));
  const messages = useMessages({ threadId: thread.id, from });
  const newestShown = messages.data?.at(-1)?.number;
  const shouldMarkRead = useIsWatching() && thread.unreadCount > 0;

  useEffect(() => {
    if (shouldMarkRead && newestShown)
      markThreadRead({ threadId: thread.id, upTo: newestShown }).catch(showFailure);
  }, [shouldMarkRead, thread.id, newestShown]);

  const loadOlder = (): void => setFrom(Math.max(1, from - MESSAGES_PER_PAGE));
  return (
    <div ref={followKeyboard} className={styles.conversation}>
      <DocumentTitle>{t.title}</DocumentTitle>
      <ConversationHeader thread={thread} />
      <div className={styles.middle}>
        <Loaded from={messages}>
          {(shown) => (
            <>
              <MessageLog
                thread={thread}
                messages={shown}
                onLoadOlder={from > 1 ? loadOlder : undefined}
              />
              {!thread.barrier && <RequestedOffer />}
            </>
          )}
        </Loaded>
      </div>
      <div className={styles.bottom}>
        {thread.barrier ? (
          <Alert>
            <FailureText failure={new Failure(thread.barrier)} />
          </Alert>
        ) : (
          <Composer thread={thread} />
        )}
      </div>
    </div>
  );
}
