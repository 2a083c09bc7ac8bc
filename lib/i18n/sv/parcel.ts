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
      text: 'Säljaren får rätta till det, och får inte betalt under tiden. Du kan tillkalla personalen när som helst.',
    },
    withdraw: {
      label: 'Ångra köpet',
      text: 'Du skickar tillbaka varorna och säljaren betalar tillbaka pengarna. Du behöver inte ange något skäl.',
    },
    receiveReturn: {
      label: 'Retur mottagen',
      text: 'Köparen får pengarna tillbaka och paketet avslutas. Varorna läggs tillbaka i lager, om du inte bad om returen efter ett problem.',
    },
    acceptRefund: {
      label: 'Godta återbetalningen',
      text: 'Du behåller varorna och återbetalningen. Problemet är då löst och paketet slutfört.',
    },
    acceptReturn: {
      label: 'Godta returen',
      text: 'Du skickar tillbaka varorna på säljarens bekostnad, och får pengarna när de har kommit fram.',
    },
    closeProblem: {
      label: 'Avsluta ärendet',
      text: 'Problemet är löst, och paketet räknas som levererat.',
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
    units: (title) => `Att skicka tillbaka: ${title}`,
    agreed: (when) => `Retur överenskommen ${when}. Varorna ska skickas tillbaka till säljaren.`,
    address: (address) => `Returadress: ${address}`,
    noAddress: 'Säljaren har inte angett någon returadress, och ska skicka den i ett meddelande.',
    postage: { buyer: 'Köparen betalar returportot.', seller: 'Säljaren betalar returportot.' },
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
