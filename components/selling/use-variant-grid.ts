import { useState } from 'react';
import * as v from 'valibot';
import { useMember } from '@/components/session/member-guard';
import type { FieldErrors } from '@/components/ui/forms/use-form';
import { useProblemText } from '@/components/ui/forms/use-validator';
import { randomHex } from '@/lib/crypto/web-crypto';
import type { GroupedListing } from '@/lib/domain/catalog/listing';
import { type Variant, variantKey } from '@/lib/domain/catalog/variants';
import { type Edit, changedFields, conflictsOf } from '@/lib/domain/edit';
import { toListingForm } from '@/lib/domain/selling/listing-form';
import {
  choicesIn,
  withChoices,
  VARIANT_FIELDS,
  type VariantForm,
  type VariantRow,
  toVariantForm,
} from '@/lib/domain/selling/variant-form';
import { sellingTexts } from '@/lib/i18n/en/selling';
import { keepUnsent, readUnsent } from '@/stores/device/unsent';
import { useTexts } from '@/stores/shell/language';

type RowEdit = Required<Edit<VariantForm>>;

/** Only what has been typed, so that the other cells follow sales and other tabs. */
interface GridEdits {
  /** By a listing's id. */
  changed: Record<string, RowEdit>;
  added: { key: string; form: VariantForm }[];
  removedIds: string[];
}

type RowEdits = Pick<GridEdits, 'changed' | 'added'>;

export interface GridRow {
  key: string;
  id?: string;
  form: VariantForm;
  errors: FieldErrors;
}

export interface VariantGrid {
  isShown: boolean;
  isRestored: boolean;
  rows: GridRow[];
  /** Opens the grid, with what the form has as its first row. */
  open: (first: VariantForm) => void;
  set: (key: string, change: Partial<VariantForm>) => void;
  /** Sizes and colours that have been typed, but not yet made into rows. */
  typed: typeof NOTHING_TYPED;
  setTyped: (typed: typeof NOTHING_TYPED) => void;
  /** Makes rows of them, and says whether there were any. */
  addTyped: () => boolean;
  addRow: () => void;
  remove: (key: string) => void;
  /** Shows what is wrong in the cells, and says whether all is well. */
  check: (validate: (form: VariantForm) => FieldErrors) => boolean;
  toInput: () => { variants?: VariantRow[]; removedIds?: string[] };
  reset: () => void;
}

const NOTHING_TYPED = { sizes: '', colours: '' };
const NO_EDITS: GridEdits = { changed: {}, added: [], removedIds: [] };

const formSchema = v.object(v.entriesFromList(VARIANT_FIELDS, v.string()));
const keptSchema = v.object({
  changed: v.record(v.string(), v.object({ form: formSchema, original: formSchema })),
  added: v.array(v.object({ key: v.string(), form: formSchema })),
  removedIds: v.array(v.string()),
});

