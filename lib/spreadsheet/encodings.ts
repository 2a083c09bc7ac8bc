/** What spreadsheet programs save in Sweden, by names that both `jschardet` and `iconv-lite` know. */
export const ENCODINGS = [
  'utf-8',
  'windows-1252',
  'macroman',
  'cp850',
  'utf-16',
  'utf-16-le',
  'utf-16-be',
] as const;

export type Encoding = (typeof ENCODINGS)[number];
