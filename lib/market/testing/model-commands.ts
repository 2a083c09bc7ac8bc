import type { FailureCode } from '@/lib/domain/failure';
import { HOUR } from '@/lib/domain/time';
import { setParcelStatus } from '../admin/orders';
import { approveListings, rejectListing } from '../admin/products';
import { activateUser, suspendUser } from '../admin/users';
import { setBlocked } from '../blocks';
import { acceptCartChanges, addToCart, removeFromCart } from '../cart';
import { getCart } from '../cart-lines';
import { placeOrder } from '../checkout';
import { contactSeller, markThreadRead, sendMessage } from '../messaging';
import { markNotificationsRead } from '../notifications';
import { answerOffer, counterOffer, makeOffer } from '../offers';
import { getOrder } from '../orders';
import { moveParcel } from '../parcels';
import { deleteListings, saveListing } from '../selling';
import { signIn } from '../sign-in';
import { listMessages } from '../threads';
import type { Dice } from './dice';
import {
  barrier,
  costOf,
  isCurrent,
  isOnShow,
  OFFER_HOURS,
  sumOf,
  unreadIn,
  type Bid,
  type Item,
  type Member,
  type Model,
  type Shipment,
} from './model';
import { edit, FORM } from './selling';
import { ADDRESS, CARD, checkOut, expectFailure, PASSWORD } from './steps';
import { threadWith } from './talk';

export interface Turn {
  model: Model;
  dice: Dice;
  me: Member;
  admin: string;
}

/** Undefined when there was nothing to try the command on. */
type Outcome = 'done' | 'refused' | undefined;
type Command = (turn: Turn) => Promise<Outcome>;
type Refusal = FailureCode | false;

/** The model says beforehand whether the command is refused, and with which code. */
async function attempt<Result>(
  refusal: Refusal,
  command: Promise<Result>,
  record: (result: Result) => unknown,
): Promise<Outcome> {
  if (refusal) {
    await expectFailure(command, refusal);
    return 'refused';
  }
  await record(await command);
  return 'done';
}

const typed = (price: number) => (price / 100).toFixed(2);

function notForSale(item: Item): Refusal {
  if (!isOnShow(item)) return 'listing-not-found';
  return item.stock === 0 && 'listing-sold';
}

const pickGoods = ({ model, dice, me }: Turn) =>
  dice.mostly(model.items, (item) => !notForSale(item) && item.seller !== me);

function setUnits(buyer: Member, item: Item, units: number) {
  if (units > 0) buyer.cart.set(item, units);
  else buyer.cart.delete(item);
}

const list: Command = ({ model, dice, me }) => {
  const [price, stock, asDraft] = [dice.between(1000, 99_999), dice.between(1, 6), dice.oneIn(6)];
  const form = { ...FORM, price: typed(price), stock: String(stock) };
  return attempt(false, saveListing(me.token, { form, asDraft }), (id) =>
    model.items.push({ id, seller: me, price, stock, state: asDraft ? 'draft' : 'live' }),
  );
};

const editListing: Command = async ({ model, dice, me }) => {
  const item = dice.pick(model.items.filter((own) => own.seller === me && own.state !== 'deleted'));
  if (!item) return;
  const price = dice.oneIn(2) ? dice.between(1000, 99_999) : item.price;
  const stock = dice.between(1, 6);
  const change = { price: typed(price), stock: String(stock) };
  return attempt(false, edit(me.token, item.id, change), () =>
    Object.assign(item, { price, stock, state: item.state === 'draft' ? 'live' : item.state }),
  );
};

const deleteListing: Command = async ({ model, dice, me }) => {
  const isMine = (item: Item) => item.seller === me && item.state !== 'deleted';
  const item = dice.mostly(model.items, isMine);
  if (!item) return;
  return attempt(!isMine(item) && 'not-yours', deleteListings(me.token, [item.id]), () => {
    item.state = 'deleted';
  });
};

const add: Command = async (turn) => {
  const { me, dice } = turn;
  const item = (dice.oneIn(3) && dice.pick([...me.cart.keys()])) || pickGoods(turn);
  if (!item) return;
  const units = me.cart.get(item) ?? 0;
  const refusal =
    (isOnShow(item) && item.seller === me && 'own-listing') ||
    notForSale(item) ||
    (units >= item.stock && 'stock-limit');
  return attempt(refusal, addToCart(me.token, item.id), () => setUnits(me, item, units + 1));
};

