import { contentWith, type Listing } from '../catalog/listing';
import { titleWithVariant } from '../catalog/variants';
import { LIMITS } from '../limits';
import type { PictureRef } from '../photos/picture';
import { withSharedOf } from '../selling/groups';
import { hasContent, newDraft, revised } from '../selling/listing-edit';
import { typedPrice, EMPTY_LISTING_FORM, toListingForm } from '../selling/listing-form';
import type { Instant } from '../time';
import { speaksForGroup, readGroupCells, type GroupCells } from './group-cells';
import { recogniseAnswer } from './import-labels';
import { pictureFinder, type CellPictures } from './import-pictures';
import {
  DEFAULTED_FIELDS,
  type Cells,
  type ImportRow,
  type Lookalikes,
  type NamedPhoto,
  type PlannedRow,
  type RowProblem,
} from './import-row';
import { checkForm, checkOtherCells, toForm } from './row-form';
import { identityChecker } from './row-identity';
import { rowMatcher, type MatchedRow } from './row-matching';

export interface PlanContext {
  sellerId: string;
  existing: Listing[];
  photos: NamedPhoto[];
  lookalikes: Lookalikes;
  takesPictureAddresses: boolean;
  at: Instant;
  newId: () => string;
}

function cellsByRow(rows: MatchedRow[], heads: Map<string, Listing>): Map<MatchedRow, GroupCells> {
  const groups = new Map<string, MatchedRow[]>();
  for (const row of rows.filter((one) => one.group && speaksForGroup(one))) {
    const members = groups.get(row.group) ?? [];
    if (members.length < LIMITS.variants) members.push(row);
    groups.set(row.group, members);
  }
  return new Map(
    [...groups].flatMap(([name, members]) => {
      const cells = readGroupCells(members, heads.get(name));
      return members.map((row) => [row, cells] as const);
    }),
  );
}

/** The groups that must stay drafts, since one of their variants is to have no price. */
function findUnpriced(existing: Listing[], rows: MatchedRow[], stored: Set<string>): Set<string> {
  const priced = new Set(
    rows.filter(({ cells }) => typedPrice(cells.price ?? '') > 0).map(({ before }) => before),
  );
  return new Set(
    [
      ...existing
        .filter((listing) => listing.price === 0 && !priced.has(listing))
        .map(({ group }) => group),
      ...rows
        .filter(
          ({ before, cells, group }) =>
            !before?.price && !cells.price && (before || stored.has(group)),
        )
        .map(({ group }) => group),
    ].filter(Boolean),
  );
}

/** Decides each row's fate, in order, as it is asked for. */
export function* planImport(given: ImportRow[], context: PlanContext): Generator<PlannedRow> {
  const { sellerId, existing, photos, lookalikes, takesPictureAddresses, at } = context;
  const rows = given.map(rowMatcher(existing, lookalikes));
  const isSkipped = ({ lookalike }: MatchedRow): boolean => lookalikes === 'skip' && !!lookalike;
  /** A member of each group, which has what the group shares. */
  const heads = new Map(existing.filter(({ group }) => group).map((one) => [one.group, one]));
  const storedGroups = new Set(heads.keys());
  const wanted = rows.filter((row) => !isSkipped(row));
  const groupCells = cellsByRow(wanted, heads);
  const unpriced = findUnpriced(
    existing,
    wanted.filter(({ group }) => group),
    storedGroups,
  );
  const checkIdentity = identityChecker(existing, rows);
  const stored = new Set(existing.flatMap(({ images }) => images));
  const pictures = pictureFinder(photos, stored, takesPictureAddresses);

  function picturesFor(cells: Cells, had: PictureRef[]): CellPictures {
    // Taken whole first, since an exported address may hold what looks like a separator.
    const cell = cells.images === had.join(' ') ? '' : (cells.images ?? '');
    const found = pictures.inCell(cell);
    return cell || had.length > 0
      ? found
      : { ...found, pictures: pictures.forSku(cells.sku ?? '') };
  }

  function plan(row: MatchedRow): PlannedRow {
    const { line, before, lookalike, group, outdated, overflow } = row;
    const { shared, clashes } = groupCells.get(row) ?? {};
    const cells: Cells = Object.assign({}, row.cells, shared);
    const head = heads.get(group);
    const own = before ? toListingForm(before) : EMPTY_LISTING_FORM;
    const { price, stock, size, colour, sku } = own;

    const base = head ? contentWith(head, { price, stock, size, colour, sku }) : own;
    const found = picturesFor(cells, base.images);
    const form = toForm(cells, base, found.pictures);
    const isNew = !before && !storedGroups.has(group);
    const about = {
      line,
      title: titleWithVariant(form),
      missingPhotos: found.missing,
      outdated,
      lookalike: lookalike
        ? { id: lookalike.id, title: titleWithVariant(lookalike), sku: lookalike.sku }
        : null,
      defaulted: DEFAULTED_FIELDS.filter(
        (name) => !cells[name] && (name === 'stock' ? !before : isNew),
      ),
    };
    if (isSkipped(row)) return { ...about, outcome: 'skipped' };

    const rules = isNew ? undefined : (head ?? before);
    const isHeldBack = !!cells.published && recogniseAnswer(cells.published) === 'no';
    const { content, isComplete, problems } = checkForm(
      form,
      cells,
      rules,
      group !== '' || isHeldBack,
    );
    problems.push(
      ...checkOtherCells(cells),
      ...(clashes?.get(row) ?? []),
      ...checkIdentity(row, content ?? form),
      ...found.invalid.map((typed): RowProblem => ({
        field: 'images',
        code: 'image-url-invalid',
        typed,
      })),
    );
    if (overflow) problems.unshift({ field: null, code: 'row-overflow', typed: overflow });
    if (!content || problems.length > 0) return { ...about, outcome: 'faulty', problems };

    const revision = Object.assign(content, { group });
    if (before && hasContent(before, revision))
      return { ...about, outcome: 'unchanged', listing: before, before };
    const start = before ?? newDraft(content, context.newId(), sellerId, at);
    const inGroup = head ? withSharedOf(head, start) : start;
    const isDraft =
      inGroup.status === 'draft' && (!isComplete || isHeldBack || unpriced.has(group));
    const listing = revised(inGroup, revision, { at, isDraft, isNew: true });
    if (group) heads.set(group, listing);
    const outcome = isDraft ? 'draft' : 'new';
    return Object.assign(about, { outcome: before ? 'update' : outcome, listing, before } as const);
  }

  for (const row of rows) yield plan(row);
}
