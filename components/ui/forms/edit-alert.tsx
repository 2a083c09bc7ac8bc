import type { ReactNode } from 'react';
import { editTexts } from '@/lib/i18n/en/edit';
import { useTexts } from '@/stores/shell/language';
import { UserText } from '../content/text';
import { Button } from '../controls/button';
import { Alert } from '../feedback/alert';
import { Row, Stack } from '../layout/layout';
import { FormAlert } from './form';
import type { EditFormState } from './use-edit-form';

interface EditAlertProps<Values extends object> {
  form: EditFormState<Values>;
  labels: Partial<Record<keyof Values, string>>;
  /** The words for the choices of a list, by their values. */
  choices?: Record<string, string>;
}

/** Like `FormAlert`, and it lets the user choose when a field has been changed elsewhere too. */
export function EditAlert<Values extends object>({
  form,
  labels,
  choices,
}: EditAlertProps<Values>): ReactNode {
  const t = useTexts(editTexts);
  const conflicts = Object.entries<unknown>(form.theirs);
  if (conflicts.length === 0) return <FormAlert />;

  function describe(value: unknown): string {
    if (Array.isArray(value)) return t.photos(value.length);
    if (typeof value === 'boolean') return value ? t.yes : t.no;
    return choices?.[String(value)] ?? (String(value) || t.empty);
  }

  return (
    <Alert tone="red">
      <Stack gap={2}>
        <p>{t.conflict}</p>
        {conflicts.map(([name, value]) => (
          <div key={name}>
            <strong>{labels[name as keyof Values]}</strong>
            <UserText>{describe(value)}</UserText>
          </div>
        ))}
        <Row>
          <Button size="small" onClick={() => form.resolve('mine')}>
            {t.keepMine}
          </Button>
          <Button size="small" onClick={() => form.resolve('theirs')}>
            {t.takeTheirs}
          </Button>
        </Row>
      </Stack>
    </Alert>
  );
}
