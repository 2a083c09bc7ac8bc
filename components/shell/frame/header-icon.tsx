import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { CountBadge } from '@/components/ui/content/badge';
import { ButtonLink } from '@/components/ui/controls/button';
import styles from './header.module.css';

interface HeaderIconProps {
  href: string;
  icon: LucideIcon;
  label: string;
  count?: number;
  className?: string;
}

export function HeaderIcon({ icon: Icon, label, count = 0, ...link }: HeaderIconProps): ReactNode {
  return (
    <ButtonLink {...link} variant="quiet" size="icon" aria-label={label} title={label}>
      <Icon />
      <CountBadge count={count} className={styles.count} />
    </ButtonLink>
  );
}
