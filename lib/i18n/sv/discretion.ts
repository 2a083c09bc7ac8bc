import { IS_HOSTED } from '@/lib/build-settings';
import { BRAND } from '@/lib/settings';
import type { discretionTexts } from '../en/discretion';

export const discretion: typeof discretionTexts.en = {
  title: 'Diskretion',
  lead: 'Gäller den här webbläsaren, med eller utan konto.',
  panelTitle: 'På en delad enhet',
  discreet: {
    label: 'Diskret läge',
    hint: 'Neutralt namn och neutral ikon på fliken, suddiga bilder och inga sökord i webbadresser.',
  },
  pin: {
    title: 'Insynsskydd',
    text: 'En PIN-kod döljer skärmen när du lämnar fliken, efter två minuters inaktivitet och när sidan laddas om. Det är ett insynsskydd, inte kryptering.',
    hint: '4 till 8 siffror.',
    confirm: 'Upprepa siffrorna',
    set: 'Välj en PIN-kod',
    remove: 'Ta bort PIN-koden',
    isSet: 'Insynsskyddet är på.',
  },
  cover: {
    title: 'Insynsskydd',
    pin: 'PIN-kod',
    unlock: 'Lås upp',
    forgot: 'Glömt PIN-koden',
    forgotEffect:
      'PIN-koden tas bort, alla loggas ut och gästens varukorg töms. Webbläsarens historik finns kvar.',
  },
  exit: {
    title: 'Lämna snabbt',
    text: 'Tryck på dörren högst upp, eller tre gånger på Skift, så töms sidan, du loggas ut och en vädersajt öppnas. Webbläsarens historik rensas inte.',
  },
  appearance: {
    title: 'Språk och tema',
    language: 'Språk',
    theme: 'Tema',
    themes: { system: 'Följ enheten', light: 'Ljust', dark: 'Mörkt' },
  },
  browser: {
    title: 'Den här webbläsaren',
    lead: `Vad ${BRAND} får spara här.`,
    erase: 'Radera allt',
    eraseEffect: IS_HOSTED
      ? 'Loggar ut den här webbläsaren och raderar dess val och gästens varukorg. Ditt konto finns kvar, liksom webbläsarens historik.'
      : `Raderar allt som ${BRAND} har sparat i den här webbläsaren: alla konton, annonser, beställningar, meddelanden och val. Det går inte att ångra, och webbläsarens historik rensas inte.`,
  },
};
