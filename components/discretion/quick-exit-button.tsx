import { DoorOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '@/components/ui/controls/button';
import { shellTexts } from '@/lib/i18n/en/shell';
import { quickExit } from '@/stores/discretion/quick-exit';
import { useTexts } from '@/stores/shell/language';

export function QuickExitButton(): ReactNode {
  return (
    <IconButton label={useTexts(shellTexts).quickExit} onClick={quickExit}>
      <DoorOpen />
    </IconButton>
  );
}
