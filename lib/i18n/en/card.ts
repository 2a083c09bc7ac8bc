import { defineTexts } from '../dictionary';
import { counted } from '../format';

export const cardTexts = defineTexts('card', {
  recent: 'Recently viewed',
  sold: 'SOLD',
  like: 'Favourite',
  quickAdd: 'Quick Add',
  added: 'Added to Cart!',
  views: (count: number) => counted(count, 'view', 'views'),
  from: 'From',
  colours: (count: number) => `${count} colours`,
  business: (name: string, number: string) => `${name}, organisation number ${number}`,
});
