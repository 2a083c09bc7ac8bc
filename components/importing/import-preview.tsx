import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/content/badge';
import { Note } from '@/components/ui/content/text';
import { ExportButton } from '@/components/ui/controls/export-button';
import { useProblemText } from '@/components/ui/forms/use-validator';
import { DataTable, type Column } from '@/components/ui/layout/data-table';
import { Stack } from '@/components/ui/layout/layout';
import { ItemSummary } from '@/components/ui/layout/list';
import { Pagination } from '@/components/ui/navigation/pagination';
import { Tabs } from '@/components/ui/navigation/tabs';
import { useTabbedList } from '@/components/ui/navigation/use-list';
import { isSold, type ListingDetails } from '@/lib/domain/catalog/listing';
import { titleWithVariant } from '@/lib/domain/catalog/variants';
import type { ListingColumn, Outcome, PreviewedRow } from '@/lib/domain/importing/import-row';
import { formatMoney } from '@/lib/domain/money';
import { paginate } from '@/lib/domain/paging';
import { isolated } from '@/lib/domain/text';
import { commonTexts } from '@/lib/i18n/en/common';
import { importTexts } from '@/lib/i18n/en/import';
import { changedIn, faultyRowsCsv } from '@/lib/spreadsheet/report';
import { useTexts } from '@/stores/shell/language';
import styles from './import-preview.module.css';
import type { Source } from './use-import';

interface Props {
  source: Source;
  plan: PreviewedRow[];
}

const TONES: Record<Outcome, Tone> = {
  new: 'green',
  update: 'blue',
  draft: 'yellow',
  unchanged: 'grey',
  skipped: 'grey',
  faulty: 'red',
};

/** A row's problems, each named by line, column and cause. */
function useRowProblems({ sheet, mapping }: Source): (row: PreviewedRow) => string[] {
  const t = useTexts(importTexts);
  const problemText = useProblemText();
  return (row) =>
    row.outcome === 'faulty'
      ? row.problems.map(({ field, code, typed }) => {
          const column = field && (sheet.headers[mapping.indexOf(field)] || t.fields[field]);
          return t.problem(row.line, column, problemText(code, typed) ?? code);
        })
      : [];
}

export function FaultyRowsButton({ source, plan }: Props): ReactNode {
  const t = useTexts(importTexts);
  const problemsOf = useRowProblems(source);

  if (!plan.some(({ outcome }) => outcome === 'faulty')) return null;

  const make = async (): Promise<Blob> =>
    faultyRowsCsv(source.sheet, t.problemsColumn, plan.map(problemsOf));

  return (
    <ExportButton fileName="rows-to-fix.csv" make={make}>
      {t.downloadFaulty}
    </ExportButton>
  );
}

/** The fields that have no column of their own. */
function Details({
  listing: { sku, group, brand, material, sealed, description },
}: {
  listing: ListingDetails;
}): ReactNode {
  const { fields } = useTexts(importTexts);
  const parts = [
    sku,
    group && `${fields.group} ${group}`,
    brand,
    material,
    sealed && fields.sealed,
    description,
  ];
  return <Note className={styles.details}>{parts.filter(Boolean).join(' · ')}</Note>;
}

/** What a row does, and does not do, to a listing that is there already. */
function UpdateNotes({ row }: { row: PreviewedRow }): ReactNode {
  const t = useTexts(importTexts);
  if (!('listing' in row) || !row.before) return null;
  const { listing, before, outdated } = row;
  const named = (columns: ListingColumn[]): string =>
    columns.map((column) => t.fields[column]).join(', ');
  return (
    <>
      {row.outcome === 'update' && (
        <Note>
          {t.updates(isolated(titleWithVariant(before)))} {t.changes(named(changedIn(row)))}
        </Note>
      )}
      {outdated.length > 0 && <Badge tone="yellow">{t.outdated(named(outdated))}</Badge>}
      {outdated.includes('stock') && isSold(listing) && <Note>{t.staysSold}</Note>}
      {isSold(before) && !isSold(listing) && <Badge tone="yellow">{t.backOnSale}</Badge>}
      {before.status === 'draft' && listing.status !== 'draft' && <Note>{t.goesLive}</Note>}
    </>
  );
}

export function ImportPreview({ source, plan }: Props): ReactNode {
  const t = useTexts(importTexts);
  const { categoryName, conditions, untitled } = useTexts(commonTexts);
  const problemsOf = useRowProblems(source);
  const { tab, page, setTab, setPage } = useTabbedList(t.tabs, 'all');
  const lists = { all: plan, faulty: plan.filter(({ outcome }) => outcome === 'faulty') };
  const shown = paginate(lists[tab], page);

  const ofListing = (show: (listing: ListingDetails) => ReactNode) => (row: PreviewedRow) =>
    'listing' in row ? show(row.listing) : null;
  const columns: Column<PreviewedRow>[] = [
    { header: t.line, kind: 'number', cell: ({ line }) => line },
    {
      header: t.fields.title,
      kind: 'main',
      cell: (row) => (
        <ItemSummary picture={('listing' in row && row.listing.images[0]) || null}>
          <strong dir="auto">{row.title || untitled}</strong>
          {problemsOf(row).map((problem) => (
            <Badge key={problem} tone="red">
              {problem}
            </Badge>
          ))}
          <UpdateNotes row={row} />
          {row.lookalike && row.outcome !== 'update' && (
            <Badge tone="yellow">
              {t.looksLike(isolated(row.lookalike.title), isolated(row.lookalike.sku))}
            </Badge>
          )}
          {'listing' in row && <Details listing={row.listing} />}
          {row.outcome === 'draft' && (
            <Note>{row.listing.images.length > 0 ? t.notPublished : t.noPicture}</Note>
          )}
          {row.missingPhotos.length > 0 && (
            <Note>{t.missingPhotos(row.missingPhotos.join(', '))}</Note>
          )}
        </ItemSummary>
      ),
    },
    { header: t.fields.price, kind: 'number', cell: ofListing(({ price }) => formatMoney(price)) },
    { header: t.fields.stock, kind: 'number', cell: ofListing(({ stock }) => stock) },
    { header: t.fields.category, cell: ofListing(({ category }) => categoryName(category)) },
    { header: t.fields.condition, cell: ofListing(({ condition }) => conditions[condition]) },
    { header: t.fields.location, cell: ofListing(({ location }) => location) },
    {
      header: t.result,
      cell: ({ outcome }) => <Badge tone={TONES[outcome]}>{t.outcomes[outcome]}</Badge>,
    },
  ];

  return (
    <Tabs
      label={t.preview}
      tabs={t.tabs}
      counts={{ all: plan.length, faulty: lists.faulty.length }}
      current={tab}
      onChange={setTab}
    >
      <Stack>
        {shown.total === 0 ? (
          <Note>{t.noProblems}</Note>
        ) : (
          <DataTable
            label={t.preview}
            columns={columns}
            items={shown.items}
            keyOf={(row) => shown.items.indexOf(row)}
          />
        )}
        <Pagination of={shown} onChange={setPage} />
      </Stack>
    </Tabs>
  );
}
