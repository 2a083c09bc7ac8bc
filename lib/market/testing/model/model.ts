// The marketplace as plain objects. It shares no code with the product, so that a wrong rule there
// is not repeated here. Money is in öre.

export interface Member {
  id: string;
  username: string;
  token: string;
  isSuspended: boolean;
  blocked: Set<Member>;
  cart: Map<Item, number>;
  unreadNotifications: number;
}

export interface Item {
  id: string;
  seller: Member;
  price: number;
  stock: number;
  state: 'draft' | 'live' | 'rejected' | 'deleted';
}

export interface Bid {
  id: string;
  item: Item;
  buyer: Member;
  from: Member;
  to: Member;
  price: number;
  state: 'open' | 'accepted' | 'closed';
  endsAt: number;
}

export interface Line {
  item: Item;
  quantity: number;
  unitPrice: number;
}

export interface Shipment {
  id: string;
  orderId: string;
  buyer: Member;
  seller: Member;
  status: string;
  lines: Line[];
  refunded: number;
  /** When it is cancelled or completed unless someone acts. */
  deadline: { at: number; isReminded: boolean } | null;
}

export interface Talk {
  id: string;
  between: Member[];
  /** The text is empty for an offer or a listing's card. A card is never unread. */
  messages: { from: Member; text: string; isUnread: boolean; card?: Item }[];
}

export const OFFER_HOURS = 48;

export const sumOf = <Value>(values: Value[], amount: (value: Value) => number) =>
  values.reduce((total, value) => total + amount(value), 0);

export const costOf = (lines: Line[]) => sumOf(lines, (line) => line.quantity * line.unitPrice);

export const feeOf = (lines: Line[]) => sumOf(lines, (line) => Math.round(costOf([line]) / 20));

export const deadlineIn = (days: number) => ({
  at: Date.now() + days * 86_400_000,
  isReminded: false,
});

/** What is left of the price, our part of that, and the seller's. */
export function splitOf({ lines, refunded }: Shipment) {
  const revenue = costOf(lines) - refunded;
  const fee = Math.round(feeOf(lines) * (revenue / costOf(lines)));
  return { revenue, fee, share: revenue - fee };
}

export const isOnShow = (item: Item) => item.state === 'live' && !item.seller.isSuspended;

export const isCurrent = (bid: Bid, state: Bid['state']) =>
  bid.state === state && Date.now() < bid.endsAt;

export const unreadIn = (talk: Talk, reader: Member) =>
  talk.messages.filter(({ from, isUnread }) => isUnread && from !== reader).length;

export const isBlocked = (one: Member, other: Member) =>
  one.blocked.has(other) || other.blocked.has(one);

export function barrier(from: Member, to: Member) {
  if (from.blocked.has(to)) return 'you-blocked';
  return (to.isSuspended || to.blocked.has(from)) && 'unreachable';
}

export class Model {
  readonly items: Item[] = [];
  readonly bids: Bid[] = [];
  readonly shipments: Shipment[] = [];
  readonly talks: Talk[] = [];

  constructor(readonly members: Member[]) {}

  talkBetween(one: Member, other: Member) {
    return this.talks.find(({ between }) => between.includes(one) && between.includes(other));
  }

  bidOn(item: Item, buyer: Member, state: Bid['state']) {
    return this.bids.find(
      (bid) => bid.item === item && bid.buyer === buyer && isCurrent(bid, state),
    );
  }

  /** What the cart costs today. An accepted offer prices one unit. */
  bill(buyer: Member): Line[] {
    return [...buyer.cart].flatMap(([item, units]) => {
      const bid = this.bidOn(item, buyer, 'accepted');
      const lines = [{ item, quantity: bid ? units - 1 : units, unitPrice: item.price }];
      if (bid) lines.push({ item, quantity: 1, unitPrice: Math.min(bid.price, item.price) });
      return lines.filter(({ quantity }) => quantity > 0);
    });
  }
}
