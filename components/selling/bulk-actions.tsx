import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import type { Selection } from '@/components/ui/controls/selection';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { SelectField, TextField } from '@/components/ui/forms/field';
import { toFailure } from '@/lib/domain/failure';
import type { PriceChange } from '@/lib/domain/selling/price-change';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { changePrices, deleteListings, markSold } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';

export function BulkActions({ selection: { ids, setAll } }: { selection: Selection }): ReactNode {
  const t = useTexts(bulkTexts);
  const chosen = { listingIds: ids, canBeUndone: true };

  function finish(count = ids.length): void {
    showNotice(t.done(count));
    setAll(false);
  }

  async function reprice(change: PriceChange): Promise<void> {
    await changePrices({ ...chosen, ...change });
    finish();
  }

  async function remove(): Promise<void> {
    await deleteListings(chosen).catch((error: unknown) => {
      if (toFailure(error).code !== 'storage-full') throw error;
      // There is no room for what an undo needs, and making room may be the point.
      return deleteListings({ listingIds: ids });
    });
    finish();
  }

  return (
    <>
      <ActionButton label={t.changePrice} initial={{ kind: 'set', price: '' }} onConfirm={reprice}>
        <SelectField name="kind" label={t.how} options={t.changes} />
        <TextField name="price" label={t.value} inputMode="decimal" autoComplete="off" required />
      </ActionButton>
      <Button size="small" onClick={() => markSold(chosen).then(finish, showFailure)}>
        {t.markSold}
      </Button>
      <ActionButton
        label={t.delete}
        title={t.confirmDelete(ids.length)}
        isDestructive
        onConfirm={remove}
      />
    </>
  );
}
