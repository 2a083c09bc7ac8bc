import { LIMITS } from '@/lib/domain/limits';
import { CONTACT_EMAIL } from '@/lib/settings';
import type { sellingTexts } from '../en/selling';
import { FEE_PERCENT } from '../format';

export const selling: typeof sellingTexts.en = {
  createTitle: 'Skapa annons',
  editTitle: 'Redigera annons',
  about: 'Om varan',
  fields: {
    title: 'Rubrik',
    description: 'Beskrivning',
    price: 'Pris (SEK)',
    stock: 'Antal',
    category: 'Kategori',
    condition: 'Skick',
    location: 'Ort',
    images: 'Bilder',
    brand: 'Märke',
    size: 'Storlek',
    material: 'Material',
    sealed: 'Fabriksförseglad',
    colour: 'Färg',
    sku: 'Artikelnummer',
    vatRate: 'Moms',
    manufacturer: 'Tillverkare',
    safety: 'Säkerhetsinformation',
  },
  descriptionHint: `Minst ${LIMITS.descriptionMin} tecken. Nämn eventuellt slitage.`,
  priceHint: (proceeds) =>
    'Räkna in frakt och eventuell moms: köparen betalar inget mer. ' +
    (proceeds
      ? `Du får ${proceeds} efter avgiften på ${FEE_PERCENT}\u00a0%.`
      : `En avgift på ${FEE_PERCENT}\u00a0% dras när varan säljs.`),
  locationHint: 'Din ort eller stad, aldrig en gatuadress.',
  sealedHint: 'Tillverkarens försegling har aldrig brutits.',
  photos: {
    title: 'Foton',
    choose: 'Välj foton',
    dropHint: `Eller släpp eller klistra in dem här. Högst ${LIMITS.photos}. Plats- och kamerauppgifter tas bort.`,
    working: 'Förbereder foton...',
    url: 'Bildadress',
    add: 'Lägg till',
    cover: 'Omslag',
    name: (number) => `Foto ${number}`,
    earlier: (number) => `Flytta foto ${number} tidigare i ordningen`,
    later: (number) => `Flytta foto ${number} senare i ordningen`,
    remove: (number) => `Ta bort foto ${number}`,
    movedTo: (number) => `Flyttat till plats ${number}`,
  },
  preview: 'Förhandsvisning',
  guidelines: {
    title: 'Riktlinjer för annonser',
    rules: [
      'Visa föremålet, aldrig en kropp, och beskriv det ärligt.',
      'Tvätta eller desinficera begagnade varor först. Porösa leksaker, kosmetika och underkläder måste vara oanvända.',
      'Endast varor: alla slags tjänster är förbjudna.',
      'Allt som rör minderåriga eller har skapats utan samtycke är förbjudet.',
      'Skicka i ett neutralt paket som inte avslöjar innehållet.',
    ],
  },
  rejected: {
    what: 'En moderator har tagit ner annonsen från marknadsplatsen.',
    why: (reason) => `Anledning: ${reason}`,
    how: `Redigera den och skicka in den igen. Den visas inte förrän den har godkänts. Skriv till ${CONTACT_EMAIL} om du inte håller med.`,
  },
  publish: 'Skapa annons',
  save: 'Spara ändringar',
  resubmit: 'Skicka in igen',
  saveDraft: 'Spara som utkast',
  draftSaved: 'Utkastet har sparats. Bara du kan se det.',
  saved: 'Ändringarna har sparats.',
  sampleInEnglish:
    'Exempelannonsen är sparad på engelska och översätts när den visas. En text som du ändrar visas som du skriver den.',
  restored: 'Vi har sparat det du hade fyllt i.',
  discard: 'Börja om',
  created: {
    title: 'Annonsen är skapad!',
    text: 'Den är publicerad nu. Vi tar dig till Mina annonser...',
  },
  notFound: {
    title: 'Annonsen hittades inte',
    text: 'Den har raderats, eller så är den inte din.',
    back: 'Tillbaka till Mina annonser',
  },
  vatRates: {
    25: '25\u00a0%',
    12: '12\u00a0%',
    6: '6\u00a0%',
    none: 'Ingen moms',
    margin: 'Vinstmarginalbeskattning',
  },
  business: {
    title: 'För företag',
    vatHint: 'Ingår i det köparen betalar, och står på kvittot.',
    manufacturerHint: 'Namn, postadress och e-post, och vem som ansvarar för produkten i EU.',
    safetyHint: 'Varningar som köparen bör läsa först.',
  },
  variants: {
    open: 'Lägg till varianter',
    title: 'Varianter',
    lead: 'Varje rad köps för sig. Köparna ser ett kort, och väljer på dess sida.',
    row: (number) => `Variant ${number}`,
    remove: (number) => `Ta bort variant ${number}`,
    sizes: { label: 'Storlekar att lägga till', placeholder: 'S, M, L' },
    colours: { label: 'Färger att lägga till', placeholder: 'Svart, Vinröd' },
    combine: 'Lägg till alla kombinationer',
    addRow: 'Lägg till en rad',
    faulty: 'Några varianter behöver rättas.',
    conflict: (now) =>
      `Det här har ändrats till ”${now}” under tiden. Spara igen för att ersätta det.`,
    added: 'Storlekarna och färgerna har blivit rader. Se över dem och spara igen.',
  },
  createdHeld:
    'Den väntar på granskning, och du får besked när den visas. Du skickas till Mina annonser...',
  reviewedFirst:
    'Ny text och nya bilder granskas innan de visas, och annonsen är dold under tiden. Pris och antal ändras direkt.',
  createdAway:
    'Den är dold tills du stänger av semesterläget. Du kommer strax till Mina annonser...',
};
