import { create } from 'zustand';
import type { Area, Dictionary } from '@/lib/i18n/dictionary';
import { usePreferences } from './preferences';

interface Translation {
  swedish: Record<Area, object> | null;
  hasFailed: boolean;
}

const useTranslation = create<Translation>(() => ({ swedish: null, hasFailed: false }));

/** Swedish is one file, fetched only by those who choose it. */
function fetchIfChosen(): void {
  if (usePreferences.getState().language !== 'sv' || useTranslation.getState().swedish) return;
  import('@/lib/i18n/swedish').then(
    ({ swedish }) => useTranslation.setState({ swedish }),
    // English is better than a blank page.
    () => useTranslation.setState({ hasFailed: true }),
  );
}

fetchIfChosen();
usePreferences.subscribe(fetchIfChosen);

/** One area's texts in the visitor's language. */
export function useTexts<Texts>({ area, en }: Dictionary<Texts>): Texts {
  const isSwedish = usePreferences(({ language }) => language === 'sv');
  const translated = useTranslation(({ swedish }) => swedish?.[area]);
  return isSwedish && translated ? (translated as Texts) : en;
}

export function isTranslating(): boolean {
  const { swedish, hasFailed } = useTranslation.getState();
  return usePreferences.getState().language === 'sv' && !swedish && !hasFailed;
}

export function useIsTranslating(): boolean {
  const isSwedish = usePreferences(({ language }) => language === 'sv');
  return useTranslation(({ swedish, hasFailed }) => !swedish && !hasFailed) && isSwedish;
}
