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

/** Letters in words count for it. So do paired quotation marks, which in DOS would be two ö. */
function swedishness(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const letters = count(/(?<=\p{L})[åäöéü]|(?<!\p{L})[ÅÄÖåäö](?=\p{Ll}{2})/gu);
  const quotations = count(/(?<!\p{L})[“”][^“”\n]+”(?!\p{L})/gu);
  return letters + 2 * quotations - 2 * count(/�/g);
}

// Streaming, since some Node versions otherwise read Windows-1252 as Latin-1.
const decodeWindows = (bytes: Uint8Array): string =>
  new TextDecoder('windows-1252').decode(bytes, { stream: true });

/** UTF-8 to which another program has added text in Windows-1252. */
function decodeMixed(bytes: Uint8Array): string {
  const binary = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  return binary.replace(/[\x80-\xff]+/g, (run, start: number) => {
    const part = bytes.subarray(start, start + run.length);
    const text = new TextDecoder().decode(part);
    return text.includes('�') ? decodeWindows(part) : text;
  });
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
    const windows = decodeWindows(bytes);
    if (/^ï»¿|Ã[¥¤¶]/.test(windows)) return decodeMixed(bytes);
    const others = [new TextDecoder('macintosh').decode(bytes), decodeDos(bytes)];
    return others.reduce(
      (best, text) => (swedishness(text) > swedishness(best) ? text : best),
      windows,
    );
  }
}
