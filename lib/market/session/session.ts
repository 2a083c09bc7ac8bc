import { toOwnAccount } from '@/lib/domain/account/account';
import { command, NO_INPUT, query } from '../operation';
import { hasTimedOut } from './access';
import { endSessions, noteActivity } from './session-writes';

export const getSession = query({
  access: 'anyone',
  input: NO_INPUT,
  run: async ({ tables, actor: { account }, caller }) => ({
    account: account && toOwnAccount(account),
    hasTimedOut: !account && (await hasTimedOut(tables, caller.token)),
  }),
  topics: ({ actor }) =>
    actor.account ? [`account:${actor.id}`, `session:${actor.id}`, 'settings', 'clock'] : [],
});

/** Notes that the member is there, which puts the timeout off. */
export const keepAlive = command({
  access: 'member',
  input: NO_INPUT,
  isUncounted: true,
  run: ({ tables, caller }) => noteActivity(tables, caller.token),
});

/**
 * Ends this browser's sessions of the account, a timed-out one too. Where the marketplace is not
 * shared, each tab has its own, and all of them are this browser's.
 */
export const signOut = command({
  access: 'anyone',
  input: NO_INPUT,
  isUncounted: true,
  async run({ tables, caller, setup }) {
    const session = await tables.get('sessions', caller.token ?? '');
    if (session?.role === 'member' && !setup.isShared) await endSessions(tables, session.holderId);
    if (session) await tables.delete('sessions', session);
  },
});
