import type { ListingContent } from '../catalog/listing';
import { fold, withoutDots } from '../catalog/search';

/** Why a listing needs a moderator's eye. */
export type Flag = Detail | `word:${string}`;

const GAP = String.raw`[\s.\-–/()]{0,3}`;

/** Ways to reach or pay a seller past the shop, as they look in folded text. */
const DETAILS = {
  phone: new RegExp(
    [
      String.raw`(?:\+|\b00)[1-9](?:${GAP}\d){8,13}`,
      String.raw`\b0${GAP}7(?:${GAP}\d){8}`,
      String.raw`\b0[1-9]\d{0,2} ?[-– ] ?\d{2,3} ?\d{2,3} ?\d{2}`,
    ]
      .map((number) => String.raw`${number}(?!\d)`)
      .join('|'),
  ),
  email: /[\w.](?:@|\s?[([](?:at|a)[)\]]\s?| snabel-?a )[\w-]{1,63}(?:\.| punkt | dot )[a-z]{2}/,
  link: /https?:\/\/|\bwww\.|[a-z\d]\.(?:se|nu|com|net|org|io|me)\b(?![åäö])|\b(?:snapchat|instagram|telegram|whatsapp|kik|onlyfans)\b|(?:på|min|\bmy) snap\b/,
  payment:
    /\b(?:swish|paypal|bankgiro|plusgiro|kontonummer|clearingn|banköverföring|bank transfer|bitcoin|western union)|\b(?:iban|revolut)\b/,
};

type Detail = keyof typeof DETAILS;
const DETAIL_NAMES = Object.keys(DETAILS) as Detail[];

function hasDetail(text: string, name: Detail): boolean {
  // Neither an e-mail address nor a missing space before "Se bilderna" is a link.
  const meant = name === 'link' ? text.replace(/@[\w.-]+|\.(?=\p{Lu}\p{Ll})/gu, ' ') : text;
  return DETAILS[name].test(fold(meant));
}

/** For a public text that no moderator reads first. */
export function leadsPastShop(text: string): boolean {
  return DETAIL_NAMES.some((name) => hasDetail(text, name));
}

/** An ending `*` stands for the rest of a word. */
export const DEFAULT_WATCH_WORDS = [
  ...['minderårig*', 'tonår*', 'skolflick*', 'lolita', 'underage', 'teen', 'teens', 'teenage*'],
  ...['schoolgirl*', 'barely legal', 'smygfilm*', 'dold kamera', 'hidden camera', 'spycam'],
  ...['otvätta*', 'använda trosor', 'burna trosor', 'unwashed', 'used panties', 'worn panties'],
  ...['eskort*', 'sexuella tjänster', 'sugardejt*', 'escort*', 'sexual services'],
  ...['poppers', 'viagra', 'cialis', 'kamagra', 'ghb'],
];

/** Case, dots and what stands between words are the first things to be changed to get past a list. */
function plain(text: string): string {
  return withoutDots(fold(text)).replace(/[^\p{L}\d*]+/gu, ' ');
}

function wordFinder(watchWords: string[]): (text: string) => Flag[] {
  const wanted = watchWords.map((word) => {
    const letters = plain(word).replaceAll('*', '').trim();
    return { word, part: word.endsWith('*') ? ` ${letters}` : ` ${letters} ` };
  });
  const hasAny = new RegExp(wanted.map(({ part }) => part).join('|'));
  return (text) => {
    const spaced = ` ${plain(text.replaceAll('*', ' '))} `;
    if (!hasAny.test(spaced)) return [];
    return wanted
      .filter(({ part }) => spaced.includes(part))
      .map(({ word }): Flag => `word:${word}`);
  };
}

/** A business must give its manufacturer's addresses, so those are no flag. */
export function flagFinder(
  watchWords: string[],
  isBusiness: boolean,
): (listing: ListingContent) => Flag[] {
  const findWords = wordFinder(watchWords);
  return ({
    title,
    description,
    location,
    brand,
    size,
    colour,
    material,
    manufacturer,
    safety,
  }) => {
    const own = [title, description, location, brand, size, colour, material].join(' | ');
    const all = [own, manufacturer, safety].join(' | ');
    const found = DETAIL_NAMES.filter((name) =>
      hasDetail(isBusiness && name !== 'payment' ? own : all, name),
    );
    return [...findWords(all), ...found];
  };
}

const OUTSIDE =
  /\b(?:betal\S{0,4}|pay\S{0,4}) (?:\S{1,12} ){0,3}(?:utanför|direkt till|vid sidan|kontant|outside|directly|off.site|in cash)/;

export function mentionsPayingOutside(message: string): boolean {
  const text = fold(message);
  return DETAILS.payment.test(text) || OUTSIDE.test(text);
}
