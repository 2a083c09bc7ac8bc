import type { ReactNode } from 'react';
import { Note } from '@/components/ui/content/text';
import { dashboardTexts } from '@/lib/i18n/en/dashboard';
import { useMayBeCleared } from '@/stores/device/keep-data';
import { useTexts } from '@/stores/shell/language';

export function StorageNote(): ReactNode {
  const t = useTexts(dashboardTexts);
  return useMayBeCleared() && <Note>{t.mayBeCleared}</Note>;
}
