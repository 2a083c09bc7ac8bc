import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Person } from '@/lib/domain/account/account';
import styles from './avatar.module.css';
import { Picture } from './picture';

interface AvatarProps {
  person: Person | null;
  size?: 'small' | 'large';
}

/** Always beside the name, so it is hidden from screen readers. */
export function Avatar({ person, size }: AvatarProps): ReactNode {
  return (
    <span aria-hidden className={clsx(styles.avatar, size && styles[size])}>
      {person?.avatar ? (
        <Picture picture={person.avatar} alt="" className={styles.photo} />
      ) : (
        (person?.username[0]?.toUpperCase() ?? '?')
      )}
    </span>
  );
}
