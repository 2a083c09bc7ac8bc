'use client';

import type { ReactNode } from 'react';
import { Loaded } from '@/components/ui/feedback/loaded';
import { EditAlert } from '@/components/ui/forms/edit-alert';
import { TextArea } from '@/components/ui/forms/field';
import { Form, SubmitButton } from '@/components/ui/forms/form';
import { useEditForm } from '@/components/ui/forms/use-edit-form';
import { useValidator } from '@/components/ui/forms/use-validator';
import { Row } from '@/components/ui/layout/layout';
import { Panel } from '@/components/ui/layout/panel';
import { type StaffLists, listsSchema, toListsForm } from '@/lib/domain/moderation/staff-lists';
import { deskTexts } from '@/lib/i18n/en/desk';
import { saveLists, useStaffLists } from '@/stores/moderation/moderation';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

function ListsEditor({ lists }: { lists: StaffLists }): ReactNode {
  const t = useTexts(deskTexts).lists;
  const form = useEditForm({
    saved: toListsForm(lists),
    validate: useValidator(listsSchema),
    async onSave(edit) {
      const stored = await saveLists(edit);
      showNotice(t.saved);
      return stored;
    },
  });
  return (
    <Form form={form}>
      <Panel>
        <TextArea name="watchWords" label={t.watchWords} hint={t.watchHint} rows={12} />
        <TextArea name="savedReasons" label={t.savedReasons} hint={t.reasonsHint} rows={8} />
      </Panel>
      <EditAlert form={form} labels={{ watchWords: t.watchWords, savedReasons: t.savedReasons }} />
      <Row>
        <SubmitButton>{t.save}</SubmitButton>
      </Row>
    </Form>
  );
}

export function ListsScreen(): ReactNode {
  return <Loaded from={useStaffLists()}>{(lists) => <ListsEditor lists={lists} />}</Loaded>;
}
