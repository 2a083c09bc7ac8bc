import type { ReactNode } from 'react';
import { VariantNote } from '@/components/catalog/variant-note';
import { Note, Price } from '@/components/ui/content/text';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { type Selection, Selectable, SelectionBar } from '@/components/ui/controls/selection';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { ItemSummary } from '@/components/ui/layout/list';
import { useLeadOn } from '@/components/ui/navigation/use-is-on-show';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import type { OwnListing } from '@/lib/domain/selling/own-listings';
import { commonTexts } from '@/lib/i18n/en/common';
import { myListingsTexts } from '@/lib/i18n/en/my-listings';
import { editListingPath, productPath } from '@/lib/routing/routes';
import { duplicateListing, deleteListings } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';
import { BulkActions } from './bulk-actions';
import { ListingStatus } from './listing-status';
import styles from './listing-table.module.css';

function Actions({ listing }: { listing: OwnListing }): ReactNode {
  const t = useTexts(myListingsTexts);
  const leadOn = useLeadOn();
  const { id } = listing;

  async function duplicate(): Promise<void> {
    leadOn(editListingPath(await duplicateListing({ listingId: id })));
    showNotice(t.duplicated);
  }
  return (
    <div className={styles.actions}>
      <ButtonLink href={productPath(id)} size="small">
        {t.view}
      </ButtonLink>
      <ButtonLink href={editListingPath(id)} size="small">
        {t.edit}
      </ButtonLink>
      <Button size="small" onClick={() => duplicate().catch(showFailure)}>
        {t.duplicate}
      </Button>
      <ActionButton
        label={t.delete}
        title={t.confirmDelete}
        isDestructive
        onConfirm={() => deleteListings({ listingIds: [id] }).then(() => showNotice(t.deleted))}
      >
        <p>{titleWithVariant(listing)}</p>
      </ActionButton>
    </div>
  );
}

export function ListingTable({
  listings,
  selection,
}: {
  listings: OwnListing[];
  selection: Selection;
}): ReactNode {
  const t = useTexts(myListingsTexts);
  const { categoryName, untitled } = useTexts(commonTexts);

  const columns: Column<OwnListing>[] = [
    {
      header: t.columns.product,
      kind: 'main',
      cell: ({ id, images, title, stock, status, rejectionReason, size, colour, sku }) => (
        <Selectable
          selection={selection}
          id={id}
          name={titleWithVariant({ title: title || untitled, size, colour })}
        >
          <ItemSummary picture={images[0] ?? null}>
            <strong dir="auto">{title || untitled}</strong>
            <VariantNote of={{ size, colour, sku }} />
            <Note>{status === 'rejected' ? t.takenDown(rejectionReason) : t.stock(stock)}</Note>
          </ItemSummary>
        </Selectable>
      ),
    },
    { header: t.columns.category, cell: ({ category }) => categoryName(category) },
    {
      header: t.columns.price,
      kind: 'number',
      cell: ({ price }) => (price > 0 ? <Price amount={price} /> : '–'),
    },
    { header: t.columns.status, cell: (listing) => <ListingStatus listing={listing} /> },
    {
      header: t.columns.stats,
      cell: ({ views, likes }) => (
        <Note>
          <span className={styles.figure}>{t.views(views)} ·</span>{' '}
          <span className={styles.figure}>{t.likes(likes)}</span>
        </Note>
      ),
    },
    {
      header: t.columns.actions,
      kind: 'actions',
      cell: (listing) => <Actions listing={listing} />,
    },
  ];
  return (
    <>
      <SelectionBar selection={selection}>
        <BulkActions selection={selection} />
      </SelectionBar>
      <DataTable label={t.title} columns={columns} items={listings} keyOf={({ id }) => id} />
    </>
  );
}
