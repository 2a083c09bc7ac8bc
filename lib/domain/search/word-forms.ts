/** Something to find in folded text. */
export interface Piece {
  /** Every occurrence has these letters, which an index can look up. */
  stem: string;
  /** The text must have one of these. A space in it is the edge of a word. */
  forms: string[];
}

/** Pieces that must all occur, in any order. */
export type Reading = Piece[];

export const anywhere = (stem: string): Piece => ({ stem, forms: [stem] });

/** The start with each of the endings, at the end of a word. */
const withEndings = (start: string, endings: string): string[] =>
  endings.split('|').map((ending) => `${start}${ending} `);

/** They say nothing of the goods, in either language. */
export const FILLERS = new Set(
  'i av på för med till och att en ett den det som har utan från a an in of for the and with'.split(
    ' ',
  ),
);

type Inflection = [word: RegExp, stem: string, endings: string, where?: 'whole word'];

/**
 * A stem alone finds too much: that of `siden` is in `sida` and `inside`. So each way to inflect
 * names the endings that its stem may have, and a short stem has few.
 */
const INFLECTIONS: Inflection[] = [
  // olja, oljor
  [/^(.{3,})(?:an?|or|orna)$/, '$1', 'a|an|or|orna'],
  // rocken, kuddar, smyckena
  [/^(.{4,})(?:e[nt]|[ae]r|[ae]rna|ena)$/, '$1', '|e|en|et|ar|er|arna|erna|ena'],
  [/^(.{3})[ae]r(?:na)?$/, '$1', ''],
  [/^(.{3})e[nt]$/, '$1', '', 'whole word'],
  [/^(.{4,})e$/, '$1', 'ar|arna'],
  // spegel, speglar; läder, lädret
  [/^(.{3,})(?:eln?|l[ae]r|l[ae]rna)$/, '$1', 'el|eln|lar|ler|larna|lerna'],
  [/^(.{3,})(?:er|ret)$/, '$1', 'er|ret'],
  // kimonon, bodyn
  [/^(.{3,}[oy])(?:n|r|rna)$/, '$1', ''],
  // dagbok, dagböcker
  [/^(.*)böcker(?:na)?$/, '$1bok', '|en'],
  [/^(.*)bok(?:en)?$/, '$1böcker', '|na'],
  // vita, grönt, blått, vitt, rött
  [/^(.{3,})a$/, '$1', '|t|tt', 'whole word'],
  [/^(.{2,}[ngklt])t$/, '$1', '|a', 'whole word'],
  [/^(.{2,}[åy])tt$/, '$1', '|a'],
  [/^(.+[öe])tt$/, '$1d', '|a'],
  [/^(.+[öe])da?$/, '$1tt', '', 'whole word'],
  // robes, boxes, accessories
  [/^(.{2,}[^s])s$/, '$1', ''],
  [/^(.+(?:x|ss|sh|ch))es$/, '$1', ''],
  [/^(.{3,})(?:y|ies)$/, '$1', 'y|ies'],
];

export function isPlainWord(word: string): boolean {
  return /^[a-zåäö]+$/.test(word);
}

/** The word's other forms, also as the last part of a compound. */
export function inflectionsOf(word: string): Piece[] {
  if (!isPlainWord(word)) return [];
  return INFLECTIONS.filter(([shape]) => shape.test(word)).map(([shape, cut, endings, where]) => {
    const stem = word.replace(shape, cut);
    return { stem, forms: withEndings(where ? ` ${stem}` : stem, endings) };
  });
}

const LONGEST_COMPOUND = 30;

/** How a word can begin, which `nrock` does not. */
const ONSET =
  /^(?:s?[ptkc]h?[jlrv]?|s[hjlmnvw]?|[bfg][jlr]?|[gk]n|[dvw][hjrv]?|[hlmn]j?|[jqrz])?[aeiouyåäö]/;

/** Two letters do only as an abbreviation, such as `bh`. */
function mayBeLastPart(letters: string): boolean {
  return letters.length > 2 ? ONSET.test(letters) : !/[aeiouyåäö]/.test(letters);
}

/** A short first part must stand alone, since `kor` is in too many words. */
function firstPart(letters: string): Piece {
  // The parts may be joined by an s or an e, or the first may lose its vowel: `kärleks-`, `olje-`.
  const stem = letters.replace(/(?<=.{3})e$|(?<=.{5})s$/, '');
  return stem.length >= 5 ? anywhere(stem) : { stem, forms: withEndings(` ${stem}`, '|a|e') };
}

/** The last part names the thing, and so ends a word: `rock` in `morgonrock`. */
function lastPart(letters: string): Piece {
  if (letters.length < 4) return { stem: letters, forms: [` ${letters} `] };
  const others = inflectionsOf(letters).filter(({ stem }) => letters.startsWith(stem));
  return {
    stem: letters.slice(0, Math.min(letters.length, ...others.map(({ stem }) => stem.length))),
    forms: [...withEndings(letters, '|n|en|t|et|r|ar|er'), ...others.flatMap(({ forms }) => forms)],
  };
}

/** Each way to read the word as two: `sidenrock` as `siden` and `rock`. */
export function compoundsOf(word: string): Reading[] {
  if (!isPlainWord(word) || word.length < 7 || word.length > LONGEST_COMPOUND) return [];
  const readings: Reading[] = [];
  for (let cut = 3; cut <= word.length - 2; cut++) {
    const [first, last] = [word.slice(0, cut), word.slice(cut)];
    if (mayBeLastPart(last) && !FILLERS.has(first) && !FILLERS.has(last))
      readings.push([firstPart(first), lastPart(last)]);
  }
  return readings;
}
