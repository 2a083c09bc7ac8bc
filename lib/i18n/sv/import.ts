import type { importTexts } from '../en/import';
import { counted } from '../format';

const listings = (count: number): string => counted(count, 'annons', 'annonser');

export const importing: typeof importTexts.en = {
  title: 'Importera annonser',
  lead: 'Ta kalkylarket som det är, eller en export från Shopify, WooCommerce eller Etsy. Du ser varje rad innan något sparas.',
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
    colour: 'Färg',
    group: 'Grupp',
    vatRate: 'Moms',
    manufacturer: 'Tillverkare',
    safety: 'Säkerhetsinformation',
    published: 'Publicerad',
    currency: 'Valuta',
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
    skipped: 'Finns redan',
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
  updates: (title) => `Uppdaterar din annons ”${title}”.`,
  looksLike: (title, sku) => `Liknar din annons ”${title}”${sku && `, artikelnummer ${sku}`}`,
  notPublished: 'Inte publicerad i filen, så den blir ett utkast.',
  choices: {
    title: 'Det som filen inte säger',
    lead: 'Ett värde för alla rader ersätter det som står i filen.',
    forAll: (field) => `${field} för alla rader`,
    asInFile: 'Som i filen',
    unknown: 'Värden som inte är våra',
    meaning: (field, value, rows) => `${field} ”${value}” (${counted(rows, 'rad', 'rader')})`,
    unmapped: 'Välj vad det betyder',
    shorten: (count, most) =>
      `Korta titeln till ${most} tecken på ${counted(count, 'rad', 'rader')}`,
  },
  notes: {
    shops: {
      shopify:
        'Det här är en export från Shopify. Den anger ingen valuta: importera den bara om priserna är i SEK.',
      woocommerce:
        'Det här är en export från WooCommerce. Den anger ingen valuta: importera den bara om priserna är i SEK. Ett gällande reapris används.',
      etsy: 'Det här är en export från Etsy. Den har ett pris och ett antal för alla varianter av en annons, så antalet fördelas mellan dem. Kontrollera båda efteråt.',
    },
    morePictures: (most) => `Bara de ${most} första bilderna av en vara tas med.`,
    defaulted: (count, field, value) =>
      `${field} saknas för ${listings(count)}, som får: ${value}.`,
    addresses:
      'Den här butiken tar bara emot uppladdade foton. Lägg till filerna som adresserna slutar på, annars blir de raderna utkast.',
    lookalikes: (count) =>
      `${counted(count, 'rad', 'rader')} liknar sådant som du redan har lagt ut.`,
    lookalikeChoices: {
      add: 'Lägg till dem som nya annonser',
      skip: 'Hoppa över dem',
      update: 'Uppdatera annonserna som jag har',
    },
  },
};
