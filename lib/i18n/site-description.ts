import { DEFAULT_LANGUAGE } from '@/lib/settings';
import { shellTexts } from './en/shell';
import { shell } from './sv/shell';

/** For search engines and previews, which choose no language. */
export const SITE_DESCRIPTION = { en: shellTexts.en, sv: shell }[DEFAULT_LANGUAGE].description;
