import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/controls/button';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/language';
import { quickExit } from '@/stores/quick-exit';

export function QuickExitButton(): ReactNode {
  return (
    <IconButton label={useTexts(shellTexts).quickExit} onClick={quickExit}>
      <DoorOpen />
    </IconButton>
  );
}
