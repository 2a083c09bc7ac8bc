import { useEffect, useState, type ComponentProps, type ReactNode } from 'react';
import { TextField } from '@/components/ui/forms/field';
import { checkoutTexts } from '@/lib/i18n/en/checkout';
import { readTestCard, successfulEntry, type CardEntry } from '@/lib/payments/test-cards';
import { useTexts } from '@/stores/shell/language';
import styles from './card-field.module.css';
import type { CardFieldProps } from './card-reader';

export function DemoCardField({ onReady }: CardFieldProps): ReactNode {
  const t = useTexts(checkoutTexts);
  const [entry, setEntry] = useState(() => successfulEntry(new Date()));

  useEffect(
    () => onReady({ read: async () => ({ summary: readTestCard(entry, new Date()) }) }),
    [entry, onReady],
  );

  function bind(part: keyof CardEntry): ComponentProps<'input'> {
    return {
      value: entry[part],
      onChange: (event) => setEntry({ ...entry, [part]: event.target.value }),
      inputMode: 'numeric',
      // The browser should not offer a real card to a field that only takes test numbers.
      autoComplete: 'off',
    };
  }

  return (
    <div className={styles.demo}>
      <TextField name="cardNumber" label={t.cardNumber} {...bind('number')} />
      <TextField name="cardExpiry" label={t.expiry} {...bind('expiry')} />
      <TextField name="cardCvc" label={t.cvc} {...bind('cvc')} />
    </div>
  );
}
