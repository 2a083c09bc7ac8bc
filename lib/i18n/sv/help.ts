import { IS_HOSTED } from '@/lib/build-settings';
import { LIMITS } from '@/lib/domain/limits';
import {
  DAYS_AFTER_DELIVERY,
  DAYS_AFTER_SHIPPING,
  DAYS_TO_SHIP,
} from '@/lib/domain/orders/deadlines';
import { WITHDRAWAL_DAYS } from '@/lib/domain/orders/withdrawal';
import type { helpTexts } from '../en/help';
import { FEE_PERCENT, counted } from '../format';

export const help: typeof helpTexts.en = {
  title: 'Hjälp',
  search: 'Sök bland svaren',
  found: (count) => counted(count, 'svar', 'svar'),
  noMatch: 'Inget svar matchar',
  contact: 'Kontakta oss',
  answers: {
    data: {
      question: 'Var finns mina uppgifter?',
      answer: IS_HOSTED
        ? 'På butikens server, så ditt konto fungerar på alla enheter. Webbläsaren sparar bara din inloggning och dina val, till exempel språk och PIN-kod.'
        : 'Bara i den här webbläsaren. Alla konton här delar en marknadsplats, och en annan enhet har sin egen. Om du rensar webbplatsens data försvinner allt.',
    },
    discreet: {
      question: 'Vad gör Diskret läge?',
      answer:
        'Det överstrukna ögat i sidhuvudet ger fliken ett neutralt namn och en neutral ikon, gör bilder suddiga tills du väljer att visa dem och håller dina sökord borta från adressfältet.',
    },
    exit: {
      question: 'Vad kan Lämna snabbt dölja, och vad döljs inte?',
      answer:
        'Dörren i sidhuvudet, eller tre tryck på Skift, tömmer sidan, loggar ut dig och öppnar en vädersajt i stället. Tidigare sidor i webbläsarens historik, andra öppna flikar, en varukorg som du fyllt som gäst och nedladdade filer döljs inte, och besöket kan fortfarande synas i ditt nätverk och för övervakningsprogram. Ett privat fönster lämnar färre spår.',
    },
    pin: {
      question: 'Hur fungerar PIN-koden?',
      answer:
        'Välj en kod under Diskretion i sidfoten. Skärmen täcks när du lämnar fliken, efter två minuters inaktivitet och när sidan laddas om. Det är ett insynsskydd, inte kryptering: den som kan webbläsarens utvecklarverktyg kan ta sig förbi det.',
    },
    payment: {
      question: 'Hur betalar jag?',
      answer:
        'Med kort i kassan, där det står om pengar dras. Ange aldrig ett riktigt kort där ett testkort efterfrågas. Moms ingår i priserna och frakten är fri.',
    },
    protection: {
      question: 'När får säljaren mina pengar?',
      answer: `När paketet är slutfört och eventuell ångerrätt har gått ut. Om det inte har skickats efter ${DAYS_TO_SHIP} dagar avbryts det och återbetalas. Det slutförs ${DAYS_AFTER_DELIVERY} dagar efter att du har bekräftat leveransen, eller ${DAYS_AFTER_SHIPPING} dagar efter att det skickades, så anmäl problem innan dess. Säljare följer sina pengar under Utbetalningar.`,
    },
    seller: {
      question: 'Vad får säljaren veta om mig?',
      answer:
        'Ditt användarnamn samt namn och adress för sitt paket. Inte din e-postadress, ditt kort eller vad du har köpt av andra. Följesedeln nämner inte varorna.',
    },
    offers: {
      question: 'Hur fungerar bud?',
      answer:
        'Tryck på Lägg ett bud i en annons. Säljaren accepterar, avböjer eller lägger ett motbud inom 48 timmar. Ett accepterat bud är ditt pris för ett exemplar i ytterligare 48 timmar, men varan reserveras inte.',
    },
    cancel: {
      question: 'Kan jag avbryta eller returnera en beställning?',
      answer: `Öppna beställningen under Mina beställningar. Båda parter kan avbryta den tills paketet har skickats. Köp från företag kan du ångra till och med ${WITHDRAWAL_DAYS} dagar efter leveransen, utom förseglade hygienartiklar som du har öppnat. Vid köp från privatpersoner finns ingen ångerrätt, men du kan anmäla ett problem.`,
    },
    selling: {
      question: 'Hur säljer jag, och vad kostar det?',
      answer: `Logga in och välj Sälj. Lägg till upp till ${LIMITS.photos} foton; platsuppgifterna i dem tas bort. Annonsen publiceras direkt, om butiken inte granskar den först. En avgift på ${FEE_PERCENT} % dras när varan säljs, och under Försäljningar ser du vad som ska skickas.`,
    },
    spreadsheet: {
      question: 'Kan jag lägga upp många varor på en gång?',
      answer:
        'Ja. Välj Importera under Mina annonser och lägg till ett kalkylark. Du ser varje rad innan något sparas, och du kan ångra den senaste importen.',
    },
    rejected: {
      question: 'Varför har min annons tagits ner?',
      answer:
        'Anledningen står under Mina annonser. Redigera annonsen och skicka in den igen, så visas den på nytt när en moderator har godkänt den.',
    },
    safety: {
      question: 'Hur blockerar eller anmäler jag någon?',
      answer:
        'Blockera finns högst upp i en konversation och på säljarens sida. Anmäl finns vid varje meddelande, annons och säljare. Den du anmäler får inte veta vem som gjorde anmälan.',
    },
    password: {
      question: 'Jag har glömt mitt lösenord.',
      answer:
        'Välj Glömt lösenordet på inloggningssidan och ange återställningskoden som du fick när du skapade kontot. En kod fungerar en gång, och du kan skapa en ny under Inställningar. Om butiken skickar e-post kan du också få en kod skickad därifrån.',
    },
    leaving: {
      question: 'Hur laddar jag ner eller raderar mina uppgifter?',
      answer:
        'Under Inställningar kan du ladda ner alla dina uppgifter, radera ditt konto eller radera allt som webbplatsen har sparat i den här webbläsaren.',
    },
  },
};
