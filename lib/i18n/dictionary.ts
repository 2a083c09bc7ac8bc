/** One area's English texts. Each area is a file, so that a route loads only its own. */
export interface Dictionary<Texts> {
  area: string;
  en: Texts;
}

export function defineTexts<Texts>(area: string, en: Texts): Dictionary<Texts> {
  return { area, en };
}
