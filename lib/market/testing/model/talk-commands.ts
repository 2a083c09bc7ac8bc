import { call } from '../market';
import { threadWith } from '../talk';
import { barrier, isOnShow, unreadIn, type Member } from './model';
import { attempt, pickGoods, type Command, type Turn } from './turn';

export async function talkWith({ model, me }: Turn, other: Member) {
  if (!model.talkBetween(me, other)) {
    const { id } = (await threadWith(me.token, other.username))!;
    model.talks.push({ id, between: [me, other], messages: [] });
  }
  return model.talkBetween(me, other)!;
}

export const contact: Command = async (turn) => {
  const { model, me } = turn;
  const item = pickGoods(turn);
  if (!item) return;
  const refusal =
    (!isOnShow(item) && 'listing-not-found') ||
    (item.seller === me && 'own-listing') ||
    (!model.talkBetween(me, item.seller) && barrier(me, item.seller));
  return attempt(
    refusal,
    call(me.token, 'messages.contactSeller', { listingId: item.id }),
    async () => {
      const { messages } = await talkWith(turn, item.seller);
      const attached = messages.slice(-50).findLast(({ card }) => card)?.card;
      if (attached !== item && !barrier(me, item.seller))
        messages.push({ from: me, text: '', isUnread: false, card: item });
    },
  );
};

export const say: Command = async ({ model, dice, me }) => {
  const talk = dice.mostly(model.talks, ({ between }) => between.includes(me));
  if (!talk) return;
  const other = talk.between.find((member) => member !== me)!;
  const text = `Message ${talk.messages.length + 1} from ${me.username}`;
  return attempt(
    talk.between.includes(me) ? barrier(me, other) : 'not-yours',
    call(me.token, 'messages.sendMessage', { threadId: talk.id, message: text }),
    () => talk.messages.push({ from: me, text, isUnread: true }),
  );
};

export const readThread: Command = async ({ model, dice, me }) => {
  const talk = dice.mostly(model.talks, (own) => own.between.includes(me) && unreadIn(own, me));
  if (!talk) return;
  const upTo = Math.max(1, talk.messages.length - dice.between(0, 4));
  const refusal = !talk.between.includes(me) && 'not-yours';
  return attempt(
    refusal,
    call(me.token, 'messages.markThreadRead', { threadId: talk.id, upTo }),
    () => {
      for (const message of talk.messages.slice(0, upTo))
        if (message.from !== me) message.isUnread = false;
    },
  );
};

export const readNotifications: Command = ({ me }) =>
  attempt(
    false,
    call(me.token, 'notifications.markNotificationsRead', { ids: 'all' }),
    () => (me.unreadNotifications = 0),
  );

export const block: Command = ({ model, dice, me }) => {
  const other = dice.pick(model.members)!;
  return attempt(
    other === me && 'not-yours',
    call(me.token, 'safety.setBlocked', { accountId: other.id, isBlocked: true }),
    () => me.blocked.add(other),
  );
};

export const unblock: Command = async ({ dice, me }) => {
  const other = dice.pick([...me.blocked]);
  if (!other) return;
  return attempt(
    false,
    call(me.token, 'safety.setBlocked', { accountId: other.id, isBlocked: false }),
    () => me.blocked.delete(other),
  );
};
