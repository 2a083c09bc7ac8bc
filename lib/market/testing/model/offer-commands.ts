import { HOUR } from '@/lib/domain/time';
import { call } from '../market';
import { barrier, isCurrent, OFFER_HOURS, type Bid, type Item, type Member } from './model';
import { talkWith } from './talk-commands';
import {
  attempt,
  notForSale,
  pickGoods,
  typed,
  type Command,
  type Refusal,
  type Turn,
} from './turn';

/** `countered` is the offer that this one answers, if any. */
function propose(turn: Turn, item: Item, countered?: Bid) {
  const { model, dice, me } = turn;
  const [buyer, to] = countered ? [countered.buyer, countered.from] : [me, item.seller];
  const price = dice.oneIn(10) ? item.price + 1 : dice.between(100, item.price);
  const isMeant = !dice.oneIn(4);
  const refusal =
    (countered && unanswerable(countered, me)) ||
    notForSale(item) ||
    (to === me && 'own-listing') ||
    (!model.talkBetween(me, to) && barrier(me, to)) ||
    (price > item.price && 'offer-too-high') ||
    (model.bidOn(item, buyer, 'accepted') && 'offer-already-accepted') ||
    barrier(me, to) ||
    (countered &&
      !isMeant &&
      (me === buyer ? price > countered.price : price < countered.price) &&
      'counter-doubtful') ||
    false;
  const command = countered
    ? call(me.token, 'messages.counterOffer', {
        offerId: countered.id,
        price: typed(price),
        isMeant,
      })
    : call(me.token, 'messages.makeOffer', { listingId: item.id, price: typed(price) });

  return attempt(refusal, command, async () => {
    const talk = await talkWith(turn, to);
    talk.messages.push({ from: me, text: '', isUnread: true });
    const [message] = await call(me.token, 'messages.listMessages', {
      threadId: talk.id,
      from: talk.messages.length,
    });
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

export const offer: Command = async (turn) => {
  const item = (turn.dice.oneIn(2) && turn.dice.pick([...turn.me.cart.keys()])) || pickGoods(turn);
  return item && propose(turn, item);
};

export const counter: Command = async (turn) => {
  const bid = pickBid(turn);
  return bid && propose(turn, bid.item, bid);
};

export function answer(status: 'accepted' | 'declined'): Command {
  return async (turn) => {
    const bid = pickBid(turn);
    // Answering the same again is no fault, and the model does not keep how a closed bid ended.
    if (!bid || (bid.to === turn.me && bid.state !== 'open')) return;
    const refusal = unanswerable(bid, turn.me) || (status === 'accepted' && notForSale(bid.item));
    return attempt(
      refusal,
      call(turn.me.token, 'messages.answerOffer', { offerId: bid.id, status }),
      () => {
        bid.state = status === 'accepted' ? status : 'closed';
        bid.endsAt = Date.now() + OFFER_HOURS * HOUR;
        bid.from.unreadNotifications++;
      },
    );
  };
}
