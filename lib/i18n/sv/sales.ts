import type { salesTexts } from '../en/sales';
import { counted } from '../format';

export const sales: typeof salesTexts.en = {
  title: 'Försäljningar',
  tabs: {
    all: 'Alla',
    toShip: 'Att skicka',
    sent: 'Skickade',
    problems: 'Problem',
    returns: 'Returer',
    done: 'Avslutade',
  },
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
    sent: {
      title: 'Inget är på väg',
      text: 'Paket ligger här från att de skickas tills de är slutförda.',
    },
    problems: { title: 'Inga problem', text: 'Ingen köpare har anmält något.' },
    done: {
      title: 'Inget är avslutat än',
      text: 'Slutförda, avbrutna och återbetalda paket hamnar här.',
    },
  },
  slip: {
    title: 'Följesedel',
    print: 'Skriv ut',
    back: 'Tillbaka till Försäljningar',
    reference: 'Referens',
    date: 'Datum',
    contents: 'Innehåll',
    items: (count) => counted(count, 'vara', 'varor'),
    notFound: 'Det finns ingen sådan försäljning på det här kontot, eller så är den avslutad.',
    titleOfMany: 'Följesedlar',
    leftOut: (count) =>
      `Utelämnat, eftersom det inte ska skickas: ${counted(count, 'paket', 'paket')}.`,
  },
  search: 'Sök bland mina försäljningar',
  limited: (count) =>
    `Bara ${count} av de här försäljningarna har gåtts igenom. En export har alla.`,
  noMatch: {
    title: 'Inga försäljningar matchar',
    text: 'Prova ett beställningsnummer, ett namn, ett artikelnummer eller en annan flik.',
  },
  shipBy: (day) => `Skicka senast ${day}`,
  details: 'Detaljer',
  addressHidden: 'Namn och adress är dolda, eftersom paketet inte längre kan komma tillbaka.',
  pickList: {
    title: 'Plocklista',
    units: 'Antal',
    goods: 'Vara',
    orders: 'Beställningar',
    order: (reference, units) => `#${reference}${units > 1 ? `\u00a0x\u00a0${units}` : ''}`,
  },
  shipMany: {
    label: 'Skicka markerade',
    lead: 'Skriv eller skanna varje spårningsnummer. Ett paket utan nummer ligger kvar att skicka.',
    paste: 'Eller klistra in från ett kalkylark',
    pasteHint: 'En rad för varje paket, med beställningsnummer och spårningsnummer.',
    unused: (count) =>
      `${counted(count, 'rad', 'rader')} användes inte. En rad behöver en av de här beställningarna och ett spårningsnummer.`,
    none: 'Inget av de markerade paketen väntar på att skickas.',
    done: (count) =>
      `${counted(count, 'paket markerat som skickat', 'paket markerade som skickade')}.`,
    repeated: 'Numret står redan på en annan köpares paket',
  },
  period: {
    label: 'Exportera en period',
    lead: 'Periodens försäljningar, med moms och alla återbetalningar hittills.',
    from: 'Från',
    to: 'Till',
  },
};
