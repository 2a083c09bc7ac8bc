import type { dashboardTexts } from '../en/dashboard';
import { counted } from '../format';

export const dashboard: typeof dashboardTexts.en = {
  title: 'Översikt',
  greeting: (username) => `Välkommen, ${username}`,
  orders: 'Dina senaste köp',
  allOrders: 'Visa alla',
  andMore: (count) => `och ${count} till`,
  activeListings: 'Aktiva annonser',
  totalSales: 'Total försäljning',
  toShip: (count) => `${counted(count, 'paket', 'paket')} att skicka`,
  messages: 'Meddelanden',
  unread: 'Olästa',
  quickActions: 'Genvägar',
  create: 'Skapa ny annons',
  browse: 'Utforska marknadsplatsen',
  profile: 'Visa profil',
  activity: 'Senaste händelser',
  mayBeCleared:
    'Webbläsaren har inte lovat att behålla webbplatsens data, där också ditt konto finns. Den kan rensa allt när utrymmet tryter, och Safari gör det efter sju dagar utan besök. Du kan ladda ner dina uppgifter under Inställningar.',
  noActivity: 'Inget ännu. Det du köper och säljer visas här.',
};
