import { LIMITS } from '@/lib/domain/limits';
import { formatMoney, ore } from '@/lib/domain/money';
import { CHARGEABLE } from '@/lib/domain/payments/checkout';
import { isolated } from '@/lib/domain/text';
import { BRAND, CONTACT_EMAIL } from '@/lib/settings';
import type { failureTexts } from '../en/failures';
import { counted, formatCount } from '../format';

export const failures: typeof failureTexts.en = {
  unexpected: 'Något gick fel och inget ändrades. Försök igen.',
  'invalid-input': 'Några av uppgifterna är inte giltiga. Kontrollera dem och försök igen.',
  'unknown-operation': 'Sidan är inaktuell. Ladda om den och försök igen.',
  'list-full': ({ count = 0 }) =>
    `Listan rymmer högst ${formatCount(count)}. Ta bort något för att lägga till mer.`,
  offline:
    'Butiken går inte att nå just nu. Det du har skrivit finns kvar, så försök igen om en stund.',
  'bad-request': 'Butiken kunde inte läsa det som skickades. Ladda om sidan och försök igen.',
  'too-large': ({ count = 0 }) =>
    `Det är mer än de ${formatCount(count)} kB som kan skickas på en gång.`,
  'foreign-origin': 'Sidan har öppnats på en annan adress än butikens egen.',
  'too-many-requests': ({ count = 0 }) =>
    `För många anrop från ditt nätverk. Försök igen om ${counted(count, 'sekund', 'sekunder')}.`,
  'command-only': 'En butik säkerhetskopieras och återställs på sin server, med kommandot sammet.',
  'photos-full': ({ count = 0 }) =>
    `Dina foton fyller sina ${formatCount(count)} MB. Ta bort några för att lägga till fler.`,
  'storage-full':
    'Webbläsarens lagring är full, så inget sparades. Frigör utrymme och försök igen.',
  'storage-blocked':
    'Webbläsaren blockerar lagring, så inget kan sparas. Tillåt webbplatsdata för den här webbplatsen och ladda om sidan.',
  'storage-interrupted':
    'Webbläsaren avbröt webbplatsens lagring, och inget sparades. Försök igen.',
  'outdated-tab':
    'En nyare version av webbplatsen har öppnats i den här webbläsaren. Ladda om för att fortsätta.',
  'insecure-context':
    'Det här kräver en säker anslutning. Öppna webbplatsen via https eller på localhost.',
  'signed-out': 'Du har loggats ut. Logga in för att fortsätta.',
  'invalid-login': 'Fel e-postadress, användarnamn eller lösenord',
  'email-taken': 'E-postadressen är redan registrerad',
  'username-taken': 'Användarnamnet är upptaget',
  'listing-not-found': 'Annonsen är inte längre tillgänglig.',
  'listing-sold': 'Varan är såld.',
  'own-listing': 'Det här är din egen annons.',
  'listing-changed': ({ text = '' }) =>
    `Säljaren har ändrat ${isolated(text)} sedan du såg annonsen, så inget godkändes. Visa den igen.`,
  'edit-conflict': 'Det här ändrades någon annanstans medan du redigerade, så inget sparades.',
  'seller-blocked': 'Du har blockerat säljaren. Häv blockeringen för att köpa.',
  'cannot-buy': 'Varan går inte att köpa från ditt konto.',
  'stock-limit': ({ count }) =>
    count === 1
      ? 'Det finns bara 1, och den ligger redan i din varukorg.'
      : `Det finns bara ${count}, och de ligger redan i din varukorg.`,
  'cart-empty':
    'Din varukorg är nu tom. Om du betalade i en annan flik finns beställningen under Mina beställningar.',
  'cart-changed': 'Din varukorg har ändrats, så inget köp gjordes. Se över den och försök igen.',
  'card-not-test': 'Här fungerar bara testkort. Ange aldrig ett riktigt kortnummer.',
  'card-declined': 'Kortet nekades. Prova ett annat kort.',
  'card-insufficient-funds': 'Kortet nekades: täckning saknas.',
  'card-expired': 'Kortet har gått ut.',
  'card-wrong-cvc': 'Kortets säkerhetskod (CVC) stämmer inte.',
  'card-bad-expiry': 'Ange giltighetstiden som MM/ÅÅ.',
  'card-bad-cvc': 'Ange säkerhetskodens tre siffror (CVC).',
  'card-refused': ({ text }) => text ?? 'Kortet kunde inte kontrolleras. Försök igen.',
  'payment-failed': 'Betalningen kunde inte genomföras, och inga pengar har dragits. Försök igen.',
  'payment-unconfirmed': 'Betalningen bekräftades inte hos din bank, och inga pengar har dragits.',
  'payment-pending':
    'Din bank har inte svarat än. Om den godkänner syns köpet under Mina beställningar. Du debiteras aldrig två gånger.',
  'goods-gone':
    'Varukorgen ändrades medan du betalade, så inget köptes. Beloppet som reserverades på ditt kort släpps.',
  'wrong-provider': 'Butiken har ändrat hur den tar betalt. Ladda om sidan och försök igen.',
  'provider-away': ({ text }) =>
    `Stripe kunde inte göra det just nu (${text}), och inga pengar har flyttats. Försök igen om en stund.`,
  'amount-small': `En kortbetalning måste vara på minst ${formatMoney(CHARGEABLE.least)}. Lägg till något i varukorgen.`,
  'amount-large': `En kortbetalning kan vara på högst ${formatMoney(CHARGEABLE.most)}. Dela upp den i flera beställningar.`,
  'too-many-declines': ({ count = 0 }) =>
    `För många betalningar har misslyckats eller lämnats oavslutade. Försök igen om ${counted(Math.ceil(count / 60), 'minut', 'minuter')}.`,
  'refund-too-large': ({ count = 0 }) =>
    `Det är mer än de ${formatMoney(ore(count))} som återstår att återbetala.`,
  'trade-open': ({ count = 0 }) =>
    `Kontot har ${counted(count, 'paket eller betalning', 'paket eller betalningar')} som pågår. Det kan raderas när allt är avslutat.`,
  'balance-open':
    'Kontot har pengar som hålls inne, ska betalas ut eller håller på att återbetalas. Det kan raderas när det är reglerat.',
  'mail-off': 'Den här butiken skickar ingen e-post. Ladda om sidan och försök igen.',
  'code-needed': 'Den här butiken bekräftar en adress med en kod. Ladda om sidan och försök igen.',
  'code-wrong': ({ count = 0 }) => `Koden stämmer inte. Du har ${count} försök kvar.`,
  'code-expired':
    'Koden har gått ut, redan använts eller skrivits fel för många gånger. Börja om för att få en ny.',
  'not-yours': 'Det här finns inte, eller så tillhör det någon annan.',
  'needs-stock': 'Varan är slut. Ange ett antal för att lägga ut den igen.',
  'photo-not-image': ({ text }) => `${text} är inte en bild.`,
  'photo-format': ({ text }) =>
    `${text} har ett format som webbläsaren inte kan läsa. Spara bilden som JPEG, PNG eller WebP.`,
  'photo-damaged': ({ text }) => `${text} är skadad och går inte att läsa.`,
  'photo-heavy': ({ text }) => `${text} är större än ${LIMITS.photoMegabytes} MB.`,
  'photo-large': ({ text, count }) => `${text} har mer än ${count} megapixlar.`,
  'photo-missing': 'Ett av fotona finns inte längre sparat. Ta bort det och lägg till det igen.',
  'too-many-photos': `En annons kan ha högst ${LIMITS.photos} foton.`,
  'parcel-moved-on': 'Det går inte längre för det här paketet. Kontrollera paketets status.',
  'all-opened': 'Öppnade hygienartiklar kan inte returneras, så det finns inget att ångra.',
  'already-reviewed': 'Du har redan lämnat ett omdöme om det här paketet.',
  'stars-only':
    'Det går inte att skicka text till säljaren. Lämna omdömet tomt för att bara ge stjärnor.',
  'you-blocked':
    'Du har blockerat den här användaren. Häv blockeringen för att skicka meddelanden eller bud.',
  unreachable: 'Det går inte att skicka meddelanden eller bud till den här användaren.',
  'offer-too-high': 'Ett bud kan inte vara högre än det begärda priset.',
  'offer-already-accepted': 'Ett bud på den här annonsen har redan accepterats.',
  'counter-doubtful':
    'Det är ett sämre pris för dig än budet som du svarar på. Rätta det eller kryssa i rutan.',
  'offer-closed': 'Budet är inte längre öppet för dig.',
  'malformed-row': ({ text }) =>
    `En skadad post (${text}) hoppades över. Allt annat fungerar som vanligt.`,
  'rate-limited': ({ count = 0 }) =>
    `För många ändringar på en minut. Försök igen om ${counted(count, 'sekund', 'sekunder')}.`,
  'too-many-attempts': ({ count = 0 }) =>
    `För många felaktiga försök. Försök igen om ${counted(count, 'sekund', 'sekunder')}.`,
  'timed-out': 'Du loggades ut efter en stunds inaktivitet.',
  suspended: ({ text }) =>
    `Kontot är avstängt: ${text?.replace(/\.$/, '') || 'det har brutit mot marknadsplatsens regler'}. Skriv till ${CONTACT_EMAIL} om du har frågor.`,
  'invalid-credentials': 'Fel inloggningsuppgifter',
  'not-owner': 'Bara en ägare kan göra det här.',
  'own-role': 'En annan ägare måste göra det här åt dig.',
  'code-required': 'Ange de sex siffrorna från din autentiseringsapp.',
  'enrolment-needed': 'Tvåfaktorsinloggning är på. Ställ först in en autentiseringsapp.',
  'one-time-code-wrong': 'Koden är fel eller redan använd. Prova nästa.',
  'case-settled': 'Det här är redan avgjort, och ditt beslut har inte sparats.',
  'case-changed': 'Ärendet har ändrats sedan du öppnade det. Titta på det igen.',
  'listing-hidden': 'Annonsen är dold tills en anmälan av den har avgjorts.',
  'appeal-closed': 'Beslutet har redan överklagats, eller kan inte överklagas längre.',
  'consent-needed': 'Godkänn först villkoren, högst upp på sidan. Ladda om den om de inte syns.',
  'not-admin': 'Bara en inloggad administratör kan göra det här.',
  'wrong-password': 'Det är inte ditt nuvarande lösenord.',
  'wrong-pin': 'Fel PIN-kod.',
  'invalid-recovery': 'Återställningskoden hör inte till kontot, eller så är den redan använd.',
  'sheet-empty': 'Filen är tom.',
  'sheet-header-only': 'Filen har en rubrikrad men inga rader under den.',
  'sheet-several': 'Välj ett kalkylark i taget. Bara foton kan följa med.',
  'sheet-heavy': `Filen är större än ${LIMITS.sheetMegabytes} MB. Dela upp den och importera delarna.`,
  'sheet-long': `Arket har fler än ${counted(LIMITS.sheetRows, 'rad', 'rader')}. Dela upp det och importera delarna.`,
  'sheet-wide': ({ text, count }) =>
    `${text ? `Cell ${text} ligger` : `Rad ${count} når`} utanför de ${LIMITS.sheetColumns} kolumner som kan läsas. Töm det som står där ute.`,
  'sheet-dense':
    'Arbetsboken har för många celler eller för mycket text. Kopiera annonserna till en ny, eller spara dem som CSV.',
  'sheet-bloated': `Arbetsboken är för stor: uppackad blir den mer än ${LIMITS.unpackedMegabytes} MB.`,
  'sheet-damaged':
    'Arbetsboken är skadad och går inte att läsa. Spara den igen, som XLSX eller CSV.',
  'sheet-foreign': ({ text }): string =>
    `Det här är ${text ? `en ${text}-fil, ` : ''}inte ett kalkylark. Välj en CSV-, TSV- eller XLSX-fil.`,
  'sheet-format':
    'XLS-, ODS- och Numbers-filer och lösenordsskyddade filer går inte att läsa. Spara som XLSX eller CSV.',
  'sheet-open-quote': ({ count }): string =>
    `Ett citattecken på rad ${count} avslutas aldrig eller står inuti en cell. Avsluta eller dubblera det.`,
  gone: 'Det här finns inte längre eller är redan hanterat.',
  'passphrase-short': `Välj en lösenfras med minst ${LIMITS.passwordMin} tecken.`,
  'passphrase-needed': 'Säkerhetskopian är krypterad. Ange lösenfrasen.',
  'passphrase-wrong': 'Fel lösenfras. Inget ändrades.',
  'backup-foreign': `Filen är inte en säkerhetskopia från ${BRAND}. Inget ändrades.`,
  'backup-damaged': 'Säkerhetskopian är skadad eller ofullständig. Inget ändrades.',
  'backup-newer': `Säkerhetskopian kommer från en nyare version av ${BRAND}. Inget ändrades.`,
  'payment-unavailable':
    'Kortformuläret kunde inte hämtas från Stripe. Kontrollera din anslutning eller innehållsblockerare.',
  'sku-taken': ({ text }) => `En annan av dina annonser har artikelnumret ${text}.`,
  'not-to-ship': ({ text }) =>
    `Beställning #${text} kan inte längre skickas, så ingen markerades. Försök igen utan den.`,
  'case-closed': 'Ärendet är avslutat.',
  'case-full': 'Ärendet rymmer inte mer. Tillkalla personalen, eller skriv ett meddelande.',
  'refunded-meanwhile':
    'En annan återbetalning gjordes under tiden. Se efter vad som återstår innan du återbetalar mer.',
  'too-many-attachments': `Högst ${LIMITS.attachedPhotos} foton kan skickas åt gången.`,
};
