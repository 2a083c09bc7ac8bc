import {
  DAYS_AFTER_DELIVERY,
  DAYS_AFTER_SHIPPING,
  DAYS_TO_SHIP,
} from '@/lib/domain/orders/deadlines';
import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import { BRAND, IS_HOSTED, SERVICE_FEE_PERCENT } from '@/lib/settings';
import type { termsTexts } from '../en/terms';

export const terms: typeof termsTexts.en = {
  title: 'Användarvillkor',
  updated: 'Senast uppdaterade: december 2024',
  version: (version) => `Version ${version}`,
  sections: [
    {
      title: 'Tjänsten',
      paragraphs: [
        IS_HOSTED
          ? `På ${BRAND} kan vuxna annonsera och köpa varor. Ett köp ingås mellan köparen och säljaren.`
          : `På ${BRAND} kan vuxna annonsera och köpa varor. Ett köp ingås mellan köparen och säljaren. Webbplatsen körs helt i din webbläsare, och allt försvinner om du rensar webbläsarens data.`,
      ],
    },
    {
      title: 'Vem som får använda tjänsten',
      paragraphs: [
        'Du måste ha fyllt 18 år. Håll ditt lösenord och din återställningskod för dig själv.',
      ],
    },
    {
      title: 'Att sälja',
      paragraphs: [
        'Beskriv och visa dina varor ärligt, och rengör begagnade varor innan du skickar dem. Tjänster, olagliga varor och allt som rör minderåriga eller har skapats utan samtycke är förbjudet. Om du säljer som företag ska du ange det i din profil.',
      ],
    },
    {
      title: 'Priser och avgifter',
      paragraphs: [
        `Priserna anges i SEK inklusive moms. Frakten är fri. Vid genomförda köp dras en serviceavgift på ${SERVICE_FEE_PERCENT} procent från säljarens intäkt. Ett accepterat bud är den köparens pris för ett exemplar i 48 timmar.`,
      ],
    },
    {
      title: 'Betalning och tidsgränser',
      paragraphs: [
        `Säljarens del hålls inne tills paketet är slutfört och eventuell ångerrätt har gått ut. Ett paket som inte har skickats inom ${DAYS_TO_SHIP} dagar avbryts och återbetalas. Det slutförs ${DAYS_AFTER_DELIVERY} dagar efter att köparen har bekräftat leveransen, eller ${DAYS_AFTER_SHIPPING} dagar efter att det skickades om köparen inget säger, vilket då räknas som leverans. Ett anmält problem eller en kortreklamation stoppar klockan. Det som återbetalas eller reklameras efter utbetalningen dras tillbaka.`,
      ],
    },
    {
      title: 'Avbryta och ångra köp',
      paragraphs: [
        `Båda parter kan avbryta ett paket tills det har skickats. Du kan ångra ett köp från ett företag till och med ${WITHDRAWAL_DAYS} dagar efter leveransen, utom förseglade hygienartiklar som du har öppnat. Vid köp från privatpersoner finns ingen ångerrätt. Om något är fel med ett paket anmäler du det från beställningen och gör upp med säljaren, eller tillkallar personalen.`,
      ],
    },
    {
      title: 'Uppförande',
      paragraphs: [
        'Du får inte vilseleda, trakassera, hota eller skicka spam. Annonser får inte innehålla kontaktuppgifter eller andra betalsätt, och betalning sker bara i kassan.',
      ],
    },
    {
      title: 'Moderering',
      paragraphs: [
        'Annonser kan granskas innan de publiceras, och texten kontrolleras automatiskt efter vissa ord, kontaktuppgifter och betalsätt. Alla kan anmäla en annons, och medlemmar kan anmäla meddelanden och säljare. En anmälan som rör minderåriga eller samtycke kan dölja en annons tills en moderator har tittat.',
        'En moderator kan ta ner en annons, ta bort ett meddelande eller ett omdöme, ge en varning och stänga av eller radera ett konto. Utom vid radering får du skälen under Beslut, eller när du försöker logga in, och där kan du överklaga en gång inom sex månader. Gäller det en radering använder du kontaktsidan.',
      ],
    },
    {
      title: 'Avsluta kontot',
      paragraphs: [
        'Du kan när som helst radera ditt konto under Inställningar. Paket som du ännu inte har skickat avbryts då. Om riktiga pengar har betalats måste dina paket först vara avslutade och ditt saldo reglerat.',
      ],
    },
  ],
};
