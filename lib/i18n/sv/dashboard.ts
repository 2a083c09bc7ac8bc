import type { dashboardTexts } from '../en/dashboard';
import { counted } from '../format';

export const dashboard: typeof dashboardTexts.en = {
  title: 'Översikt',
  greeting: (username) => `Välkommen, ${username}`,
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
  noActivity: 'Inget ännu. Det du köper och säljer visas här.',
};
