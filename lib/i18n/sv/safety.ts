import type { safetyTexts } from '../en/safety';

export const safety: typeof safetyTexts.en = {
  block: 'Blockera',
  unblock: 'Häv blockering',
  confirmBlock: (username) => `Blockera ${username}?`,
  blockEffect:
    'Tills du häver blockeringen kan ni inte skriva till varandra, lägga bud eller köpa av varandra. Paket som är på väg kan fortfarande avslutas.',
  report: 'Anmäl',
  reportTitles: {
    message: 'Anmäl meddelandet',
    listing: 'Anmäl annonsen',
    seller: 'Anmäl säljaren',
    review: 'Anmäl omdömet',
  },
  reason: 'Anledning',
  reasons: {
    prohibited: 'Förbjudna varor eller tjänster',
    'minors-or-consent': 'Rör minderåriga eller saknar samtycke',
    fraud: 'Bedrägeri eller vilseledande uppgifter',
    harassment: 'Trakasserier eller hot',
    spam: 'Spam',
    other: 'Något annat',
  },
  details: 'Beskrivning',
  name: 'Ditt namn',
  email: 'Din e-post',
  contactHint: 'Bara personalen ser dem. En anmälan som rör minderåriga behöver inget av dem.',
  mailHint: 'Dit skickar vi beskedet.',
  goodFaith: 'Jag intygar i god tro att uppgifterna är riktiga och fullständiga',
  police: 'Ring 112 om ett barn är i fara.',
  anonymous: 'Den du anmäler får inte veta vem som gjorde anmälan.',
  receipt: {
    title: 'Anmälan mottagen',
    text: (reference) =>
      `Tack. En moderator kommer att granska den. Ditt ärendenummer är #${reference}.`,
    outcome: 'Du får besked i dina aviseringar.',
  },
};
