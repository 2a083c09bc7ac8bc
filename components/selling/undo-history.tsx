import { type ReactNode, useState } from 'react';
import { Note } from '@/components/ui/content/text';
import { Button } from '@/components/ui/controls/button';
import { ActionButton } from '@/components/ui/feedback/action-dialog';
import { Loaded } from '@/components/ui/feedback/loaded';
import { Checkbox } from '@/components/ui/forms/choice';
import { Row } from '@/components/ui/layout/layout';
import { DividedList } from '@/components/ui/layout/list';
import { Panel } from '@/components/ui/layout/panel';
import type { BatchSummary } from '@/lib/domain/selling/batch';
import { isolated } from '@/lib/domain/text';
import { bulkTexts } from '@/lib/i18n/en/bulk';
import { formatDateTime } from '@/lib/i18n/format';
import { forgetBatch, undoBatch, useBatches, useUndoPreview } from '@/stores/selling/listings';
import { useTexts } from '@/stores/shell/language';
import { showFailure, showNotice } from '@/stores/shell/notices';

function UndoEffect({ batch }: { batch: BatchSummary }): ReactNode {
  const t = useTexts(bulkTexts).undo;
  return (
    <Loaded from={useUndoPreview({ batchId: batch.id })}>
      {(fates) =>
        fates && (
          <>
            <p>{t.effects[batch.kind](fates.undone)}</p>
            {fates.sold > 0 && <p>{t.stay.sold(fates.sold)}</p>}
            {fates.rejected > 0 && <p>{t.stay.rejected(fates.rejected)}</p>}
            {fates.edited > 0 && (
              <Checkbox
                name="includesEdited"
                label={t.includeEdited(fates.edited)}
                hint={t.editedHint}
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}

function Entry({ batch, onUndone }: { batch: BatchSummary; onUndone?: () => void }): ReactNode {
  const t = useTexts(bulkTexts).undo;
  const { id: batchId, kind, name, count, createdAt } = batch;
  const summary = [t.kinds[kind](count), isolated(name), formatDateTime(createdAt)];

  async function undo(choice: { includesEdited: boolean }): Promise<void> {
    const { undone, kept } = await undoBatch({ batchId, ...choice });
    showNotice(t.done(undone, kept));
    onUndone?.();
  }

  return (
    <Row spread>
      <span>{summary.filter(Boolean).join(' · ')}</span>
      <Row>
        <ActionButton
          label={t.label}
          isDestructive={kind === 'import'}
          initial={{ includesEdited: false }}
          onConfirm={undo}
        >
          <Note>{summary.filter(Boolean).join(' · ')}</Note>
          <UndoEffect batch={batch} />
        </ActionButton>
        {kind === 'delete' && (
          <Button
            size="small"
            variant="quiet"
            onClick={() => forgetBatch({ batchId }).catch(showFailure)}
          >
            {t.forget}
          </Button>
        )}
      </Row>
    </Row>
  );
}

/** Recent imports or bulk actions, each with its own Undo. */
export function UndoHistory({
  of,
  onUndone,
}: {
  of: 'imports' | 'bulk-actions';
  onUndone?: () => void;
}): ReactNode {
  const t = useTexts(bulkTexts).undo;
  const [showsAll, setShowsAll] = useState(of === 'imports');
  const batches = useBatches({ of }).data ?? [];
  if (batches.length === 0) return null;
  return (
    <Panel title={t.titles[of]} tone="sunken">
      <DividedList>
        {(showsAll ? batches : batches.slice(0, 1)).map((batch) => (
          <li key={batch.id}>
            <Entry batch={batch} onUndone={onUndone} />
          </li>
        ))}
      </DividedList>
      {!showsAll && batches.length > 1 && (
        <Row>
          <Button size="small" variant="quiet" onClick={() => setShowsAll(true)}>
            {t.earlier(batches.length - 1)}
          </Button>
        </Row>
      )}
    </Panel>
  );
}
