import { Star } from 'lucide-react';
import type { ReactNode } from 'react';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { FieldGroup } from '../forms/choice';
import styles from './stars.module.css';

const FIVE = [1, 2, 3, 4, 5];

export function Stars({ count }: { count: number }): ReactNode {
  const t = useTexts(commonTexts).rating;
  return (
    <span role="img" aria-label={t.outOfFive(String(count))} className={styles.stars}>
      {FIVE.map((star) => (
        <Star key={star} className={star <= count ? styles.filled : undefined} />
      ))}
    </span>
  );
}

interface StarsFieldProps {
  label: string;
  name: string;
  describe: (count: number) => string;
}

/** Five radio buttons drawn as stars. */
export function StarsField({ label, name, describe }: StarsFieldProps): ReactNode {
  return (
    <FieldGroup label={label}>
      <span className={styles.stars}>
        {FIVE.map((star) => (
          <span key={star} className={styles.choice}>
            <Star />
            <input type="radio" name={name} value={star} aria-label={describe(star)} />
          </span>
        ))}
      </span>
    </FieldGroup>
  );
}
