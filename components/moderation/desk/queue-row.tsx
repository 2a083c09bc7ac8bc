import type { ReactNode } from 'react';
import { Badge, type Tone } from '@/components/ui/content/badge';
import type { Band } from '@/lib/domain/moderation/desk';
import type { ShownEntry } from '@/lib/domain/moderation/shown-queue';
import { commonTexts } from '@/lib/i18n/en/common';
import { deskTexts } from '@/lib/i18n/en/desk';
import { formatDate } from '@/lib/i18n/format';
import { useTexts } from '@/stores/shell/language';
import styles from './queue.module.css';

const TONES: Record<Band, Tone> = {
  grave: 'red',
  serious: 'red',
  problem: 'blue',
  appeal: 'purple',
  minor: 'yellow',
  flagged: 'yellow',
  held: 'grey',
  live: 'grey',
};

interface QueueRowProps {
  entry: ShownEntry;
  isCurrent: boolean;
  onChoose: () => void;
}

/** It is as tall settled as open, so that nothing below it moves. */
export function QueueRow({ entry, isCurrent, onChoose }: QueueRowProps): ReactNode {
  const t = useTexts(deskTexts);
  const { deletedAccount } = useTexts(commonTexts);
  const { band, title, about, username, since, isSettled } = entry;
  return (
    <li>
      <button
        type="button"
        aria-current={isCurrent || undefined}
        tabIndex={isCurrent ? 0 : -1}
        data-settled={isSettled}
        className={styles.row}
        onClick={onChoose}
      >
        <strong dir="auto">{title || t.targets[about]}</strong>
        <Badge tone={isSettled ? 'green' : TONES[band]}>
          {isSettled ? t.settled : t.bands[band]}
        </Badge>
        <small>
          {formatDate(since)} · {username ?? deletedAccount}
        </small>
      </button>
    </li>
  );
}
