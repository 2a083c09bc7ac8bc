import { useState, type ReactNode } from 'react';
import { FlagBadges } from '@/components/moderation/flag-badges';
import { readGrounds, NO_GROUNDS, GroundsFields } from '@/components/moderation/grounds-fields';
import { MemberLink } from '@/components/moderation/member/member-link';
import { Note, Price } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { Selectable, SelectionBar, useSelection } from '@/components/ui/controls/selection';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { ItemSummary } from '@/components/ui/layout/list';
import type { ModeratedListing } from '@/lib/domain/admin/moderation';
import { pick } from '@/lib/domain/pick';
import { isolated } from '@/lib/domain/text';
import { adminTexts } from '@/lib/i18n/en/admin';
import { adminProductTexts } from '@/lib/i18n/en/admin-products';
import { commonTexts } from '@/lib/i18n/en/common';
import { formatDate } from '@/lib/i18n/format';
import { approveListings, rejectListing } from '@/stores/admin/admin';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { ReportBadge } from '../messages/report-parts';
import { SuspendedBadge } from '../users/suspended-badge';
import { ListingBadge } from './listing-contents';
import { ListingDialog } from './listing-dialog';
import styles from './product-table.module.css';

function ApproveButton({
  seen,
  onDone,
  children,
}: {
  /** The listings as the moderator saw them. */
  seen: ModeratedListing[];
  onDone?: () => void;
  children: string;
}): ReactNode {
  const t = useTexts(adminProductTexts);

  async function approve(): Promise<void> {
    await approveListings({ seen: seen.map((listing) => pick(listing, 'id', 'updatedAt')) });
    const staysHidden = seen.some(({ seller }) => seller?.isSuspended);
    showNotice(`${t.approved(seen.length)} ${staysHidden ? t.staysHidden : ''}`.trim());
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
  const { view } = useTexts(adminTexts);
  const [isViewing, setViewing] = useState(false);
  // The row follows the seller's edits, but most of an edit is not to be seen in it.
  const [seen, setSeen] = useState(listing);
  const { id, title, status } = listing;

  function show(): void {
    setSeen(listing);
    setViewing(true);
  }
  return (
    <>
      <Button size="small" onClick={show}>
        {view}
      </Button>
      {status !== 'approved' && !listing.isHidden && (
        <ApproveButton seen={[{ ...listing, updatedAt: seen.updatedAt }]}>
          {t.approve}
        </ApproveButton>
      )}
      {status !== 'rejected' && (
        <ActionButton
          label={t.reject}
          title={t.confirmReject(isolated(title))}
          isDestructive
          initial={NO_GROUNDS}
          onConfirm={(form) => rejectListing({ listingId: id, ...readGrounds(form) })}
        >
          <p>{t.rejectEffect}</p>
          <GroundsFields />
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
  const { categoryName } = useTexts(commonTexts);
  const selection = useSelection(listings);

  function titleCell({
    id,
    title,
    images,
    variants,
    flags,
    openReports,
  }: ModeratedListing): ReactNode {
    const summary = (
      <div className={styles.goods}>
        <ItemSummary picture={images[0] ?? null}>
          <strong dir="auto">{title}</strong>
          {variants.length > 1 && <Note>{t.variants(variants.length)}</Note>}
          <FlagBadges flags={flags} />
          {openReports.map((report) => (
            <ReportBadge key={report.id} report={report} />
          ))}
        </ItemSummary>
      </div>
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
    {
      header: t.columns.seller,
      kind: 'name',
      cell: ({ seller }) => (
        <>
          <div>
            <MemberLink person={seller} />
          </div>
          <SuspendedBadge person={seller} />
        </>
      ),
    },
    { header: t.columns.price, kind: 'number', cell: ({ price }) => <Price amount={price} /> },
    { header: t.columns.category, cell: ({ category }) => categoryName(category) },
    {
      header: shared.columns.status,
      cell: (listing) => <ListingBadge listing={listing} />,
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
          <ApproveButton seen={selection.items} onDone={() => selection.setAll(false)}>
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
