import { LIMITS } from '@/lib/domain/limits';
import { bothReadings } from '@/lib/domain/selling/price-text';
import type { problemTexts } from '../en/problems';
import { formatCount } from '../format';
import { common } from './common';

const { categories, conditions } = common;

export const problems: typeof problemTexts.en = {
  'title-required': 'Ange en rubrik',
  'title-long': 'Rubriken måste vara kortare än 100 tecken',
  'description-required': 'Skriv en beskrivning',
  'description-short': 'Beskrivningen måste ha minst 20 tecken',
  'description-long': `Beskrivningen får ha högst ${formatCount(LIMITS.descriptionMax)} tecken`,
  'price-not-positive': 'Priset måste vara högre än 0',
  'price-range': `Priset måste vara mellan ${LIMITS.priceMin} och ${formatCount(LIMITS.priceMax)} SEK`,
  'price-ambiguous': (typed) => {
    const [thousands, decimals] = bothReadings(typed);
    return `${typed.trim()} kan läsas på två sätt. Menade du ${thousands} eller ${decimals}? Skriv det så.`;
  },
  'price-unreadable': 'Ange priset i SEK, till exempel 299 eller 1 299,50',
  'stock-range': `Antalet måste vara ett heltal från 1 till ${LIMITS.stockMax}`,
  'category-unknown': `Okänd kategori. Använd någon av dessa: ${Object.values(categories).join(', ')}`,
  'condition-unknown': `Okänt skick. Använd något av dessa: ${Object.values(conditions).join(', ')}`,
  'location-required': 'Ange en ort',
  'images-required': 'Lägg till minst en bild',
  'images-many': `En annons kan ha högst ${LIMITS.photos} foton`,
  'image-url-invalid': 'Ange en bildadress som börjar med https:// eller http://',
  'image-url-off': 'Den här butiken tar bara uppladdade foton, inte bildadresser',
  'tracking-invalid': 'Ange spårningsnumret: högst 40 bokstäver och siffror',
  'tracking-wordy':
    'Det går inte att skicka text till köparen, så minst hälften av spårningsnumret måste vara siffror',
  'reason-required': 'Ange en anledning',
  'message-required': 'Skriv ett meddelande',
  'positive-integer': 'Ange ett heltal som är minst 1',
  'subject-required': 'Välj ett ämne',
  'login-required': 'Ange din e-postadress eller ditt användarnamn',
  'recovery-code-required': 'Ange din återställningskod',
  'shop-name-long': `Använd högst ${LIMITS.shopName} tecken`,
  'shop-name-reserved': 'Namnet kan förväxlas med personalens. Välj ett annat',
  'bio-long': `Använd högst ${LIMITS.bio} tecken`,
  'organisation-number-invalid':
    'Ange ett giltigt organisationsnummer med tio siffror; den sista är en kontrollsiffra',
  'personal-number': 'Det här är ett personnummer. Kryssa i rutan nedan om det får publiceras',
  'pin-invalid': 'En PIN-kod har 4 till 8 siffror',
  'pins-differ': 'PIN-koderna stämmer inte överens',
  'passphrases-differ': 'Lösenfraserna stämmer inte överens',
  'sku-taken': (sku: string): string => `En annan av dina annonser har artikelnumret ${sku}`,
  'row-repeated': (line: string): string => `Samma annons finns redan på rad ${line}`,
  'row-overflow': (cell: string): string =>
    `Raden har fler celler än rubrikraden (${cell}). Sätt citattecken runt text och priser som innehåller avgränsaren, eller ta bort den extra cellen`,
  'answer-unknown': 'Skriv ja eller nej',
  'percent-invalid': 'Ange en procentsats, till exempel 10',
  'status-required': 'Välj en status',
  'text-long': `Använd högst ${formatCount(LIMITS.message)} tecken`,
  'refund-empty': 'Välj varor, eller ange ett belopp större än 0',
  'refund-quantity': 'Det är fler än vad som återstår',
  'rate-invalid': 'Ange vad en euro kostar i SEK, till exempel 11,25',
  'list-long': `En lista kan ha ${LIMITS.listItems} rader, och ett bevakat ord ${LIMITS.shortText} tecken`,
  'terms-required': 'Bekräfta att du har fyllt 18 år och godkänner villkoren',
  'consent-required': 'Vi kan inte hantera dina köp och försäljningar utan ditt samtycke',
  'good-faith-required': 'Intyga att anmälan görs i god tro',
  'sanction-required': 'Välj varning eller avstängning',
  'answer-leads-out': 'Utelämna kontaktuppgifter, länkar och andra betalsätt',
  'answer-names-buyer': 'Omdömen är anonyma, så utelämna köparens namn och adress',
  'code-invalid': 'Ange de sex siffrorna från mejlet',
  'stars-required': 'Välj mellan 1 och 5 stjärnor',
  'acknowledgement-required': 'Kryssa i rutan för att bekräfta',
  'too-long': `Använd högst ${LIMITS.shortText} tecken`,
  'email-invalid': 'Ange en giltig e-postadress',
  'username-invalid':
    'Användarnamnet ska ha 3–20 tecken: bara bokstäver (a–z), siffror och understreck',
  'username-reserved': 'Användarnamnet är reserverat för butiken och dess personal. Välj ett annat',
  'password-short': 'Lösenordet måste ha minst 8 tecken',
  'passwords-differ': 'Lösenorden stämmer inte överens',
  'login-incomplete': 'Ange e-postadress eller användarnamn samt lösenord',
  'name-required': 'Ange ett namn',
  'address-required': 'Ange en adress',
  'city-required': 'Ange en ort',
  'postal-code-required': 'Ange ett postnummer',
  'postal-code-invalid': 'Ange ett svenskt postnummer med fem siffror, till exempel 114 55',
  'note-long': `Använd högst ${formatCount(LIMITS.productNote)} tecken`,
  'vat-unknown': 'Okänd momssats. Använd 25, 12, 6, ingen eller VMB',
  'phone-invalid': 'Ange ett telefonnummer, till exempel 08-465 004 00',
  'variants-many': `En grupp kan ha högst ${LIMITS.variants} varianter`,
  'variant-repeated': 'En annan variant har samma storlek och färg',
  'group-differs': (line) =>
    `Varianter i samma grupp delar det här, och rad ${line} säger något annat`,
  'currency-foreign': (currency) => `Priset är i ${currency}. Bara priser i SEK kan importeras`,
  'withdrawal-empty': 'Välj minst en sak att skicka tillbaka',
  'date-invalid': 'Ange ett datum, till exempel 2026-03-31',
  'period-reversed': 'Perioden slutar innan den börjar',
  'group-taken': (title) =>
    `Din grupp med det namnet, ”${title}”, har ett annat värde här. Lämna cellen tom, eller använd ett annat gruppnamn`,
  'taken-down': 'En moderator har tagit ner annonsen, så den kan inte läggas i en grupp',
  'rows-faulty': 'Rätta först de markerade raderna',
};
