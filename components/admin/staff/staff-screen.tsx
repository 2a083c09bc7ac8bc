'use client';

import { UserCog } from 'lucide-react';
import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/content/badge';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { Loaded } from '@/components/ui/feedback/loaded';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { PasswordField } from '@/components/ui/forms/password-field';
import { type Column, DataTable } from '@/components/ui/layout/data-table';
import { Row } from '@/components/ui/layout/layout';
import type { Staff } from '@/lib/domain/session/session';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminStaffTexts } from '@/lib/i18n/en/admin-staff';
import { formatDate } from '@/lib/i18n/format';
import {
  addStaff,
  removeStaff,
  resetStaff,
  setStaffRole,
  useTeam,
  type Colleague,
} from '@/stores/admin/staff';
import { useStaff } from '@/stores/admin/staff-session';
import { useTexts } from '@/stores/shell/language';

function Actions({ id: staffId, username, role }: Colleague): ReactNode {
  const t = useTexts(adminStaffTexts);
  const { login } = useTexts(adminTexts);
  const other = role === 'owner' ? 'moderator' : 'owner';
  if (useStaff().data?.id === staffId) return null;
  return (
    <>
      <ActionButton
        label={t.makeRole[other]}
        onConfirm={() => setStaffRole({ staffId, role: other })}
      >
        <p>{t.roleHint}</p>
      </ActionButton>
      <ActionButton
        label={t.reset}
        initial={{ password: '' }}
        onConfirm={(form) => resetStaff({ staffId, ...form })}
      >
        <p>{t.resetEffect(username)}</p>
        <PasswordField
          name="password"
          label={login.password}
          autoComplete="new-password"
          required
        />
      </ActionButton>
      <ActionButton label={t.remove} isDestructive onConfirm={() => removeStaff({ staffId })}>
        <p>{t.removeEffect(username)}</p>
      </ActionButton>
    </>
  );
}

export function StaffScreen(): ReactNode {
  const t = useTexts(adminStaffTexts);
  const shared = useTexts(adminTexts);
  const columns: Column<Colleague>[] = [
    {
      header: shared.login.username,
      kind: 'main',
      cell: ({ username }) => <strong>{username}</strong>,
    },
    {
      header: t.role,
      cell: ({ role, hasAuthenticator }) => (
        <Row>
          {t.roles[role]}
          {hasAuthenticator && <Badge tone="green">{t.hasAuthenticator}</Badge>}
        </Row>
      ),
    },
    { header: shared.columns.date, kind: 'number', cell: ({ createdAt }) => formatDate(createdAt) },
    { header: shared.columns.actions, kind: 'actions', cell: (one) => <Actions {...one} /> },
  ];
  return (
    <>
      <Row>
        <ActionButton
          label={t.add}
          variant="primary"
          initial={{ username: '', password: '', role: 'moderator' as Staff['role'] }}
          onConfirm={(form) => addStaff(form)}
        >
          <TextField
            name="username"
            label={shared.login.username}
            autoComplete="off"
            autoCapitalize="none"
            required
          />
          <PasswordField
            name="password"
            label={shared.login.password}
            autoComplete="new-password"
            required
          />
          <SelectField name="role" label={t.role} hint={t.roleHint} options={t.roles} />
        </ActionButton>
      </Row>
      <Loaded from={useTeam()}>
        {(team) =>
          team.length === 0 ? (
            <EmptyState icon={UserCog} title={t.empty} />
          ) : (
            <DataTable
              label={shared.sections.staff}
              columns={columns}
              items={team}
              isWide
              keyOf={({ id }) => id}
            />
          )
        }
      </Loaded>
    </>
  );
}