const remove: Command = async ({ dice, me }) => {
  const item = dice.pick([...me.cart.keys()]);
  if (!item) return;
  const line = (await getCart(me.token)).items.find(({ listingId }) => listingId === item.id)!;
  return attempt(false, removeFromCart(me.token, line.id, 1), () =>
    setUnits(me, item, me.cart.get(item)! - 1),
  );
};

/** A new price behind a lower stock is pointed out separately, so it can take two presses. */
async function updateCart(me: Member) {
  let cart = await getCart(me.token);
  for (let press = 0; press < 2 && cart.hasChanges; press++) {
    await acceptCartChanges(me.token, cart.items);
    cart = await getCart(me.token);
  }
  for (const [item, units] of me.cart)
    setUnits(me, item, isOnShow(item) ? Math.min(units, item.stock) : 0);
  expect(cart).toMatchObject({
    hasChanges: false,
    itemCount: sumOf([...me.cart.values()], (units) => units),
  });
  return cart;
}

const pay: Command = async ({ model, me }) => {
  await updateCart(me);
  const bill = model.bill(me);
  return attempt(bill.length === 0 && 'cart-empty', checkOut(me.token), async (orderId) => {
    const order = (await getOrder(me.token, orderId))!;
    expect(order.totalAmount).toBe(costOf(bill));
    for (const { item, quantity } of bill) {
      item.stock -= quantity;
      const bid = model.bidOn(item, me, 'accepted');
      if (bid) bid.state = 'closed';
    }
    for (const seller of new Set(bill.map(({ item }) => item.seller))) {
      const { id } = order.parcels.find(({ sellerId }) => sellerId === seller.id)!;
      const lines = bill.filter(({ item }) => item.seller === seller);
      model.shipments.push({ id, orderId, buyer: me, seller, status: 'processing', lines });
      seller.unreadNotifications++;
    }
    me.unreadNotifications++;
    me.cart.clear();
  });
};

const payAfterPriceRise: Command = async ({ model, dice, me }) => {
  const { items: agreed } = await updateCart(me);
  const item = dice.pick([...me.cart.keys()].filter((held) => !model.bidOn(held, me, 'accepted')));
  if (!item) return;
  item.price += 1;
  await edit(item.seller.token, item.id, { price: typed(item.price) });
  const checkout = { address: ADDRESS, card: CARD, agreed };
  await expectFailure(placeOrder(me.token, checkout), 'cart-changed');
  return 'done';
};

function recordMove(shipment: Shipment, status: string, by: Member | null) {
  shipment.status = status;
  if (status === 'cancelled' || status === 'returned')
    for (const { item, quantity } of shipment.lines) item.stock += quantity;
  for (const party of [shipment.buyer, shipment.seller])
    if (party !== by) party.unreadNotifications++;
}

function move(
  action: Parameters<typeof moveParcel>[2],
  roles: ('buyer' | 'seller')[],
  from: string[],
  to: string,
): Command {
  return async ({ model, dice, me }) => {
    const isAllowed = (shipment: Shipment) =>
      from.includes(shipment.status) && roles.some((role) => shipment[role] === me);
    const shipment = dice.mostly(model.shipments, isAllowed);
    if (!shipment) return;
    const refusal =
      (shipment.buyer !== me && shipment.seller !== me && 'not-yours') ||
      (!isAllowed(shipment) && 'parcel-moved-on');
    const form = { carrier: 'postnord', trackingNumber: 'SE123', reason: 'It is broken.' };
    return attempt(refusal, moveParcel(me.token, shipment.id, action, form), () =>
      recordMove(shipment, to, me),
    );
  };
}

const refund: Command = async ({ model, dice, admin }) => {
  const shipment = dice.mostly(model.shipments, ({ status }) => status === 'disputed');
  if (!shipment || shipment.status === 'refunded') return;
  const isBack = dice.oneIn(2);
  return attempt(
    ['cancelled', 'returned'].includes(shipment.status) && 'parcel-moved-on',
    setParcelStatus(admin, shipment.id, isBack ? 'setReturned' : 'setRefunded', 'As agreed.'),
    () => recordMove(shipment, isBack ? 'returned' : 'refunded', null),
  );
};

