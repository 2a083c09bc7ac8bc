import type { deskTexts } from '../en/desk';
import { counted } from '../format';

export const desk: typeof deskTexts.en = {
  tabs: {
    all: 'Alla',
    report: 'Anmälningar',
    problem: 'Problem',
    appeal: 'Överklaganden',
    listing: 'Annonser',
    closed: 'Avslutade',
  },
  queue: 'Kö',
  case: 'Ärende',
  keys: 'I kön går J och K nedåt och uppåt. Ctrl+Enter skickar en motivering.',
  empty: 'Inget ärende väntar',
  showMore: 'Visa fler',
  sortAnew: (count) =>
    `Sortera om: ${counted(count, 'allvarligare ärende', 'allvarligare ärenden')}`,
  clearSettled: 'Rensa avgjorda',
  settled: 'Avgjort',
  isSettled: 'Ärendet är avgjort. Det finns under Avslutade.',
  settledElsewhere:
    'Ärendet avslutades medan du hade det öppet. Under Avslutade ser du hur, och av vem.',
  hasChanged: 'Ärendet har ändrats sedan du öppnade det.',
  haveLooked: 'Jag har tittat igen',
  bands: {
    grave: 'Minderåriga, samtycke',
    serious: 'Allvarlig anmälan',
    problem: 'Problem',
    appeal: 'Överklagande',
    minor: 'Anmälan',
    flagged: 'Flaggad',
    held: 'Väntar',
    live: 'Publicerad',
  },
  targets: {
    listing: 'Annons',
    message: 'Meddelande',
    seller: 'Medlem',
    review: 'Omdöme',
    parcel: 'Paket',
  },
  verdicts: {
    approve: 'Godkänn',
    reject: 'Avslå',
    dismiss: 'Avfärda',
    uphold: 'Vidta åtgärd',
    release: 'Slutför köpet',
    refund: 'Återbetala köparen',
    overturn: 'Upphäv',
    confirm: 'Fastställ',
  },
  effects: {
    dismiss:
      'En dold annons visas igen, och de som har anmält får veta att ingen regel har brutits.',
    reject:
      'Annonsen tas bort från marknadsplatsen och alla varukorgar. En betrodd säljare förlorar förtroendet.',
    uphold:
      'En anmäld annons, ett meddelande eller ett omdöme tas bort. De som har anmält får besked.',
    release: 'Paketet slutförs, och säljaren behåller det som inte har återbetalats.',
    refund:
      'Köparen får tillbaka allt som återstår av priset. En återbetalning kan inte tas tillbaka.',
    overturn:
      'Det som togs bort kommer tillbaka, och annonser som avslogs tillsammans läggs i kön igen. En återbetalning kan inte tas från köparen, så då får en ägare ersätta säljaren.',
    confirm: 'Åtgärden fortsätter att gälla.',
  },
  reasonHint: 'Medlemmen får läsa detta.',
  logHint: 'Bara personalen läser detta.',
  savedText: 'Sparad motivering',
  asReported: 'Enligt anmälan eller flaggan',
  sanction: 'Dessutom',
  sanctions: {
    '': 'Inget mer',
    warning: 'Varna medlemmen',
    suspension: 'Stäng av medlemmen',
  },
  days: (count) => counted(count, 'dag', 'dagar'),
  flags: {
    phone: 'Telefonnummer',
    email: 'E-postadress',
    link: 'Länk eller annan app',
    payment: 'Annat betalsätt',
  },
  watchWord: (word) => `Bevakat ord: ${word}`,
  hidden: 'Dold',
  guest: 'En gäst',
  goodFaith: 'Intygad i god tro',
  reporter: (joined, listings) =>
    `Medlem sedan ${joined}, med ${counted(listings, 'egen annons', 'egna annonser')}.`,
  record: (upheld, dismissed, open) => `åtgärdade ${upheld}, avfärdade ${dismissed}, öppna ${open}`,
  asDecided: 'När beslutet fattades:',
  asItIs: 'Annonsen nu',
  conversation: 'Konversation',
  roles: ['Säljare', 'Köpare'],
  fromImport: (name, count) =>
    `Den kom med importen ${name}, på ${counted(count, 'annons', 'annonser')}.`,
  bulk: {
    approveImport: 'Godkänn importen',
    rejectImport: 'Avslå importen',
    approveAll: 'Godkänn alla träffar',
    rejectAll: 'Avslå alla träffar',
    scope: (count) =>
      `Högst ${counted(count, 'annons', 'annonser')}. De som ändras under tiden, och dolda, ligger kvar i kön.`,
    leavesFlagged: 'Det gör även de som är flaggade.',
    done: (decided, left) => `Avgjorda annonser: ${decided}. Kvar: ${left}.`,
  },
  searchClosed: 'Användarnamn, nummer eller titel',
  reopen: 'Återöppna',
  reopenEffect: 'Ärendet läggs tillbaka i kön. En åtgärd gäller under tiden.',
  reopened: 'Ärendet ligger i kön igen.',
  export: 'Exportera till polisen',
  exportEffect:
    'En zip-fil med ärendet, medlemmens uppgifter, konversationen och fotona. Exporten registreras i granskningsloggen.',
  exportReason: 'Till exempel polisens diarienummer.',
  removeReview: 'Ta bort omdömet',
  lists: {
    watchWords: 'Bevakade ord',
    watchHint:
      'Ett ord eller en fras per rad. En avslutande * står för resten av ordet. De flaggar annonser som skrivs från och med nu.',
    savedReasons: 'Sparade motiveringar',
    reasonsHint: 'En per rad. De erbjuds överallt där ett beslut behöver en motivering.',
    save: 'Spara listorna',
    saved: 'Listorna har sparats.',
  },
};
