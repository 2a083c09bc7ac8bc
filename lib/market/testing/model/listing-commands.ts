import { call } from '../market';
import { edit, FORM } from '../selling';
import type { Item } from './model';
import { attempt, typed, type Command } from './turn';

export const list: Command = ({ model, dice, me }) => {
  const [price, stock, asDraft] = [dice.between(1000, 99_999), dice.between(1, 6), dice.oneIn(6)];
  const form = { ...FORM, price: typed(price), stock: String(stock) };
  return attempt(false, call(me.token, 'selling.saveListing', { form, asDraft }), (id) =>
    model.items.push({ id, seller: me, price, stock, state: asDraft ? 'draft' : 'live' }),
  );
};

export const editListing: Command = async ({ model, dice, me }) => {
  const item = dice.pick(model.items.filter((own) => own.seller === me && own.state !== 'deleted'));
  if (!item) return;
  const price = dice.oneIn(2) ? dice.between(1000, 99_999) : item.price;
  const stock = dice.between(1, 6);
  const change = { price: typed(price), stock: String(stock) };
  return attempt(false, edit(me.token, item.id, change), () =>
    Object.assign(item, { price, stock, state: item.state === 'draft' ? 'live' : item.state }),
  );
};

export const deleteListing: Command = async ({ model, dice, me }) => {
  const isMine = (item: Item) => item.seller === me && item.state !== 'deleted';
  const item = dice.mostly(model.items, isMine);
  if (!item) return;
  return attempt(
    !isMine(item) && 'not-yours',
    call(me.token, 'selling.deleteListings', { listingIds: [item.id] }),
    () => {
      item.state = 'deleted';
    },
  );
};