async function talkWith({ model, me }: Turn, other: Member) {
  if (!model.talkBetween(me, other)) {
    const { id } = (await threadWith(me.token, other.username))!;
    model.talks.push({ id, between: [me, other], messages: [] });
  }
  return model.talkBetween(me, other)!;
}

/** `countered` is the offer that this one answers, if any. */
function propose(turn: Turn, item: Item, countered?: Bid) {
  const { model, dice, me } = turn;
  const [buyer, to] = countered ? [countered.buyer, countered.from] : [me, item.seller];
  const price = dice.oneIn(10) ? item.price + 1 : dice.between(100, item.price);
  const refusal =
    (countered && unanswerable(countered, me)) ||
    notForSale(item) ||
    (to === me && 'own-listing') ||
    (!model.talkBetween(me, to) && barrier(me, to)) ||
    (price > item.price && 'offer-too-high') ||
    (model.bidOn(item, buyer, 'accepted') && 'offer-already-accepted') ||
    barrier(me, to);
  const command = countered
    ? counterOffer(me.token, countered.id, typed(price))
    : makeOffer(me.token, item.id, typed(price));

  return attempt(refusal, command, async () => {
    const talk = await talkWith(turn, to);
    talk.messages.push({ from: me, text: '', isUnread: true });
    const [message] = await listMessages(me.token, talk.id, talk.messages.length);
    const replaced = model.bidOn(item, buyer, 'open');
    if (replaced) replaced.state = 'closed';
    const [id, endsAt] = [message!.offerId!, Date.now() + OFFER_HOURS * HOUR];
    model.bids.push({ id, item, buyer, from: me, to, price, state: 'open', endsAt });
    to.unreadNotifications++;
  });
}

function unanswerable(bid: Bid, me: Member): Refusal {
  return bid.to === me && isCurrent(bid, 'open') ? barrier(me, bid.from) : 'offer-closed';
}

const pickBid = ({ model, dice, me }: Turn) =>
  dice.mostly(model.bids, (bid) => !unanswerable(bid, me));

const offer: Command = async (turn) => {
  const item = (turn.dice.oneIn(2) && turn.dice.pick([...turn.me.cart.keys()])) || pickGoods(turn);
  return item && propose(turn, item);
};

const counter: Command = async (turn) => {
  const bid = pickBid(turn);
  return bid && propose(turn, bid.item, bid);
};

function answer(status: 'accepted' | 'declined'): Command {
  return async (turn) => {
    const bid = pickBid(turn);
    if (!bid) return;
    const refusal = unanswerable(bid, turn.me) || (status === 'accepted' && notForSale(bid.item));
    return attempt(refusal, answerOffer(turn.me.token, bid.id, status), () => {
      bid.state = status === 'accepted' ? status : 'closed';
      bid.endsAt = Date.now() + OFFER_HOURS * HOUR;
      bid.from.unreadNotifications++;
    });
  };
}

const contact: Command = async (turn) => {
  const { model, me } = turn;
  const item = pickGoods(turn);
  if (!item) return;
  const refusal =
    (!isOnShow(item) && 'listing-not-found') ||
    (item.seller === me && 'own-listing') ||
    (!model.talkBetween(me, item.seller) && barrier(me, item.seller));
  return attempt(refusal, contactSeller(me.token, item.id), async () => {
    const { messages } = await talkWith(turn, item.seller);
    const attached = messages.slice(-50).findLast(({ card }) => card)?.card;
    if (attached !== item && !barrier(me, item.seller))
      messages.push({ from: me, text: '', isUnread: false, card: item });
  });
};

const say: Command = async ({ model, dice, me }) => {
  const talk = dice.mostly(model.talks, ({ between }) => between.includes(me));
  if (!talk) return;
  const other = talk.between.find((member) => member !== me)!;
  const text = `Message ${talk.messages.length + 1} from ${me.username}`;
  return attempt(
    talk.between.includes(me) ? barrier(me, other) : 'not-yours',
    sendMessage(me.token, talk.id, text),
    () => talk.messages.push({ from: me, text, isUnread: true }),
  );
};

