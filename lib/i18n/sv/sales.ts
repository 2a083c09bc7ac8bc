import type { salesTexts } from '../en/sales';
import { counted } from '../format';

export const sales: typeof salesTexts.en = {
  title: 'Försäljningar',
  tabs: { all: 'Alla', toShip: 'Att skicka', returns: 'Returer' },
  soldTo: (buyer, when) => `Sålt till ${buyer}, ${when}`,
  shipTo: 'Skicka till',
  addressErased: 'Adressen har raderats.',
  messageBuyer: 'Skriv till köparen',
  price: 'Pris',
  fee: 'Serviceavgift',
  proceeds: 'Din intäkt',
  empty: {
    all: { title: 'Inga försäljningar än', text: 'När någon köper av dig visas paketet här.' },
    toShip: { title: 'Inget att skicka', text: 'Alla paket är på väg.' },
    returns: { title: 'Inga returer', text: 'Inget paket är på väg tillbaka till dig.' },
  },
  slip: {
    title: 'Följesedel',
    print: 'Skriv ut',
    back: 'Tillbaka till Försäljningar',
    reference: 'Referens',
    date: 'Datum',
    contents: 'Innehåll',
    items: (count) => counted(count, 'vara', 'varor'),
    notFound: 'Det finns ingen sådan försäljning på det här kontot.',
  },
};
