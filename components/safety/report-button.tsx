import { Flag } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useMembersOnly } from '@/components/session/use-members-only';
import { Button, IconButton } from '@/components/ui/controls/button';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import type { ReportTarget } from '@/lib/domain/safety/report';

const ReportDialog = lazyPart(async () => (await import('./report-dialog')).ReportDialog);

interface ReportButtonProps extends ReportTarget {
  label: string;
  isIconOnly?: boolean;
  className?: string;
}

export function ReportButton({
  label,
  isIconOnly,
  className,
  ...target
}: ReportButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const membersOnly = useMembersOnly();
  const open = (): void =>
    target.kind === 'listing' ? setOpen(true) : membersOnly(() => setOpen(true));
  return (
    <>
      {isIconOnly ? (
        <IconButton label={label} className={className} onClick={open}>
          <Flag />
        </IconButton>
      ) : (
        <Button variant="quiet" size="small" className={className} onClick={open}>
          <Flag />
          {label}
        </Button>
      )}
      {isOpen && <ReportDialog target={target} onClose={() => setOpen(false)} />}
    </>
  );
}
