import { call } from '../market';
import { FORM } from '../selling';
import { everyPage, expectFailure, PASSWORD } from '../steps';
import type { Item, Member } from './model';
import { attempt, type Command } from './turn';

async function findListed(admin: string, { id }: Item) {
  for (const tab of ['rejected', 'pending', 'approved'] as const) {
    const listings = await everyPage((page) => call(admin, 'admin.listProducts', { tab, page }));
    const found = listings.find((listing) => listing.id === id);
    if (found) return found;
  }
}

export function moderate(verdict: 'live' | 'rejected'): Command {
  return async ({ model, dice, me, admin }) => {
    const item = dice.mostly(model.items, ({ state }) =>
      verdict === 'live' ? state === 'rejected' : state === 'live',
    );
    if (!item) return;
    const token = dice.oneIn(10) ? me.token : admin;
    const isSubmitted = !['draft', 'deleted'].includes(item.state);
    const { status, updatedAt } = (isSubmitted && (await findListed(admin, item))) || {};
    const refusal =
      (token !== admin && 'not-admin') ||
      (!isSubmitted && 'gone') ||
      (verdict === 'rejected' && status === 'rejected' && 'case-settled');
    const command =
      verdict === 'live'
        ? call(token, 'admin.approveListings', {
            seen: [{ id: item.id, updatedAt: updatedAt || '' }],
          })
        : call(token, 'admin.rejectListing', {
            listingId: item.id,
            reason: `Against rule ${dice.between(1, 1e9)}.`,
          });
    return attempt(refusal, command, () => {
      const isBack = verdict === 'live' && item.state === 'rejected' && !item.seller.isSuspended;
      if (verdict === 'rejected' || isBack) item.seller.unreadNotifications++;
      if (verdict === 'rejected') for (const { cart } of model.members) cart.delete(item);
      item.state = verdict;
    });
  };
}

const signInAgain = ({ username }: Member) =>
  call(null, 'account.signIn', { emailOrUsername: username, password: PASSWORD, rememberMe: true });

export const suspend: Command = async ({ model, me, admin }) => {
  if (model.members.some(({ isSuspended }) => isSuspended)) return;
  return attempt(
    false,
    call(admin, 'admin.suspendUser', { accountId: me.id, reason: 'Spam.' }),
    async () => {
      me.isSuspended = true;
      await expectFailure(call(me.token, 'selling.saveListing', { form: FORM }), 'signed-out');
      await expectFailure(signInAgain(me), 'suspended');
    },
  );
};

export const activate: Command = async ({ model, admin }) => {
  const member = model.members.find(({ isSuspended }) => isSuspended);
  if (!member) return;
  return attempt(false, call(admin, 'admin.activateUser', { accountId: member.id }), async () => {
    await expectFailure(call(member.token, 'orders.listOrders', {}), 'signed-out');
    member.isSuspended = false;
    member.token = (await signInAgain(member)).token;
  });
};
