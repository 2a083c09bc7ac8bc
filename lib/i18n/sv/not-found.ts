import type { notFoundTexts } from '../en/not-found';

export const notFound: typeof notFoundTexts.en = {
  title: 'Hoppsan! Sidan hittades inte',
  text: 'Adressen kan vara felskriven, eller så har sidan flyttats.',
  back: 'Gå tillbaka',
  home: 'Till startsidan',
  elsewhere: 'Populära sidor',
  products: 'Utforska varor',
  sell: 'Sälj en vara',
  cart: 'Visa varukorgen',
  contact: 'Kontakta oss',
};
