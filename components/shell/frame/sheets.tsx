import { useEffect, useState, type ReactNode } from 'react';
import type { ButtonProps } from '@/components/ui/controls/button';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { commonTexts } from '@/lib/i18n/en/common';
import { useTexts } from '@/stores/shell/language';
import { showNotice } from '@/stores/shell/notices';

export interface SheetProps {
  name: 'menu' | 'categories';
  onClose: () => void;
}

/** The props of a button that opens the sheet. */
export type SheetOpener = (name: SheetProps['name']) => ButtonProps;

function Unreachable({ onClose }: SheetProps): ReactNode {
  const { away } = useTexts(commonTexts);
  useEffect(() => {
    showNotice(away);
    onClose();
  }, [away, onClose]);
  return null;
}

const Sheet = lazyPart(async () => (await import('../menu/sheet')).Sheet, Unreachable);

/** The menu and the categories, whose code is fetched when a pointer or the focus nears them. */
export function useSheets(): [sheet: ReactNode, opener: SheetOpener] {
  const [name, setName] = useState<SheetProps['name'] | null>(null);
  return [
    name && <Sheet name={name} onClose={() => setName(null)} />,
    (wanted) => ({
      'aria-haspopup': 'dialog',
      onPointerEnter: Sheet.preload,
      onFocus: Sheet.preload,
      onClick: () => setName(wanted),
    }),
  ];
}
