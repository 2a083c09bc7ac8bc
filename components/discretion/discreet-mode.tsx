import { EyeOff } from 'lucide-react';
import { useLayoutEffect, useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/ui/controls/button';
import { shellTexts } from '@/lib/i18n/en/shell';
import { setPreferences, usePreferences } from '@/stores/discretion/preferences';
import { currentPlace, useIsAt } from '@/stores/shell/address-bar';
import { useTexts } from '@/stores/shell/language';
import styles from './discreet-mode.module.css';

export function DiscreetToggle(): ReactNode {
  const { isDiscreet } = usePreferences();
  return (
    <IconButton
      label={useTexts(shellTexts).discreet.label}
      aria-pressed={isDiscreet}
      onClick={() => setPreferences({ isDiscreet: !isDiscreet })}
    >
      <EyeOff />
    </IconButton>
  );
}

/** Always in the HTML, and shown by the styles. A reveal lasts while the address does. */
export function RevealBar(): ReactNode {
  const t = useTexts(shellTexts).discreet;
  const { isDiscreet } = usePreferences();
  const [revealedAt, setRevealedAt] = useState<string | null>(null);
  const isRevealed = useIsAt(revealedAt) && isDiscreet;
  if (revealedAt && !isRevealed) setRevealedAt(null);

  useLayoutEffect(() => {
    document.documentElement.toggleAttribute('data-revealed', isRevealed);
    return () => document.documentElement.removeAttribute('data-revealed');
  }, [isRevealed]);

  return (
    <aside aria-label={t.pictures} className={styles.bar}>
      <Button
        variant="quiet"
        size="small"
        onClick={() => setRevealedAt(isRevealed ? null : currentPlace())}
      >
        {isRevealed ? t.blur : t.reveal}
      </Button>
    </aside>
  );
}
