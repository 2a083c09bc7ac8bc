import type { adminMemberTexts } from '../en/admin-member';

export const adminMember: typeof adminMemberTexts.en = {
  back: 'Alla användare',
  trusted: 'Betrodd',
  activeListings: 'Annonser till salu',
  reportsOn: 'Anmälningar mot medlemmen',
  reportsBy: 'Anmälningar från medlemmen',
  consent: 'Villkor, 18+ och samtycke',
  consentTo: (version, time) => `Version ${version}, ${time}`,
  history: (count) => `Beslut mot medlemmen (${count})`,
  notes: 'Anteckningar',
  note: 'Anteckning',
  noteHint: 'För personalen. Medlemmen kan få ut den när hen laddar ner sina uppgifter.',
  addNote: 'Lägg till anteckning',
  warn: 'Varna',
  confirmWarn: (name) => `Varna ${name}?`,
  giveTrust: 'Ge förtroende',
  withdrawTrust: 'Dra in förtroendet',
  trustEffect:
    'En betrodd säljares annonser publiceras utan att vänta på granskning, om de inte flaggas. Den som saknar förtroende får det genom godkända annonser.',
  reviews: 'Omdömen om medlemmen',
};
