import type { ReactNode } from 'react';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Alert } from '@/components/ui/feedback/alert';
import { importTexts } from '@/lib/i18n/en/import';
import { formatDateTime } from '@/lib/i18n/format';
import { undoImport, useLastImport } from '@/stores/importing/imports';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

export function UndoImport({ onUndone }: { onUndone: () => void }): ReactNode {
  const t = useTexts(importTexts).undo;
  const last = useLastImport().data;
  if (!last) return null;

  async function undo(): Promise<void> {
    const { undone, kept } = await undoImport();
    showNotice(t.done(undone, kept));
    onUndone();
  }

  const button = (
    <ActionButton label={t.label} isDestructive onConfirm={undo}>
      <p>{t.effect}</p>
    </ActionButton>
  );
  return <Alert action={button}>{t.last(last.count, formatDateTime(last.createdAt))}</Alert>;
}
