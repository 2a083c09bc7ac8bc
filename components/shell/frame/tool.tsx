import { clsx } from 'clsx';
import type { LucideIcon } from 'lucide-react';
import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { CountBadge } from '@/components/ui/content/badge';
import { Button, ButtonLink, type ButtonProps } from '@/components/ui/controls/button';
import type { LinkProps } from '@/components/ui/navigation/link';
import styles from './tool.module.css';

interface FaceProps {
  icon: LucideIcon;
  label: string;
  count?: number;
}

function Face({ icon: Icon, label, count = 0 }: FaceProps): ReactNode {
  return (
    <>
      <Icon />
      <span className={styles.label}>{label}</span>
      <CountBadge count={count} className={styles.count} />
    </>
  );
}

/** An icon over its label, as the header and the bottom bar have them. */
export function ToolLink({ icon, label, count, ...link }: FaceProps & LinkProps): ReactNode {
  return (
    <ButtonLink
      aria-label={label}
      {...link}
      variant="quiet"
      aria-current={usePathname() === link.href ? 'page' : undefined}
      className={clsx(styles.tool, link.className)}
    >
      <Face icon={icon} label={label} count={count} />
    </ButtonLink>
  );
}

export function ToolButton({ icon, label, count, ...button }: FaceProps & ButtonProps): ReactNode {
  return (
    <Button
      aria-label={label}
      {...button}
      variant="quiet"
      className={clsx(styles.tool, button.className)}
    >
      <Face icon={icon} label={label} count={count} />
    </Button>
  );
}
