import type { importTexts } from '../en/import';
import { counted } from '../format';

const listings = (count: number): string => counted(count, 'annons', 'annonser');

export const importing: typeof importTexts.en = {
  title: 'Importera annonser',
  lead: 'Ta kalkylarket som det är. Du ser varje rad innan något sparas.',
  template: 'Ladda ner mall',
  example: { title: 'Sidensärk', description: 'Rosa siden med spetskant, aldrig använd.' },
  source: {
    title: 'Kalkylark och foton',
    choose: 'Välj filer',
    hint: 'Eller släpp dem här: en CSV-, TSV- eller XLSX-fil och fotona som den nämner.',
    paste: 'Eller klistra in celler, med rubrikraden',
    pasted: 'Inklistrade celler',
    read: 'Förhandsgranska',
    sheet: 'Blad',
    encoding: 'Teckenkodning',
    encodingHint: 'Prova en annan om å, ä och ö ser fel ut nedan.',
    encodings: {
      'utf-8': 'UTF-8',
      'windows-1252': 'Windows (1252)',
      macroman: 'Mac (Roman)',
      cp850: 'MS-DOS (850)',
      'utf-16': 'UTF-16',
      'utf-16-le': 'UTF-16 LE',
      'utf-16-be': 'UTF-16 BE',
    },
    photos: (count: number): string => counted(count, 'foto', 'foton'),
  },
  columns: {
    title: 'Kolumner',
    ignore: 'Hoppa över',
    unnamed: (number: number): string => `Kolumn ${number}`,
    leftOut: (names: string): string =>
      `De här kolumnerna hoppas över om du inte anger vad de är: ${names}.`,
    unknownHeader:
      'Inget kolumnnamn kändes igen. Om namnen nedan egentligen är din första annons behöver du lägga till en rubrikrad ovanför.',
    clash: (field: string): string =>
      `Två kolumner ser båda ut att vara ${field}. Hoppa över den ena.`,
  },
  fields: {
    id: 'Annons-id',
    sku: 'Artikelnummer',
    title: 'Titel',
    description: 'Beskrivning',
    price: 'Pris',
    stock: 'Antal',
    category: 'Kategori',
    condition: 'Skick',
    location: 'Ort',
    images: 'Bilder',
    brand: 'Märke',
    size: 'Storlek',
    material: 'Material',
    sealed: 'Fabriksförseglad',
    exported: 'Exportstämpel',
  },
  preview: 'Förhandsgranskning',
  tabs: { all: 'Alla rader', faulty: 'Med fel' },
  line: 'Rad',
  result: 'Resultat',
  outcomes: {
    new: 'Ny annons',
    draft: 'Utkast',
    update: 'Uppdateras',
    unchanged: 'Oförändrad',
    faulty: 'Hoppas över',
  },
  problem: (line: number, column: string | null, cause: string): string =>
    `Rad ${line}${column ? `, ${column}` : ''}: ${cause}`,
  changes: (fields: string): string => `Ändras: ${fields}`,
  outdated: (fields) => `Ändrat efter exporten, så det behålls som det är nu: ${fields}`,
  staysSold: 'Varan har sålts sedan dess och förblir såld.',
  backOnSale: 'Varan är slutsåld. Det här lägger ut den igen.',
  goesLive: 'Utkastet är färdigt och publiceras.',
  noProblems: 'Ingen rad har något fel.',
  noPicture: 'Bild saknas, så den blir ett utkast.',
  missingPhotos: (names: string): string => `Finns inte bland fotona: ${names}`,
  problemsColumn: 'Fel',
  downloadFaulty: 'Ladda ner raderna med fel',
  submit: (count: number): string => `Importera ${listings(count)}`,
  startOver: 'Börja om',
  progress: 'Förlopp',
  imported: (count: number): string => `${listings(count)} har importerats.`,
  toMyListings: 'Mina annonser',
  undo: {
    label: 'Ångra',
    last: (count: number, when: string): string => `Senaste import: ${listings(count)}, ${when}.`,
    effect:
      'Nya annonser tas bort och ändrade återställs. De som har sålts eller redigerats sedan dess ligger kvar.',
    done: (undone: number, kept: number): string =>
      `Ångrat för ${listings(undone)}.${kept > 0 ? ` ${listings(kept)} ligger kvar.` : ''}`,
  },
};
