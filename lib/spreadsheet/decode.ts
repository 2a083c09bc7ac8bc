/** The Swedish letters of the old MS-DOS code page, which Excel still offers and browsers lack. */
const DOS_LETTERS = new Map([
  [0x86, 'å'],
  [0x84, 'ä'],
  [0x94, 'ö'],
  [0x8f, 'Å'],
  [0x8e, 'Ä'],
  [0x99, 'Ö'],
  [0x82, 'é'],
  [0x90, 'É'],
  [0x81, 'ü'],
  [0x85, 'à'],
  [0xff, ' '],
]);

function decodeDos(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) =>
    byte < 0x80 ? String.fromCharCode(byte) : (DOS_LETTERS.get(byte) ?? '�'),
  ).join('');
}

/** Counts only letters inside words: at their edges, Windows' quotation marks would pass for DOS's ö. */
function swedishness(text: string): number {
  return text.match(/(?<=\p{L})[åäöéü](?=\p{L})|(?<!\p{L})[ÅÄÖåäö](?=\p{Ll}{2})/gu)?.length ?? 0;
}

function utf16Order(bytes: Uint8Array): string | null {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0 && bytes[3] === 0))
    return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0 && bytes[2] === 0))
    return 'utf-16be';
  return null;
}

/** Text in whichever encoding a spreadsheet program saved it: UTF-8, UTF-16, Windows, Mac or DOS. */
export function decodeText(bytes: Uint8Array): string {
  const utf16 = utf16Order(bytes);
  if (utf16) return new TextDecoder(utf16).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    // Streaming, since some Node versions otherwise read Windows-1252 as Latin-1.
    const windows = new TextDecoder('windows-1252').decode(bytes, { stream: true });
    const others = [new TextDecoder('macintosh').decode(bytes), decodeDos(bytes)];
    return others.reduce(
      (best, text) => (swedishness(text) > swedishness(best) ? text : best),
      windows,
    );
  }
}
