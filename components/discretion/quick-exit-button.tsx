import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/controls/button';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/shell/language';

export function QuickExitButton(): ReactNode {
  return (
    <IconButton label={useTexts(shellTexts).quickExit} data-quick-exit worksEarly>
      <DoorOpen />
    </IconButton>
  );
}
