import type { ReactNode } from 'react';
import { TextField, type TextFieldProps } from '@/components/ui/forms/field';
import { discretionTexts } from '@/lib/i18n/en/discretion';
import { useTexts } from '@/stores/shell/language';

export function PinField(props: Partial<TextFieldProps>): ReactNode {
  return (
    <TextField
      name="pin"
      type="password"
      label={useTexts(discretionTexts).cover.pin}
      inputMode="numeric"
      autoComplete="off"
      {...props}
    />
  );
}
