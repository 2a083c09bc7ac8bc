import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import type { productTexts } from '../en/product';
import { counted, formatCount } from '../format';

export const product: typeof productTexts.en = {
  genericTitle: 'Vara',
  breadcrumb: 'Du är här',
  home: 'Hem',
  marketplace: 'Marknadsplats',
  gallery: {
    label: 'Bilder',
    picture: (title, number, count) => (count > 1 ? `${title}, bild ${number} av ${count}` : title),
    show: (number) => `Visa bild ${number}`,
    enlarge: (number) => `Förstora bild ${number}`,
  },
  addToCart: 'Lägg i varukorgen',
  itemSold: 'Varan är såld',
  yours: 'Det här är din annons.',
  stock: (count) => (count === 1 ? 'Bara ett exemplar' : `${formatCount(count)} i lager`),
  freeShipping: 'Fri frakt i neutralt paket',
  protection:
    'Köparskydd: säljaren får betalt först när ditt paket är slutfört och eventuell ångerrätt har gått ut.',
  contactSeller: 'Kontakta säljaren',
  makeOffer: 'Lägg ett bud',
  unavailable: 'Inte tillgänglig',
  yourPrice: (price) => `Ditt accepterade bud: ett exemplar för ${price}.`,
  like: 'Gilla',
  report: 'Anmäl annonsen',
  share: 'Dela',
  linkCopied: 'Länken har kopierats',
  copyByHand: 'Länken kunde inte kopieras. Kopiera den från adressfältet.',
  likes: (count) => counted(count, 'gillning', 'gillningar'),
  description: 'Beskrivning',
  facts: {
    category: 'Kategori',
    brand: 'Märke',
    size: 'Storlek',
    material: 'Material',
    location: 'Ort',
    posted: 'Publicerad',
  },
  sealed: 'Fabriksförseglad',
  seller: 'Säljare',
  viewProfile: 'Visa profil',
  edit: 'Redigera',
  yoursHidden: 'Det här är din annons. Bara du kan se den.',
  rights: {
    none: 'Varan säljs av en privatperson, så ångerrätt gäller inte.',
    full: `Säljs av ett företag. Du kan ångra köpet till och med ${WITHDRAWAL_DAYS} dagar efter leveransen.`,
    'while-sealed': `Säljs av ett företag. Du kan ångra köpet till och med ${WITHDRAWAL_DAYS} dagar efter leveransen, men eftersom det är en förseglad hygienartikel upphör ångerrätten när den öppnas.`,
  },
  related: 'Du kanske också gillar',
  notFound: {
    title: 'Varan hittades inte',
    text: 'Varan du letar efter finns inte eller har tagits bort.',
    browse: 'Utforska varor',
  },
};
