import { BRAND, IS_HOSTED } from '@/lib/settings';
import type { privacyTexts } from '../en/privacy';

export const privacy: typeof privacyTexts.en = {
  title: 'Integritetspolicy',
  updated: 'Senast uppdaterad: december 2024',
  sections: [
    {
      title: 'Var dina uppgifter finns',
      paragraphs: [
        IS_HOSTED
          ? `I en databas på servern som kör ${BRAND}, som den som driver butiken kan komma åt. Webbläsaren sparar din inloggning, dina val och det du har skrivit men inte skickat.`
          : `${BRAND} har ingen egen server. Allt lagras i den här webbläsaren, på den här enheten. Uppgifterna är inte krypterade där: alla som kan använda den här webbläsarprofilen, även administratören, kan komma åt dem.`,
      ],
    },
    {
      title: 'Vad som lagras',
      paragraphs: [
        'Din e-postadress, ditt användarnamn och en saltad hash av ditt lösenord. Din profil, dina annonser och foton; din varukorg, dina beställningar och leveransadresser; meddelanden, bud, favoriter, sparade sökningar, omdömen, anmälningar, moderatorers beslut och anteckningar, villkoren du har godkänt och det du skickar via kontaktformuläret. Varje flik noterar vilka produkter den har öppnat, för att räkna en visning en gång, tills den stängs eller du loggar ut.',
        'Av ett kort sparas bara korttypen och de fyra sista siffrorna. Ditt födelsedatum kontrolleras men sparas aldrig. Plats- och kamerauppgifter tas bort från foton.',
      ],
    },
    {
      title: 'Vem som ser vad',
      paragraphs: [
        'Alla ser ditt användarnamn, din profil och dina annonser. En säljare ser ditt användarnamn samt namn och adress för sitt eget paket, tills det inte längre kan komma tillbaka, men inte din e-postadress, ditt kort eller resten av din beställning. Foton i meddelanden ser personalen bara i ett ärende. Omdömen visas utan ditt namn.',
        'Administratören ser konton, beställningar och meddelanden. När administratören tittar på meddelanden registreras det i en granskningslogg.',
      ],
    },
    {
      title: 'Vad som lämnar enheten',
      paragraphs: [
        IS_HOSTED
          ? 'Det du söker efter, öppnar och skickar går till servern. Den använder din IP-adress för att begränsa missbruk, sparar en hash av den i ungefär en timme och loggar den inte. Om butiken tillåter länkade bilder hämtas de från sina egna servrar, utan uppgift om vilken sida du kommer från. Om Stripe är aktiverat kommer kortformuläret i kassan från Stripe. Det finns ingen reklam och ingen spårning.'
          : 'Webbhotellet ser vilka filer du hämtar, precis som på andra webbplatser. En bild som en säljare har länkat till hämtas från sin egen server, utan uppgift om vilken sida du kommer från. Om den som driver webbplatsen har aktiverat Stripe kommer kortformuläret i kassan från Stripe. Det finns ingen reklam och ingen spårning.',
      ],
    },
    {
      title: 'Kakor och lagring',
      paragraphs: [
        IS_HOSTED
          ? 'Kakor håller reda på din inloggning och en gästs varukorg, i högst 30 dagar. Med ditt samtycke minns webbläsaren också varor du nyligen har tittat på, och servern räknar sökord utan koppling till dig. Du ändrar dina val i sidfoten. Om du återkallar ditt samtycke raderas listan över varor; sökorden kan inte knytas till dig och finns kvar.'
          : 'Webbplatsen sätter inga kakor utan använder webbläsarens lagring. Med ditt samtycke minns den också varor du nyligen har tittat på och räknar sökord utan koppling till dig. Du ändrar dina val i sidfoten. Om du återkallar ditt samtycke raderas det som har sparats.',
      ],
    },
    {
      title: 'Ladda ner och radera',
      paragraphs: [
        'Under Inställningar kan du ladda ner alla dina uppgifter, radera ditt konto eller radera allt som webbplatsen har sparat i den här webbläsaren. När du raderar ditt konto raderas det du har skrivit, utom som bevis i ett öppet ärende, eller i sex månader efter ett beslut som rör minderåriga eller samtycke, vilket kan lämnas till polisen. De du har haft kontakt med behåller sina beställningar och sina egna meddelanden, och ett paket som är på väg behåller sin adress tills det är framme.',
      ],
    },
  ],
  payments: {
    title: 'Betalningar',
    paragraphs: [
      'Stripe får ditt kort, beloppet och beställningens nummer, men av oss varken ditt namn eller vad du har köpt. En säljare som vill ha utbetalningar lämnar sin identitet och sina bankuppgifter till Stripe.',
      'Bokföringen behåller belopp, datum och en säljares referens hos Stripe även när ett konto har raderats, och bara butikens ägare ser dem. Säljare över gränsen i DAC7 kan rapporteras till Skatteverket.',
    ],
  },
  mail: {
    title: 'E-post',
    paragraphs: [
      'Bortsett från koden som bekräftar den går e-post bara till kontots bekräftade adress, eller till en som du anger i en anmälan eller i kontaktformuläret, via butikens e-postserver. Mejlen nämner ingen vara, citerar inget meddelande och har inga bilder. En hash av en adress som koder skickas till sparas i ett dygn, för att begränsa missbruk.',
    ],
  },
  rights: {
    gdpr: {
      title: 'Dina rättigheter i EU (GDPR)',
      paragraphs: [
        'Du kan begära tillgång till dina uppgifter, få dem rättade eller raderade, begränsa behandlingen, få en flyttbar kopia, invända mot behandlingen och återkalla ditt samtycke. I Sverige kan du lämna klagomål till Integritetsskyddsmyndigheten (IMY).',
      ],
    },
    ccpa: {
      title: 'Dina rättigheter i Kalifornien (CCPA)',
      paragraphs: [
        'Du kan begära att få ta del av, rätta och radera dina personuppgifter utan att behandlas sämre för det. Inga uppgifter säljs eller delas.',
      ],
    },
    pdpa: {
      title: 'Dina rättigheter i Singapore (PDPA)',
      paragraphs: [
        'Du kan begära tillgång till och rättelse av dina personuppgifter och återkalla ditt samtycke till att de används.',
      ],
    },
    lgpd: {
      title: 'Dina rättigheter i Brasilien (LGPD)',
      paragraphs: [
        'Du kan begära bekräftelse på att dina uppgifter behandlas, få tillgång till dem, få dem rättade, anonymiserade, flyttade eller raderade och återkalla ditt samtycke.',
      ],
    },
  },
};
