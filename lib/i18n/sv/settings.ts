import type { settingsTexts } from '../en/settings';

export const settings: typeof settingsTexts.en = {
  title: 'Inställningar',
  signIn: {
    title: 'Inloggning',
    currentPassword: 'Nuvarande lösenord',
    changeEmail: 'Byt e-postadress',
    newEmail: 'Ny e-postadress',
    emailChanged: 'Din e-postadress har ändrats.',
    changePassword: 'Byt lösenord',
    passwordChanged: 'Ditt lösenord har ändrats.',
    endOthers: 'Logga ut andra sessioner',
    endOthersEffect: 'Du förblir inloggad här och loggas ut överallt annars.',
    othersEnded: 'Dina andra sessioner har loggats ut.',
    renewCode: 'Ny återställningskod',
    renewEffect: 'Din gamla kod slutar fungera.',
  },
  blocked: { title: 'Blockerade användare', none: 'Du har inte blockerat någon.' },
  data: {
    title: 'Dina uppgifter',
    download: 'Ladda ner alla mina uppgifter',
    delete: 'Radera mitt konto',
    deleteEffect:
      'Ditt konto, dina annonser och din adress raderas för gott, utom adressen på paket som är på väg till dig, och paket som du inte har skickat avbryts. De du har haft kontakt med behåller sina beställningar och sina egna meddelanden. Det du har skrivit raderas, utom som bevis i ett öppet ärende.',
    deleted: 'Ditt konto har raderats.',
  },
};
