import type { ReactNode } from 'react';
import { Button } from '@/components/ui/controls/button';
import { commonTexts } from '@/lib/i18n/en/common';
import { setPreferences } from '@/stores/discretion/preferences';
import { useIsTranslating, useLanguage, useTexts } from '@/stores/shell/language';

/** Offers the other language, named in itself. */
export function LanguageSwitch(): ReactNode {
  const [language, isTranslating] = [useLanguage(), useIsTranslating()];
  // Not by the choice, which is still Swedish when its texts could not be fetched.
  const other = language === 'sv' || isTranslating ? 'en' : 'sv';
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
