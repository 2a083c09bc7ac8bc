import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { commonTexts } from '@/lib/i18n/en/common';
import { setPreferences, usePreferences } from '@/stores/discretion/preferences';
import { useTexts } from '@/stores/shell/language';

/** Offers the other language, named in itself. */
export function LanguageSwitch(): ReactNode {
  const other = usePreferences().language === 'sv' ? 'en' : 'sv';
  return (
    <Button
      variant="quiet"
      size="small"
      lang={other}
      onClick={() => setPreferences({ language: other })}
    >
      {useTexts(commonTexts).languages[other]}
    </Button>
  );
}
