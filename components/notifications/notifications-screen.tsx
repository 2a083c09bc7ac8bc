'use client';

import { Bell } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { ButtonLink, Button } from '@/components/ui/controls/button';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { useIsWatching } from '@/components/ui/hooks/use-is-watching';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { Panel } from '@/components/ui/layout/panel';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import { notificationTexts } from '@/lib/i18n/en/notifications';
import {
  markNotificationsRead,
  useNotifications,
  useUnread,
} from '@/stores/notifications/notifications';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { NotificationList } from './notification-list';

export function NotificationsScreen(): ReactNode {
  const t = useTexts(notificationTexts);
  const [page, setPage] = usePage();
  const notifications = useNotifications({ page });
  const isWatching = useIsWatching();
  const shown = notifications.data?.items;
  const hasUnreadElsewhere =
    useUnread().notifications > 0 && (notifications.data?.pageCount ?? 1) > 1;

  useEffect(() => {
    const unread = shown?.filter(({ isUnread }) => isUnread).map(({ id }) => id) ?? [];
    if (isWatching && unread.length > 0) markNotificationsRead({ ids: unread }).catch(showFailure);
  }, [shown, isWatching]);

  const markAll = (
    <Button size="small" onClick={() => markNotificationsRead({ ids: 'all' }).catch(showFailure)}>
      {t.markAllRead}
    </Button>
  );
  return (
    <Page title={t.title} width="medium" actions={hasUnreadElsewhere && markAll}>
      <Paged
        from={notifications}
        onPageChange={setPage}
        whenEmpty={<EmptyState icon={Bell} {...t.empty} />}
      >
        {(items) => (
          <Panel>
            <NotificationList notifications={items} />
          </Panel>
        )}
      </Paged>
      <Row>
        <ButtonLink href="/decisions" size="small">
          {t.decisions}
        </ButtonLink>
      </Row>
    </Page>
  );
}
