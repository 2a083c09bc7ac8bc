import { languageFor } from './preferences';

describe('languageFor', () => {
  it.each([
    [['sv'], 'sv'],
    [['sv-SE', 'en-US'], 'sv'],
    [['fi-FI', 'sv-FI', 'en'], 'sv'],
    [['en-SE', 'sv-SE'], 'en'],
    [['es-SV'], 'en'],
    [['de', 'en', 'sv'], 'en'],
    [[], 'en'],
  ])('greets a browser that asks for %j in %s', (languages, language) => {
    expect(languageFor(undefined, languages)).toBe(language);
  });

  it('lets a choice win over the browser, but not a corrupt one', () => {
    expect(languageFor('en', ['sv-SE'])).toBe('en');
    expect(languageFor('sv', ['en-GB'])).toBe('sv');
    expect(languageFor('de', ['sv-SE'])).toBe('sv');
  });
});
