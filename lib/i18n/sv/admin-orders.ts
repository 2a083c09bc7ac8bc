import type { adminOrderTexts } from '../en/admin-orders';
import { counted } from '../format';

export const adminOrders: typeof adminOrderTexts.en = {
  period: 'Period',
  periods: {
    all: 'Sedan start',
    '12-months': 'Senaste 12 månaderna',
    '3-months': 'Senaste 3 månaderna',
    '30-days': 'Senaste 30 dagarna',
  },
  scope:
    'Avbrutna och ångrade paket, och alla återbetalningar, räknas bort. Dagar och månader följer svensk tid.',
  orders: 'Antal beställningar',
  revenue: 'Total omsättning',
  fees: 'Serviceavgifter',
  average: 'Snittvärde per beställning',
  conversion: 'Konverteringsgrad',
  conversionNote: (views) =>
    `Antal beställningar delat med ${counted(views, 'produktvisning', 'produktvisningar')}`,
  trends: 'Utveckling per månad',
  chart: 'Omsättning per månad. Siffrorna finns i tabellen nedan.',
  topProducts: 'Bästsäljare',
  columns: {
    month: 'Månad',
    orders: 'Antal',
    revenue: 'Omsättning',
    fees: 'Avgifter',
    product: 'Produkt',
    units: 'Sålda',
  },
  noSales: 'Inga försäljningar under perioden.',
  list: 'Beställningslista',
  tabs: { all: 'Alla', problems: 'Problem och returer' },
  search: 'Ordernummer eller användarnamn',
  anyStatus: 'Alla statusar',
  from: 'Från',
  to: 'Till',
  isCapped: 'Bara de senaste har sökts igenom. Välj datum för att se äldre.',
  analytics: 'Analys',
  manage: 'Hantera',
  setStatus: 'Ändra status',
  confirmRefund: (status) => `Vill du ändra paketet till ${status}?`,
  refundEffect: (amount) =>
    `Köparen får tillbaka ${amount} och paketet räknas inte längre som en försäljning. En återbetalning går inte att ta tillbaka.`,
  newStatus: 'Ny status',
  reasonHint:
    'Både köparen och säljaren ser anledningen. Avbryts eller returneras paketet läggs varorna tillbaka i lager, men inte om det bara återbetalas.',
};
