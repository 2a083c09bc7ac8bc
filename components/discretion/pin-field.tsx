import type { ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import { discretionTexts } from '@/lib/i18n/en/discretion';
import { useTexts } from '@/stores/shell/language';

export function PinField({ hint }: { hint?: string }): ReactNode {
  return (
    <TextField
      name="pin"
      type="password"
      label={useTexts(discretionTexts).cover.pin}
      hint={hint}
      inputMode="numeric"
      autoComplete="off"
    />
  );
}
