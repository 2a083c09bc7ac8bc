import type { parcelTexts } from '../en/parcel';
import { counted } from '../format';

export const parcel: typeof parcelTexts.en = {
  timeline: 'Tidslinje',
  by: {
    buyer: 'av köparen',
    seller: 'av säljaren',
    deadline: 'automatiskt, vid tidsgränsen',
    payment: 'eftersom betalningen misslyckades eller togs tillbaka',
    admin: 'av en moderator',
  },
  carrier: 'Transportör',
  carriers: {
    postnord: 'PostNord',
    dhl: 'DHL',
    instabox: 'Instabox',
    budbee: 'Budbee',
    other: 'Annan transportör',
  },
  trackingNumber: 'Spårningsnummer',
  trackWith: (carrier) => `Spåra hos ${carrier}`,
  reason: 'Anledning',
  whatHappened: 'Vad är fel?',
  actions: {
    ship: { label: 'Markera som skickat', text: 'Köparen får spårningsnumret direkt.' },
    deliver: {
      label: 'Markera som levererat',
      text: 'Bekräfta att paketet har kommit fram till köparen.',
    },
    complete: {
      label: 'Slutför beställningen',
      text: 'Bekräfta att allt är som det ska. Därefter kan du inte längre anmäla ett problem.',
    },
    cancel: {
      label: 'Avbryt beställningen',
      text: 'Paketet skickas inte. Det återbetalas, och varorna läggs ut till salu igen.',
    },
    reportProblem: {
      label: 'Anmäl ett problem',
      text: 'En moderator går igenom ärendet och avgör det.',
    },
    withdraw: {
      label: 'Ångra köpet',
      text: 'Du skickar tillbaka varorna och säljaren betalar tillbaka pengarna. Du behöver inte ange något skäl.',
    },
    receiveReturn: {
      label: 'Retur mottagen',
      text: 'Paketet avslutas och varorna läggs tillbaka i lager.',
    },
  },
  correctTracking: { label: 'Ändra spårningsnummer', text: 'Köparen får veta det nya numret.' },
  withdrawal: {
    acknowledge: 'Jag ångrar köpet och kommer att skicka tillbaka varorna.',
    acknowledgeSealed: 'Jag ångrar köpet, och förseglingen är obruten på det jag skickar tillbaka.',
    opened: (title) => `Jag har öppnat och behåller: ${title}`,
    sealedNote: 'Ångerrätten för förseglade hygienartiklar upphör när de har öppnats.',
    until: (day) => `Du kan ångra köpet till och med ${day}.`,
    received: (when) =>
      `Meddelandet om ångrat köp togs emot ${when}. Varorna ska skickas tillbaka till säljaren inom 14 dagar.`,
  },
  review: {
    write: 'Lämna omdöme om säljaren',
    stars: 'Betyg',
    starCount: (count) => counted(count, 'stjärna', 'stjärnor'),
    text: 'Omdöme',
    anonymous: 'Visas på säljarens sida, utan ditt namn.',
    thanks: 'Tack för ditt omdöme.',
  },
};
