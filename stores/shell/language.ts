import { createContext, use } from 'react';
import { create } from 'zustand';
import type { Language } from '@/lib/domain/discretion/preferences';
import type { Area, Dictionary, Samples } from '@/lib/i18n/dictionary';
import { usePreferences } from '../discretion/preferences';

type Texts = Record<Area, object> & { samples: Samples };

interface Translation {
  swedish: Texts | null;
  hasFailed: boolean;
}

const useTranslation = create<Translation>(() => ({ swedish: null, hasFailed: false }));

/** Swedish is one file, fetched only by those who read it. */
function fetchIfChosen(): void {
  if (usePreferences.getState().language !== 'sv' || useTranslation.getState().swedish) return;
  import(/* webpackChunkName: 'swedish' */ '@/lib/i18n/swedish').then(
    ({ swedish, samples }) => useTranslation.setState({ swedish: { ...swedish, samples } }),
    // English is better than a blank page.
    () => useTranslation.setState({ hasFailed: true }),
  );
}

fetchIfChosen();
usePreferences.subscribe(fetchIfChosen);

/** Null is English. A context, since hundreds of components would otherwise each subscribe. */
export const TextsContext = createContext<Texts | null>(null);

/** The value for `TextsContext`. */
export function useChosenTexts(): Texts | null {
  const isSwedish = usePreferences(({ language }) => language === 'sv');
  return useTranslation(({ swedish }) => (isSwedish ? swedish : null));
}

/** One area's texts in the visitor's language. */
export function useTexts<Words>({ area, en }: Dictionary<Words>): Words {
  return (use(TextsContext)?.[area] as Words | undefined) ?? en;
}

/** The language of the texts that are showing, which follows the choice once they have come. */
export function useLanguage(): Language {
  return use(TextsContext) ? 'sv' : 'en';
}

const same = <Value>(value: Value): Value => value;
const AS_STORED: Samples = { inAnswer: same, inText: same };

/** Sample data in the visitor's language. A live query's answer has been through it already. */
export function useSamples(): Samples {
  return use(TextsContext)?.samples ?? AS_STORED;
}

export function isTranslating(): boolean {
  const { swedish, hasFailed } = useTranslation.getState();
  return usePreferences.getState().language === 'sv' && !swedish && !hasFailed;
}

export function useIsTranslating(): boolean {
  const isSwedish = usePreferences(({ language }) => language === 'sv');
  return useTranslation(({ swedish, hasFailed }) => !swedish && !hasFailed) && isSwedish;
}
