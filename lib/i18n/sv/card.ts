import type { cardTexts } from '../en/card';
import { counted } from '../format';

export const card: typeof cardTexts.en = {
  recent: 'Senast visade',
  sold: 'SÅLD',
  like: 'Favorit',
  quickAdd: 'Lägg i varukorgen',
  added: 'Tillagd i varukorgen',
  views: (count) => counted(count, 'visning', 'visningar'),
  from: 'Från',
  colours: (count) => `${count} färger`,
  business: (name, number) => `${name}, organisationsnummer ${number}`,
};
