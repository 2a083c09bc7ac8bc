import type { myListingsTexts } from '../en/my-listings';
import { counted } from '../format';

export const myListings: typeof myListingsTexts.en = {
  title: 'Mina annonser',
  create: 'Skapa ny annons',
  search: 'Sök bland mina annonser',
  tabs: { all: 'Alla', available: 'Till salu', sold: 'Slutsålda', drafts: 'Utkast' },
  columns: {
    product: 'Vara',
    category: 'Kategori',
    price: 'Pris',
    status: 'Status',
    stats: 'Statistik',
    actions: 'Åtgärder',
  },
  stock: (count) => `${count} i lager`,
  views: (count) => counted(count, 'visning', 'visningar'),
  likes: (count) => counted(count, 'gillning', 'gillningar'),
  takenDown: (reason) => `Nedtagen: ”${reason}”. Redigera annonsen för att skicka in den igen.`,
  available: 'Till salu',
  sold: 'Såld',
  markSoldHint: 'Tryck för att markera som såld',
  markAvailableHint: 'Tryck för att lägga ut till salu',
  statuses: { draft: 'Utkast', rejected: 'Avslagen', resubmitted: 'Granskas' },
  restock: { title: 'Hur många har du?', quantity: 'Antal', confirm: 'Lägg ut till salu' },
  view: 'Visa',
  edit: 'Redigera',
  delete: 'Radera',
  confirmDelete: 'Vill du verkligen radera annonsen?',
  deleted: 'Annonsen har raderats.',
  empty: { title: 'Inga annonser än', text: 'Den första tar ungefär en minut.' },
  noMatch: { title: 'Inga annonser matchar', text: 'Prova andra ord eller en annan flik.' },
};
