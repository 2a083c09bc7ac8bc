'use client';

import { MessageCircleOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { messageTexts } from '@/lib/i18n/en/messages';
import { useThread } from '@/stores/messages/threads';
import { useRouteId } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import { Conversation } from './conversation';
import styles from './panes.module.css';
import { ThreadList } from './thread-list';

export function ThreadScreen(): ReactNode {
  const t = useTexts(messageTexts);
  const id = useRouteId('messages');
  return (
    <div className={styles.panes}>
      <div className={styles.wideOnly}>
        <ThreadList heading={<p className={styles.heading}>{t.title}</p>} currentId={id} />
      </div>
      <Loaded from={useThread(id ? { threadId: id } : null)} pageTitle={t.title}>
        {(thread) =>
          thread ? (
            <Conversation key={thread.id} thread={thread} />
          ) : (
            <div>
              <EmptyState isPage icon={MessageCircleOff} title={t.notFound}>
                <ButtonLink href="/messages" variant="primary">
                  {t.back}
                </ButtonLink>
              </EmptyState>
            </div>
          )
        }
      </Loaded>
    </div>
  );
}
