/** Most text is only this, and an import looks at each of its cells several times. */
const PLAIN = /^[ -~À-ÿ]*$/;
const UNSEEN = /(?![\t\n\r\p{Join_Control}\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}]/gu;
/** Joiners matter inside emoji and some scripts, and so never after plain ASCII. */
const STRAY_JOINERS = /(?<=^|\p{ASCII})\p{Join_Control}+/gu;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

/** Without what PostgreSQL cannot store: NUL, and half of a surrogate pair. */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll('\0', '');
}

/** Without control characters, and the marks that come along unseen when text is pasted. */
export function visibleText(text: string): string {
  if (PLAIN.test(text)) return text;
  return storableText(text)
    .replace(/[\v\f]/g, '\n')
    .replace(UNSEEN, '')
    .replace(STRAY_JOINERS, '');
}

/** One line of text: composed letters, single spaces, none at the ends. */
export function tidyLine(text: string): string {
  return visibleText(text).normalize('NFC').replace(/\s+/g, ' ').trim();
}

export function tidyParagraphs(text: string): string {
  return visibleText(text).normalize('NFC').replace(/\r\n?/g, '\n').trim();
}

/** Counts an emoji as one character, where `length` would count two. */
export function countCharacters(text: string): number {
  return [...text].length;
}

/** A user's words, made safe to put inside a sentence of ours: they cannot reorder it. */
export function isolated(text: string): string {
  const visible = visibleText(text);
  return RIGHT_TO_LEFT.test(visible) ? `\u2068${visible}\u2069` : visible;
}

export const FINGERPRINT_LENGTH = 6;

/** Tells whether a text is the one seen earlier, without keeping it. It is FNV-1a, and no secret. */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 1).toString(36).padStart(FINGERPRINT_LENGTH, '0');
}
