import { useState, type ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/content/badge';
import { Price } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Selectable, SelectionBar, useSelection } from '@/components/ui/controls/selection';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { TextArea } from '@/components/ui/forms/field';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { ItemSummary } from '@/components/ui/layout/list';
import type { ModeratedListing } from '@/lib/domain/admin/moderation';
import type { ListingStatus } from '@/lib/domain/catalog/listing';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminProductTexts } from '@/lib/i18n/en/admin-products';
import { commonTexts } from '@/lib/i18n/en/common';
import { formatDate } from '@/lib/i18n/format';
import { approveListings, rejectListing } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { ListingDialog } from './listing-dialog';
import { ReportBadge } from './report-parts';

const TONES: Partial<Record<ListingStatus, Tone>> = {
  pending: 'yellow',
  resubmitted: 'yellow',
  approved: 'green',
  rejected: 'red',
};

function ApproveButton({
  ids,
  onDone,
  children,
}: {
  ids: string[];
  onDone?: () => void;
  children: string;
}): ReactNode {
  const t = useTexts(adminProductTexts);
  async function approve(): Promise<void> {
    await approveListings({ listingIds: ids });
    showNotice(t.approved(ids.length));
    onDone?.();
  }
  return (
    <Button variant="primary" size="small" onClick={() => approve().catch(showFailure)}>
      {children}
    </Button>
  );
}

function Actions({ listing }: { listing: ModeratedListing }): ReactNode {
  const t = useTexts(adminProductTexts);
  const { view, reason } = useTexts(adminTexts);
  const [isViewing, setViewing] = useState(false);
  const { id, title, status } = listing;
  return (
    <>
      <Button size="small" onClick={() => setViewing(true)}>
        {view}
      </Button>
      {status !== 'approved' && <ApproveButton ids={[id]}>{t.approve}</ApproveButton>}
      {status !== 'rejected' && (
        <ActionButton
          label={t.reject}
          title={t.confirmReject(title)}
          isDestructive
          initial={{ reason: '' }}
          onConfirm={(form) => rejectListing({ listingId: id, ...form })}
        >
          <TextArea name="reason" label={reason} hint={t.rejectEffect} rows={3} required />
        </ActionButton>
      )}
      {isViewing && <ListingDialog listing={listing} onClose={() => setViewing(false)} />}
    </>
  );
}

export function ProductTable({
  listings,
  canSelect,
}: {
  listings: ModeratedListing[];
  canSelect: boolean;
}): ReactNode {
  const t = useTexts(adminProductTexts);
  const shared = useTexts(adminTexts);
  const { categories, deletedAccount } = useTexts(commonTexts);
  const selection = useSelection(listings);

  function titleCell({ id, title, images, openReports }: ModeratedListing): ReactNode {
    const summary = (
      <ItemSummary picture={images[0] ?? null}>
        <strong dir="auto">{title}</strong>
        {openReports.map((report) => (
          <ReportBadge key={report.id} report={report} />
        ))}
      </ItemSummary>
    );
    return canSelect ? (
      <Selectable selection={selection} id={id} name={title}>
        {summary}
      </Selectable>
    ) : (
      summary
    );
  }

  const columns: Column<ModeratedListing>[] = [
    { header: t.columns.title, kind: 'main', cell: titleCell },
    { header: t.columns.seller, cell: ({ seller }) => seller?.username ?? deletedAccount },
    { header: t.columns.price, kind: 'number', cell: ({ price }) => <Price amount={price} /> },
    { header: t.columns.category, cell: ({ category }) => categories[category] },
    {
      header: shared.columns.status,
      cell: ({ status }) => <Badge tone={TONES[status]}>{t.statuses[status]}</Badge>,
    },
    { header: shared.columns.date, kind: 'number', cell: ({ updatedAt }) => formatDate(updatedAt) },
    {
      header: shared.columns.actions,
      kind: 'actions',
      cell: (listing) => <Actions listing={listing} />,
    },
  ];

  return (
    <>
      {canSelect && (
        <SelectionBar selection={selection}>
          <ApproveButton ids={selection.ids} onDone={() => selection.setAll(false)}>
            {t.approveSelected(selection.ids.length)}
          </ApproveButton>
        </SelectionBar>
      )}
      <DataTable
        label={shared.sections.products}
        columns={columns}
        items={listings}
        keyOf={({ id }) => id}
      />
    </>
  );
}