const readThread: Command = async ({ model, dice, me }) => {
  const talk = dice.mostly(model.talks, (own) => own.between.includes(me) && unreadIn(own, me));
  if (!talk) return;
  const upTo = Math.max(1, talk.messages.length - dice.between(0, 4));
  const refusal = !talk.between.includes(me) && 'not-yours';
  return attempt(refusal, markThreadRead(me.token, talk.id, upTo), () => {
    for (const message of talk.messages.slice(0, upTo))
      if (message.from !== me) message.isUnread = false;
  });
};

const readNotifications: Command = ({ me }) =>
  attempt(false, markNotificationsRead(me.token, 'all'), () => (me.unreadNotifications = 0));

const block: Command = ({ model, dice, me }) => {
  const other = dice.pick(model.members)!;
  return attempt(other === me && 'not-yours', setBlocked(me.token, other.id, true), () =>
    me.blocked.add(other),
  );
};

const unblock: Command = async ({ dice, me }) => {
  const other = dice.pick([...me.blocked]);
  if (!other) return;
  return attempt(false, setBlocked(me.token, other.id, false), () => me.blocked.delete(other));
};

function moderate(verdict: 'live' | 'rejected'): Command {
  return async ({ model, dice, me, admin }) => {
    const item = dice.mostly(model.items, ({ state }) =>
      verdict === 'live' ? state === 'rejected' : state === 'live',
    );
    if (!item) return;
    const token = dice.oneIn(10) ? me.token : admin;
    const refusal =
      (token !== admin && 'not-admin') || (['draft', 'deleted'].includes(item.state) && 'gone');
    const command =
      verdict === 'live'
        ? approveListings(token, [item.id])
        : rejectListing(token, item.id, 'Against the rules.');
    return attempt(refusal, command, () => {
      if (verdict === 'rejected' || item.state === 'rejected') item.seller.unreadNotifications++;
      if (verdict === 'rejected') for (const { cart } of model.members) cart.delete(item);
      item.state = verdict;
    });
  };
}

const signInAgain = ({ username }: Member) =>
  signIn({ emailOrUsername: username, password: PASSWORD, rememberMe: true });

const suspend: Command = async ({ model, me, admin }) => {
  if (model.members.some(({ isSuspended }) => isSuspended)) return;
  return attempt(false, suspendUser(admin, me.id, 'Spam.'), async () => {
    me.isSuspended = true;
    await expectFailure(saveListing(me.token, { form: FORM }), 'signed-out');
    await expectFailure(signInAgain(me), 'suspended');
  });
};

const activate: Command = async ({ model, admin }) => {
  const member = model.members.find(({ isSuspended }) => isSuspended);
  if (!member) return;
  return attempt(false, activateUser(admin, member.id), async () => {
    await expectFailure(getCart(member.token), 'signed-out');
    member.isSuspended = false;
    member.token = (await signInAgain(member)).token;
  });
};

/** Each command, after its share of the turns. */
export const COMMANDS: Record<string, [weight: number, Command]> = {
  list: [3, list],
  edit: [6, editListing],
  delete: [1, deleteListing],
  add: [18, add],
  remove: [3, remove],
  pay: [6, pay],
  payAfterPriceRise: [2, payAfterPriceRise],
  ship: [5, move('ship', ['seller'], ['processing'], 'shipped')],
  deliver: [4, move('deliver', ['buyer', 'seller'], ['shipped'], 'delivered')],
  complete: [3, move('complete', ['buyer'], ['delivered'], 'completed')],
  cancel: [2, move('cancel', ['buyer', 'seller'], ['processing'], 'cancelled')],
  dispute: [2, move('reportProblem', ['buyer'], ['shipped', 'delivered'], 'disputed')],
  refund: [2, refund],
  offer: [7, offer],
  counter: [2, counter],
  accept: [5, answer('accepted')],
  decline: [2, answer('declined')],
  contact: [2, contact],
  say: [7, say],
  readThread: [4, readThread],
  readNotifications: [1, readNotifications],
  block: [1, block],
  unblock: [4, unblock],
  reject: [1, moderate('rejected')],
  approve: [2, moderate('live')],
  suspend: [1, suspend],
  activate: [4, activate],
};
