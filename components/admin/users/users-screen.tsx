'use client';

import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { MemberLink } from '@/components/moderation/member/member-link';
import { Badge } from '@/components/ui/content/badge';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { TextField, SelectField } from '@/components/ui/forms/field';
import { SearchField } from '@/components/ui/forms/search-field';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { Columns } from '@/components/ui/layout/layout';
import { Paged } from '@/components/ui/navigation/paged';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { USER_SORTS, type UserRow } from '@/lib/domain/admin/moderation';
import { oneOf } from '@/lib/domain/one-of';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminUserTexts } from '@/lib/i18n/en/admin-users';
import { formatCount, formatDate } from '@/lib/i18n/format';
import { activateUser, deleteUser, useUsers } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { showFailure } from '@/stores/shell/notices';
import { SuspendButton } from './suspend-button';
import styles from './users-screen.module.css';

function UserActions({ user: { id, username, status } }: { user: UserRow }): ReactNode {
  const t = useTexts(adminUserTexts);
  const { reason } = useTexts(adminTexts);
  return (
    <>
      {status === 'active' ? (
        <SuspendButton accountId={id} label={t.suspend} question={t.confirmSuspend(username)} />
      ) : (
        <Button size="small" onClick={() => activateUser({ accountId: id }).catch(showFailure)}>
          {t.activate}
        </Button>
      )}
      <ActionButton
        label={t.delete}
        title={t.confirmDelete}
        isDestructive
        initial={{ reason: '' }}
        onConfirm={(form) => deleteUser({ accountId: id, ...form })}
      >
        <p>{t.deleteEffect(username)}</p>
        <TextField name="reason" label={reason} hint={t.deleteReason} optional />
      </ActionButton>
    </>
  );
}

export function UsersScreen(): ReactNode {
  const t = useTexts(adminUserTexts);
  const shared = useTexts(adminTexts);
  const {
    tab: sortBy,
    setTab: setSort,
    searchQuery,
    setSearchQuery,
    page,
    setPage,
  } = useTabbedList(t.sorts, 'newest');

  const columns: Column<UserRow>[] = [
    {
      header: t.columns.username,
      kind: 'main',
      cell: ({ id, username, suspensionReason }) => (
        <>
          <strong>
            <MemberLink person={{ id, username }} />
          </strong>
          {suspensionReason && (
            <Note title={suspensionReason} className={styles.reason}>
              {suspensionReason}
            </Note>
          )}
        </>
      ),
    },
    { header: t.columns.email, kind: 'main', cell: ({ email }) => email },
    { header: t.columns.joined, kind: 'number', cell: ({ createdAt }) => formatDate(createdAt) },
    {
      header: shared.columns.status,
      cell: ({ status }) => (
        <Badge tone={status === 'active' ? 'green' : 'red'}>{t.statuses[status]}</Badge>
      ),
    },
    {
      header: t.columns.purchases,
      kind: 'number',
      cell: (user) => formatCount(user.totalPurchases),
    },
    { header: t.columns.listings, kind: 'number', cell: (user) => formatCount(user.totalListings) },
    {
      header: shared.columns.actions,
      kind: 'actions',
      cell: (user) => <UserActions user={user} />,
    },
  ];

  return (
    <>
      <Columns>
        <SearchField label={t.search} value={searchQuery} onChange={setSearchQuery} />
        <SelectField
          name="sortBy"
          label={t.sortBy}
          hideLabel
          options={t.sorts}
          value={sortBy}
          onChange={(event) => setSort(oneOf(USER_SORTS, event.target.value) ?? 'newest')}
        />
      </Columns>
      <Paged
        from={useUsers({ searchQuery, sortBy, page })}
        onPageChange={setPage}
        whenEmpty={<EmptyState icon={SearchX} title={t.noMatch} />}
      >
        {(users) => (
          <DataTable
            label={shared.sections.users}
            columns={columns}
            items={users}
            keyOf={({ id }) => id}
          />
        )}
      </Paged>
    </>
  );
}
