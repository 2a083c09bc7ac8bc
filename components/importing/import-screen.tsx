'use client';

import { useState, type ReactNode } from 'react';
import { BeforePublishing } from '@/components/selling/before-publishing';
import { UndoHistory } from '@/components/selling/undo-history';
import { Button, ButtonLink } from '@/components/ui/controls/button';
import { ExportButton } from '@/components/ui/controls/export-button';
import { Alert, FailureAlert } from '@/components/ui/feedback/alert';
import { Spinner } from '@/components/ui/feedback/loaded';
import { Progress } from '@/components/ui/feedback/progress';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useForm } from '@/components/ui/forms/use-form';
import { Row } from '@/components/ui/layout/layout';
import { Page } from '@/components/ui/layout/page';
import { changesSomething } from '@/lib/domain/importing/import-row';
import { importTexts } from '@/lib/i18n/en/import';
import { findClash } from '@/lib/spreadsheet/sheet';
import { useTexts } from '@/stores/shell/language';
import { ColumnMapping } from './column-mapping';
import { ImportChoicesPanel } from './import-choices';
import { FaultyRowsButton, ImportPreview } from './import-preview';
import { ImportSource } from './import-source';
import { PlanNotes, ShopNote } from './plan-notes';
import { useImport, type ImportState } from './use-import';

function Review({
  state,
  onImported,
}: {
  state: ImportState;
  onImported: (count: number) => void;
}): ReactNode {
  const t = useTexts(importTexts);
  const { source, plan, isPlanning, progress, failures } = state;
  const form = useForm({ initial: {}, onSubmit: submit });
  if (!source) return null;
  const count = plan?.filter(changesSomething).length ?? 0;

  async function submit(): Promise<void> {
    if (progress !== null || isPlanning) return;
    const stored = await state.run();
    if (stored !== null) onImported(stored);
  }

  return (
    <>
      <ShopNote sheet={source.sheet} />
      {!source.sheet.shop && <ColumnMapping source={source} onChange={state.setMapping} />}
      <ImportChoicesPanel state={state} />
      {!plan && !findClash(source.mapping) && failures.length === 0 && <Spinner />}
      {plan && (
        <Form form={form}>
          <PlanNotes state={state} plan={plan} />
          <Row>
            <SubmitButton
              size="large"
              disabled={count === 0}
              isBusy={progress !== null || isPlanning}
            >
              {t.submit(count)}
            </SubmitButton>
            <FaultyRowsButton source={source} plan={plan} />
            <Button variant="quiet" disabled={progress !== null} onClick={state.clear}>
              {t.startOver}
            </Button>
          </Row>
          <ImportPreview source={source} plan={plan} />
        </Form>
      )}
    </>
  );
}

export function ImportScreen(): ReactNode {
  const t = useTexts(importTexts);
  const state = useImport();
  // The rows that were left out can still be downloaded afterwards.
  const [done, setDone] = useState<Pick<ImportState, 'source' | 'plan'> & { count: number }>();

  function finish(count: number): void {
    setDone({ count, source: state.source, plan: state.plan });
    scrollTo(0, 0);
  }

  function noteUndo(): void {
    setDone(undefined);
    state.noteUndo();
  }

  const template = async (): Promise<Blob> =>
    (await import('@/lib/spreadsheet/exports')).templateCsv(t.example);
  return (
    <Page
      title={t.title}
      lead={t.lead}
      actions={
        <ExportButton fileName="template.csv" make={template}>
          {t.template}
        </ExportButton>
      }
    >
      <BeforePublishing />
      {!state.source && done && (
        <Alert
          tone="green"
          action={
            <ButtonLink href="/my-listings" size="small">
              {t.toMyListings}
            </ButtonLink>
          }
        >
          {t.imported(done.count)}
        </Alert>
      )}
      {!state.source && done?.source && done.plan && (
        <Row>
          <FaultyRowsButton source={done.source} plan={done.plan} />
        </Row>
      )}
      <ImportSource state={state} />
      {state.failures.map((failure, index) => (
        <FailureAlert key={index} failure={failure} />
      ))}
      {state.progress !== null && <Progress label={t.progress} share={state.progress.share} />}
      <Review state={state} onImported={finish} />
      {!state.source && <UndoHistory of="imports" onUndone={noteUndo} />}
    </Page>
  );
}