/** The variants of a listing as they are being edited, kept until they are saved. */
export function useVariantGrid(listing: GroupedListing | undefined): VariantGrid {
  const t = useTexts(sellingTexts).variants;
  const problemText = useProblemText();
  const accountId = useMember().id;
  const name = `variants:${listing?.id ?? 'new'}`;
  const [kept] = useState(() =>
    v.parse(v.fallback(v.nullable(keptSchema), null), readUnsent(accountId, name)),
  );
  const [edits, showEdits] = useState<GridEdits | null>(kept);
  const [typed, setTyped] = useState(NOTHING_TYPED);
  const [errors, setErrors] = useState<Record<string, FieldErrors>>({});
  const { changed, added, removedIds } = edits ?? NO_EDITS;

  const saved = (listing?.variants ?? [])
    .filter(({ id }) => !removedIds.includes(id))
    .map((variant) => ({ id: variant.id, stored: toVariantForm(toListingForm(variant)) }));
  const isShown = edits !== null || saved.length > 1;
  const rows: GridRow[] = [
    ...saved.map(({ id, stored }) => {
      const edit = changed[id];
      return {
        key: id,
        id,
        form: { ...stored, ...(edit && changedFields(edit.form, edit.original)) },
      };
    }),
    ...added,
  ].map((row) => ({ ...row, errors: errors[row.key] ?? {} }));

  function change(part: Partial<GridEdits> | null): void {
    const next = part && { changed, added, removedIds, ...part };
    showEdits(next);
    keepUnsent(accountId, name, next ?? undefined);
  }

  function withCells(
    key: string,
    cells: Partial<VariantForm>,
    { changed, added }: RowEdits = edits ?? NO_EDITS,
  ): RowEdits {
    const stored = saved.find(({ id }) => id === key)?.stored;
    const fill = (row: GridEdits['added'][number]): typeof row =>
      row.key === key ? { key, form: { ...row.form, ...cells } } : row;
    if (!stored) return { changed, added: added.map(fill) };
    const { form, original } = changed[key] ?? { form: stored, original: stored };
    // A cell that is typed in for the first time starts from what it showed.
    const edit = {
      form: { ...stored, ...changedFields(form, original), ...cells },
      original: { ...stored, ...changedFields(original, form) },
    };
    return { added, changed: { ...changed, [key]: edit } };
  }

  function newRow(variant: Variant): GridEdits['added'][number] {
    const { price = '', stock = '1' } = rows.at(-1)?.form ?? {};
    return {
      key: randomHex(8),
      form: { ...variant, sku: '', price, stock: stock === '0' ? '1' : stock },
    };
  }

  /** Cells that were changed elsewhere too. Once told, the seller may save over them. */
  function takeConflicts(): Record<string, FieldErrors> {
    const [found, rebased]: [Record<string, FieldErrors>, GridEdits['changed']] = [{}, {}];
    for (const { id, stored } of saved) {
      const edit = changed[id];
      if (!edit) continue;
      const fields = conflictsOf(edit, stored);
      found[id] = Object.fromEntries(fields.map((field) => [field, t.conflict(stored[field])]));
      rebased[id] = {
        form: { ...stored, ...changedFields(edit.form, edit.original) },
        original: stored,
      };
    }
    change({ changed: rebased });
    return found;
  }

  return {
    isShown,
    isRestored: kept !== null && edits !== null,
    rows,
    open: (first) =>
      change(
        listing ? withCells(listing.id, first) : { added: [{ key: randomHex(8), form: first }] },
      ),
    set(key, cells) {
      change(withCells(key, cells));
      setErrors({ ...errors, [key]: {} });
    },
    typed,
    setTyped,
    addTyped() {
      const [sizes, colours] = [choicesIn(typed.sizes), choicesIn(typed.colours)];
      if (sizes.length + colours.length === 0) return false;
      const all = withChoices(
        rows.map(({ form }) => form),
        sizes,
        colours,
      );
      const filled = rows.reduce<RowEdits>(
        (soFar, { key }, index) => withCells(key, all[index] ?? {}, soFar),
        { changed, added },
      );
      change({ ...filled, added: [...filled.added, ...all.slice(rows.length).map(newRow)] });
      setTyped(NOTHING_TYPED);
      return true;
    },
    addRow: () => change({ added: [...added, newRow({ size: '', colour: '' })] }),
    remove: (key) =>
      change({
        added: added.filter((row) => row.key !== key),
        removedIds: saved.some(({ id }) => id === key) ? [...removedIds, key] : removedIds,
      }),
    check(validate) {
      if (!isShown) return true;
      const found = takeConflicts();
      const keys = rows.map(({ form }) =>
        variantKey({ size: form.size.trim(), colour: form.colour.trim() }),
      );
      for (const [index, { key, form }] of rows.entries()) {
        const isRepeat = keys.indexOf(keys[index] ?? '') < index;
        const size = isRepeat ? { size: problemText('variant-repeated') } : {};
        found[key] = { ...found[key], ...size, ...validate(form) };
      }
      setErrors(found);
      return Object.values(found).every((row) => Object.keys(row).length === 0);
    },
    toInput() {
      if (!isShown) return {};
      const variants = rows.map(({ id, form }) => ({
        id,
        edit: id ? (changed[id] ?? { form, original: form }) : { form },
      }));
      return { variants, removedIds };
    },
    reset() {
      change(null);
      setErrors({});
    },
  };
}
