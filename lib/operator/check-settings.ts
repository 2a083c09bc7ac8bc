import { statSync } from 'node:fs';
import { wcagContrast } from 'culori';
import * as v from 'valibot';
import { LIMITS } from '@/lib/domain/limits';

// Imports nothing that is made from the settings, which may be wrong.

const LANGUAGES = ['en', 'sv'] as const;
/** The darkest of the backgrounds that the accent is text on. */
const SUNKEN = '#f0e9e1';
/** WCAG's 4.5, and a margin for the accent's own pale shade. */
const LEAST_CONTRAST = 4.7;

const text = v.string('must be a text in quotes');
const yesOrNo = v.boolean('must be true or false');

function line(longest: number): v.GenericSchema<string> {
  return v.pipe(
    text,
    v.regex(
      /^(?!\s)[^\n<>]+(?<!\s)$/,
      'must be one line, without < or > and with no space around it',
    ),
    v.maxLength(longest, `must be at most ${longest} characters`),
  );
}

function publicFile(kinds: string[]): v.GenericSchema<string> {
  const shape = new RegExp(`^/[\\w/-]+\\.(?:${kinds.join('|')})$`, 'i');
  return v.pipe(
    text,
    v.regex(
      shape,
      `must be a path from inside public, such as /picture.${kinds[0]}, without spaces or å, ä and ö, and end in ${kinds.join(' or ')}`,
    ),
    v.check(
      (file) => !/^\/(api|products|sellers|orders|messages)\//.test(file),
      'is in a folder whose address the shop uses. Move it to one such as public/pictures',
    ),
    v.check(
      (file) => Boolean(statSync(`public${file}`, { throwIfNoEntry: false })?.size),
      'must name a file in the folder public that is not empty',
    ),
  );
}

const picture = publicFile(['jpg', 'jpeg', 'png', 'webp', 'svg']);

const allDiffer = (values: string[]): boolean => new Set(values).size === values.length;

const categorySchema = v.strictObject(
  {
    key: v.pipe(
      text,
      v.regex(
        /^[a-z][a-z\d-]{0,39}$/,
        'must be small letters, digits and hyphens, such as books-media',
      ),
    ),
    en: line(40),
    sv: line(40),
    picture,
    isHygiene: v.optional(yesOrNo),
    alsoCalled: v.optional(v.array(line(40), 'must be a list of names')),
  },
  'is missing, or is not a field of a category',
);

const settingsSchema = v.strictObject(
  {
    BRAND: v.pipe(line(24), v.regex(/\p{L}/u, 'must have a letter')),
    LOGO: v.lazy((logo) => (logo === '' ? text : publicFile(['svg', 'png']))),
    ACCENT: v.pipe(
      text,
      v.regex(/^#[\da-f]{6}$/i, 'must be a colour such as #6d2444'),
      v.check(
        (accent) => wcagContrast(accent, SUNKEN) >= LEAST_CONTRAST,
        'is too light to read as text. Choose a darker shade',
      ),
    ),
    FRONT_PICTURES: v.pipe(v.array(picture, 'must be a list'), v.length(3, 'must be three')),
    OPERATOR: v.pipe(
      v.strictObject(
        { name: text, organisationNumber: text, address: text },
        'is missing, or is not a field of the operator',
      ),
      v.check(
        (operator) => new Set(Object.values(operator).map(Boolean)).size === 1,
        'must have its name, organisationNumber and address, or none of them',
      ),
    ),
    CONTACT_EMAIL: v.pipe(text, v.email('must be an e-mail address')),
    CONTACT_PHONE: v.pipe(
      text,
      v.regex(/^\+?\d[\d -]{5,20}$/, 'must be a phone number, such as +46 8 465 004 00'),
    ),
    COPYRIGHT_YEAR: v.custom(
      (year) => typeof year === 'number' && /^20\d\d$/.test(String(year)),
      'must be a year, such as 2027',
    ),
    DEFAULT_LANGUAGE: v.picklist(LANGUAGES, 'must be en or sv'),
    SERVICE_FEE_PERCENT: v.custom(
      (fee) => typeof fee === 'number' && /^\d+(\.\d\d?)?$/.test(String(fee)) && fee <= 50,
      'must be a number from 0 to 50, with at most two decimals',
    ),
    CATEGORIES: v.pipe(
      v.array(categorySchema, 'must be a list'),
      v.nonEmpty('must have a category'),
      v.maxLength(LIMITS.facetValues, `must be at most ${LIMITS.facetValues}`),
      v.check((all) => allDiffer(all.map(({ key }) => key)), 'has the same key twice'),
      v.check(
        (all) =>
          LANGUAGES.every((language) => allDiffer(all.map((each) => each[language].toLowerCase()))),
        'has the same label twice',
      ),
    ),
    ARE_LEGAL_TEXTS_REVIEWED: yesOrNo,
    TERMS_VERSION: line(20),
    HAS_SAMPLE_DATA: yesOrNo,
    NEUTRAL_TITLE: line(40),
    EXIT_URL: v.pipe(
      text,
      v.check(
        (url) => url.startsWith('https://') && URL.canParse(url),
        'must be an address that starts with https://',
      ),
    ),
  },
  'is missing, or is not a setting',
);

/** A sentence for each bad value of `lib/settings.ts`, which starts with its name. */
export function problemsIn(settings: object): string[] {
  const { issues = [] } = v.safeParse(settingsSchema, { ...settings }, { abortPipeEarly: true });
  return issues.map(({ path = [], message }) => {
    const names = path.map(({ key }) => (typeof key === 'number' ? `number ${key + 1}` : key));
    return `${names.join(', ')} ${message}.`;
  });
}
