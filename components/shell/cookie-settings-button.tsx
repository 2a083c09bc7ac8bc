import { useState, type ReactNode } from 'react';
import { lazyPart } from '@/components/ui/lazy-part';
import { useHydrated } from '@/components/ui/use-hydrated';
import { shellTexts } from '@/lib/i18n/en/shell';
import { useTexts } from '@/stores/language';

const CookieDialog = lazyPart(async () => (await import('./cookie-dialog')).CookieDialog);

export function CookieSettingsButton({ className }: { className?: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        disabled={!useHydrated()}
        className={className}
        onClick={() => setOpen(true)}
      >
        {useTexts(shellTexts).footer.cookies}
      </button>
      {isOpen && <CookieDialog onClose={() => setOpen(false)} />}
    </>
  );
}
