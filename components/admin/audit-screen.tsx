'use client';

import { ScrollText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { EmptyState } from '@/components/ui/feedback/empty-state';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { Paged } from '@/components/ui/navigation/paged';
import { usePage } from '@/components/ui/navigation/use-list';
import type { AuditDetails } from '@/lib/domain/admin/audit';
import { referenceOf } from '@/lib/domain/reference';
import { COMMAND_LINE_ID } from '@/lib/domain/session/session';
import { isolated } from '@/lib/domain/text';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminAuditTexts } from '@/lib/i18n/en/admin-audit';
import { commonTexts } from '@/lib/i18n/en/common';
import { orderTexts } from '@/lib/i18n/en/orders';
import { formatDateTime } from '@/lib/i18n/format';
import { useAuditLog } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';

export function AuditScreen(): ReactNode {
  const t = useTexts(adminAuditTexts);
  const { sections, nothingHere } = useTexts(adminTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const { statuses } = useTexts(orderTexts);
  const [page, setPage] = usePage();

  function subjectOf(entry: AuditDetails): string {
    const parts = [
      entry.username ?? (entry.accountId && deletedAccount),
      entry.listingId && (entry.title ?? t.deletedListing),
      (entry.count ?? 1) > 1 && `× ${entry.count}`,
      entry.referenceId && `#${referenceOf(entry.referenceId)}`,
      entry.status && statuses[entry.status],
      entry.reason,
      ...(entry.changes ?? []).map(({ name, from, to }) => t.change(name, from, to)),
    ];
    return parts.flatMap((part) => (part ? isolated(part) : [])).join(' · ');
  }

  const columns: Column<AuditDetails>[] = [
    {
      header: t.columns.time,
      kind: 'name',
      cell: ({ createdAt, staffId, staffName }) => (
        <>
          {formatDateTime(createdAt)}
          {staffId === COMMAND_LINE_ID && <Note>{t.by(t.commandLine)}</Note>}
          {staffName && <Note>{t.by(staffName)}</Note>}
        </>
      ),
    },
    {
      header: t.columns.action,
      kind: 'main',
      cell: (entry) => (
        <>
          {t.actions[entry.action]}
          <Note>{subjectOf(entry)}</Note>
        </>
      ),
    },
  ];
  return (
    <Paged
      from={useAuditLog({ page })}
      onPageChange={setPage}
      whenEmpty={<EmptyState icon={ScrollText} title={nothingHere} />}
    >
      {(entries) => (
        <DataTable
          label={sections.audit}
          columns={columns}
          items={entries}
          keyOf={({ id }) => id}
        />
      )}
    </Paged>
  );
}
