import type { cartTexts } from '../en/cart';
import { counted } from '../format';

export const cart: typeof cartTexts.en = {
  title: 'Varukorg',
  empty: { title: 'Din varukorg är tom', text: 'Du har inte lagt till några varor ännu.' },
  continueShopping: 'Fortsätt handla',
  quantity: 'Antal',
  each: (price) => `${price} per styck`,
  decrease: 'Minska antalet',
  increase: 'Öka antalet',
  remove: 'Ta bort',
  removedListing: 'Borttagen annons',
  summary: 'Din beställning',
  subtotal: (count) => `Delsumma (${counted(count, 'vara', 'varor')})`,
  shipping: 'Frakt',
  free: 'Gratis',
  tax: 'Moms',
  taxLater: 'Beräknas i kassan',
  total: 'Totalt',
  checkout: 'Gå till kassan',
  changes: {
    notice: 'Något i din varukorg har ändrats. Se över den innan du betalar.',
    accept: 'Uppdatera varukorgen',
    offer: 'Accepterat bud',
    removed: 'Inte längre tillgänglig.',
    sold: 'Varan har sålt slut sedan du lade till den.',
    own: 'Det här är din egen annons, så du kan inte köpa varan.',
    retitled: (from) => `Säljaren har ändrat annonsen. Den hette ”${from}”.`,
    edited: 'Säljaren har ändrat beskrivningen, uppgifterna eller fotona.',
    stock: (available) => `Bara ${available} kvar.`,
    price: (from, to) => `Priset har ändrats från ${from} till ${to}.`,
  },
};
