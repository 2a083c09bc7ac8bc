import { useState, type ReactNode } from 'react';
import { Button, type ButtonLook } from '@/components/ui/controls/button';
import { lazyPart } from '@/components/ui/hooks/lazy-part';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/shell/language';

const CookieDialog = lazyPart(async () => (await import('./cookie-dialog')).CookieDialog);

export function CookieSettingsButton({ variant }: Pick<ButtonLook, 'variant'>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant={variant} size="small" onClick={() => setOpen(true)}>
        {useTexts(shellTexts).footer.cookies}
      </Button>
      {isOpen && <CookieDialog onClose={() => setOpen(false)} />}
    </>
  );
}
